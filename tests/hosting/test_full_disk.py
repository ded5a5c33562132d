"""The real process, when the system refuses to let its files grow."""

import resource
import sys

import pytest

from tests.harness.failover import run_out_the_turn
from tests.harness.loopback import until
from tests.harness.loopback.playing import say, start_pair
from tests.harness.payloads import ANN, Channel, guild_on

GAMES = Channel(10, guild_on(0))


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
async def test_the_player_on_turn_keeps_it(host, discord):
    bot = await host.start()
    await bot.logs("Backed up")
    await start_pair(discord, GAMES)
    unlimited = resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (20_000, unlimited[1]))
    assert "did not count" in (await say(discord, GAMES, ANN, "lingo guess", word="gulag")).text
    run_out_the_turn(host, GAMES)
    resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, unlimited)
    await bot.logs("The database is back")
    await until(lambda: host.query("SELECT 1 FROM moves WHERE action IN ('resume', 'tick')"))
    await say(discord, GAMES, ANN, "lingo guess", word="gulag")
    assert host.query("SELECT player_id FROM moves WHERE action IN ('guess', 'tick')") == [(ANN,)]
