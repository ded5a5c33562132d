"""The real process, from start-up to shutdown."""

import os
import signal
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.loopback import TOKEN, Loopback, everything, until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, BOB, BOT_ID, Channel, guild_on
from tests.harness.process import ROOT, SECRET, WORDBOT, Host
from wordbot.database.database import Database
from wordbot.hosting.signals import LAST_RESORT_SECONDS
from wordbot.messaging.permissions import INVITED

GAMES = Channel(10, guild_on(0))
PROMISED_SECONDS = 5
LAST_RESORT = Path(__file__).with_name("last_resort.py")


def unhurried(*command):
    """With no last resort, so that it must stop by itself, however busy the machine is."""
    return [LAST_RESORT, "3600", *(command or (WORDBOT, "run"))]


async def refusal(process):
    """All that it printed, which must be one sentence."""
    assert await process.exit_code() == 1, process.output
    (sentence,) = process.output.splitlines()
    assert sentence.endswith(".")
    return sentence


async def assert_stops_cleanly(process, how=signal.SIGTERM, *, by_last_resort=False):
    code, _seconds = await process.stop(how)
    assert code == 0, process.output
    assert ("Ended in good order" not in process.output) == by_last_resort
    assert process.workers() == []
    assert "Traceback" not in process.output
    assert "ERROR" not in process.output


@pytest.mark.cold_start
async def test_a_game_outlives_lost_connections_and_a_restart(host, discord):
    (host.folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nWORDBOT_LOG_LEVEL=debug\n")
    first = await host.start(unhurried(), DISCORD_TOKEN=None)
    assert f"client_id={BOT_ID}" in first.output
    assert f"permissions={INVITED.value}" in first.output
    assert {"lingo", "wheel", "challenge"} <= {command["name"] for command in discord.commands}

    await say(discord, GAMES, ANN, "lingo start")
    await say(discord, GAMES, ANN, "lingo guess", word="gulag")
    assert "G U - a -" in discord.board(GAMES)

    discord.gateway.cut()
    await until(lambda: discord.gateway.sockets)
    assert len(discord.gateway.resumed) == 1
    await say(discord, GAMES, ANN, "lingo guess", word="crane")
    assert "- - A - -" in discord.board(GAMES)

    await discord.gateway.invalidate()
    await until(lambda: first.output.count("Ready as") == 2)
    await assert_stops_cleanly(first)
    assert not host.database.with_name("wordbot.db-wal").exists(), "the database was not closed"

    second = await host.start(unhurried(ROOT / "bot.py"))
    assert len(discord.seen("PUT", "/commands")) == 1
    await say(discord, GAMES, ANN, "lingo guess", word=SECRET)
    assert "G U A V A" in discord.board(GAMES) and "in 3 guesses" in discord.board(GAMES)
    assert "GULAG" in str(discord.newest(GAMES)["components"]), "the alt text lacks it"
    await assert_stops_cleanly(second, signal.SIGINT)

    log = (first.output + second.output).lower()
    assert "debug" in log
    for unwanted in (SECRET, TOKEN, "interaction-token", "warning"):
        assert unwanted not in log


async def test_it_runs_as_many_shards_as_discord_advises(tmp_path, forks):
    async with Loopback(shards=2) as discord:
        with Host(discord, tmp_path, forks) as host:
            await host.start()
            assert [hello["shard"] for hello in discord.gateway.identified] == [[0, 2], [1, 2]]
            sent = await discord.slash(Channel(11, guild_on(1)), ANN, "lingo start")
            assert not (await sent.finished()).private


async def test_a_rejected_token(host):
    sentence = await refusal(host.launch(DISCORD_TOKEN="not.the.token"))
    assert "rejected DISCORD_TOKEN" in sentence
    assert "not.the.token" not in sentence


async def test_a_token_that_is_reset_while_the_bot_runs(host, discord):
    process = await host.start()
    await discord.gateway.close(4004)
    assert await process.exit_code() == 1
    assert "rejected DISCORD_TOKEN" in process.output.splitlines()[-1]
    assert "Traceback" not in process.output


async def test_discord_refuses_the_login_for_reasons_of_its_own(host, discord):
    discord.conditions.outage = 503
    assert "HTTP 503" in await refusal(host.launch())


async def test_discord_cannot_be_reached(host, discord):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        discord.port = not_listening.getsockname()[1]
        assert "could not be reached" in await refusal(host.launch())


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"DISCORD_TOKEN": None}, "DISCORD_TOKEN is not set"),
        ({"WORDBOT_SHARD_COUNT": TOKEN}, "WORDBOT_SHARD_COUNT must be a whole number from 1 up."),
        ({"WORDBOT_DICTIONARY": "lost.txt"}, "lost.txt"),
    ],
)
async def test_bad_settings_stop_it_before_it_connects(host, discord, variables, complaint):
    assert complaint in await refusal(host.launch(**variables))
    assert discord.requests == []


@pytest.mark.parametrize("fault", ["corrupt", "newer"])
@pytest.mark.sqlite
async def test_a_bad_database_stops_it_before_it_connects(host, discord, fault):
    await (await Database.open(host.database)).close()
    if fault == "newer":
        host.query("PRAGMA user_version = 999")
    else:
        host.database.write_bytes(host.database.read_bytes()[:6000])
    before = host.database.read_bytes()
    assert fault in await refusal(host.launch())
    assert host.database.read_bytes() == before
    assert discord.requests == []


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=lambda how: how.name)
async def test_it_stops_while_the_computer_thinks(host, discord, how):
    process = await host.start(unhurried())
    await discord.direct_message(ANN, "rhythm")
    await until(lambda: host.query("SELECT 1 FROM moves WHERE action = 'guess'"))
    (worker,) = process.workers()
    os.kill(worker, signal.SIGSTOP)  # a thought that never ends
    await discord.direct_message(BOB, "jazz")
    await until(lambda: len(host.query("SELECT id FROM games")) == 2)
    await assert_stops_cleanly(process, how)
    assert "rhythm" not in process.output


async def test_it_stops_while_discord_hangs_and_shows_the_move_next_time(host, discord):
    process = await host.start(unhurried())
    await say(discord, GAMES, ANN, "lingo start")
    await until(
        lambda: host.query(
            "SELECT id FROM games JOIN boards ON game_id = id WHERE shown_version = version"
        )
    )
    discord.conditions.hang = everything
    await discord.slash(GAMES, ANN, "lingo guess", word="gulag")
    await until(lambda: len(discord.seen("POST", "/callback")) == 2)
    discord.gateway.freeze()
    await assert_stops_cleanly(process)
    assert not host.database.with_name("wordbot.db-wal").exists(), "the database was not closed"

    discord.conditions.hang = None
    assert "G U - a -" not in discord.board(GAMES)
    await host.start()
    await until(lambda: "G U - a -" in discord.board(GAMES))


@pytest.mark.cold_start
async def test_it_stops_while_the_login_hangs(host, discord):
    discord.conditions.hang = everything
    process = host.launch(unhurried())
    await until(lambda: discord.requests)
    await assert_stops_cleanly(process)


@pytest.mark.sqlite
async def test_it_stops_while_a_migration_waits_for_a_lock(host):
    with closing(sqlite3.connect(host.database, isolation_level=None)) as other_program:
        other_program.executescript("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE")
        process = host.launch([LAST_RESORT, "0.2", WORDBOT, "run"], WORDBOT_LOG_LEVEL="debug")
        await process.logs("Migrating")
        await assert_stops_cleanly(process, by_last_resort=True)


def test_the_last_resort_comes_in_time_to_keep_the_promise():
    assert LAST_RESORT_SECONDS + 1 < PROMISED_SECONDS


@pytest.mark.parametrize(
    "stray",
    [
        "import socket; socket.create_connection({})",
        "import asyncio, uvloop; uvloop.run(asyncio.open_connection(*{}))",
    ],
)
async def test_the_launcher_lets_a_process_reach_only_the_stand_in(host, stray):
    with socket.create_server(("127.0.0.1", 0)) as other_server:
        script = host.folder / "stray.py"
        script.write_text(stray.format(other_server.getsockname()))
        process = host.launch([script])
        assert await process.exit_code() == 1
    assert "may connect only to the stand-in" in process.output
