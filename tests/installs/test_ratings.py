"""A server's ratings outlast a time without the bot."""

from tests.harness.ratings import all_rated, race, ratings


async def test_games_from_with_and_without_the_bot_make_one_rating(group, installs):
    world, guild, ann, bob = group, group.guild, group.ann, group.bob
    installs.members.add(bob.id)
    for order in ((ann, bob), (bob, ann)):
        await race(world, *order)
    unbroken = ratings(world, -world.channel.id)
    assert unbroken[ann.id][2] == 2

    channel = guild.create_text_channel("games")
    await race(world, ann, bob, channel=channel)
    world.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await world.env.settle()
    installs.without_bot(channel, guild.id)
    await race(world, bob, ann, channel=channel)
    installs.with_bot(channel)
    await world.restart()
    await all_rated(world)
    assert ratings(world, guild.id) == unbroken and ratings(world, -guild.id) == {}
