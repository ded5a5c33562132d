"""An always-on channel in the real process, killed between one word's end and the next."""

from tests.harness.loopback import until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, BOB, Channel, guild_on, text_of

GAMES = Channel(10, guild_on(0))
JOBS = "SELECT 1 FROM jobs WHERE kind = 'always-on'"


async def test_a_kill_before_the_next_deal_loses_no_points_and_deals_one_word(host, discord):
    process = await host.start()
    discord.moderators.add(ANN)
    await say(discord, GAMES, ANN, "wordbot-admin always-on", game="lingo")
    await until(lambda: host.query("SELECT 1 FROM boards WHERE message_id IS NOT NULL"))

    # The next word waits for the finished board, which never gets through.
    discord.conditions.hang = lambda request: True
    await discord.slash(GAMES, BOB, "lingo guess", word="guava")
    await until(lambda: host.query("SELECT 1 FROM always_on WHERE ended_at IS NOT NULL"))
    await process.kill()
    assert len(host.query("SELECT id FROM games")) == 1
    discord.conditions.hang = None

    def boards():
        return [text_of(m) for m in discord.messages[GAMES.id].values() if m["flags"] & 64 == 0]

    await host.start()
    await until(lambda: len(boards()) == 2 and not host.query(JOBS))
    finished, fresh = boards()
    assert "**GUAVA**" in finished and "Anyone can guess" in fresh
    assert len(host.query("SELECT id FROM games")) == 2
    scores = host.query("SELECT player_id, score FROM standings WHERE period = 'all'")
    assert [tuple(row) for row in scores] == [(BOB, 13)]
