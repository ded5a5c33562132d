"""Two processes, and places where the bot is a guest."""

import pytest

from tests.harness.failover import run_out_the_turn
from tests.harness.loopback import Loopback, until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, BOB, Channel, guild_on

ELSEWHERE = Channel(10, guild_on(1, 5))
GROUP = Channel(guild_on(1, 6), group=True)
"""Its id would put it on shard 1, were it a server's."""


@pytest.fixture
async def discord():
    async with Loopback(shards=2) as loopback:
        loopback.user_installs.add(ANN)
        loopback.servers.remove_bot(ELSEWHERE.guild_id)
        yield loopback


@pytest.mark.parametrize(("channel", "shard"), [(ELSEWHERE, 1), (GROUP, 0)])
async def test_the_process_that_gets_the_taps_runs_the_clock(host, discord, channel, shard):
    first = await host.start(WORDBOT_SHARD_COUNT=2, WORDBOT_SHARD_IDS=0)  # it syncs the commands
    if shard:
        await first.stop()
        await host.start(WORDBOT_SHARD_COUNT=2, WORDBOT_SHARD_IDS=shard)
    await say(discord, channel, ANN, "lingo start")
    await (await discord.click(channel, BOB, "Join")).answered()
    await until(lambda: host.query("SELECT 1 FROM boards WHERE shown_version = 1"))
    run_out_the_turn(host, channel)
    await until(lambda: "ran out of time" in discord.board(channel))
    assert host.query("SELECT count(*) FROM moves WHERE action = 'tick'") == [(1,)]
