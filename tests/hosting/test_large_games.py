"""A game that is stored as a snapshot and patches, in the hands of the real process."""

import asyncio

import pytest

from tests.harness.crashes import lift_rate_limits
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import SECRET, WORDBOT
from tests.harness.storage import OnSqlite
from tests.harness.stored import stored_game
from wordbot.hosting.transfer import transfer

GAMES = Channel(10, guild_on(0))
PLAYERS = range(ANN, ANN + 30)


@pytest.fixture
async def bot(host, discord):
    """With a race in which Ann's latest guesses are only in patches."""
    lift_rate_limits(discord)
    bot = await host.start()
    await say(discord, GAMES, ANN, "lingo start", rules="race")
    for player in PLAYERS[1:]:
        await say(discord, GAMES, player, "lingo join")
    await say(discord, GAMES, ANN, "lingo begin")
    for word in ("crwth", "fjord"):
        await say(discord, GAMES, ANN, "lingo guess", word=word)
    ((snapshot,),) = host.query("SELECT state FROM games")
    assert "fjord" not in snapshot, len(snapshot)
    return bot


async def run(host, *arguments):
    process = host.launch([WORDBOT, *arguments], DISCORD_TOKEN=None)
    assert await process.exit_code() == 0, process.output
    return process.output.strip()


async def plays_on(host):
    await say(host.discord, GAMES, ANN, "lingo guess", word=SECRET)
    game = stored_game(host.query)
    assert game.seating.people == list(PLAYERS)
    assert game.contest.entry(ANN).tries == ("crwth", "fjord", SECRET)


async def test_a_standby_takes_it_over_after_a_kill(host, bot):
    standby = host.launch()
    await standby.logs("Standing by")
    await bot.kill()
    await standby.logs("Ready as")
    await plays_on(host)


@pytest.mark.sqlite
async def test_it_is_restored_as_it_was_backed_up(host, discord, bot):
    backup = await run(host, "backup")
    await say(discord, GAMES, ANN, "lingo guess", word="moist")
    await bot.kill()
    await run(host, "restore", backup)
    await host.start()
    await plays_on(host)


async def test_it_is_transferred_to_a_file_and_back(host, bot, tmp_path):
    await bot.stop()
    game, file = stored_game(host.query), OnSqlite(tmp_path / "first.db")
    last = await host.storage.another(tmp_path / "last.db")
    for copy in (file, last):
        destination = str(copy.settings["database_url"] or copy.location)
        await asyncio.to_thread(transfer, host.storage.location, destination)
        assert stored_game(copy.sql) == game
        host.storage = copy
    await host.start(WORDBOT_DATABASE=last.settings.get("database"))
    await plays_on(host)
