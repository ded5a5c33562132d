"""A server's party records outlast a time without the bot."""

from tests.harness.racing import BREAK, CARD_PAUSE


async def test_records_from_with_and_without_the_bot_are_added_up(group, installs):
    world, guild = group, group.guild
    channel = guild.create_text_channel("games")

    async def evening(seconds):
        await world.slash(world.ann, "party start", channel, rounds=2, games="lingo")
        await world.slash(world.ann, "party begin", channel)
        for _round in range(2):
            await world.wait(seconds)
            word = world.game(channel).contest.answer.text
            await world.slash(world.ann, "lingo guess", channel, word=word)
            await world.wait(BREAK + CARD_PAUSE)

    await evening(10)
    world.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await world.env.settle()
    installs.without_bot(channel, guild.id)
    await evening(20)
    installs.with_bot(channel)
    await world.restart()
    assert world.sql("SELECT guild_id, rounds, fastest FROM careers") == [(guild.id, 4, 10)]
    assert "⚡ Fastest solve: **2**" in await world.slash(world.ann, "stats", channel)
