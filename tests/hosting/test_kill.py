"""`kill -9` loses no acknowledged move, applies none twice and strands no game."""

import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import text

from tests.harness.crashes import kill_during_play
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import ROOT
from wordbot.database.database import Database
from wordbot.database.migrate import scripts
from wordbot.play.states import load_game

DIE_MIGRATING = Path(__file__).with_name("die_migrating.py")
MOVES = "SELECT game_id, version, player_id, text FROM moves"
SCHEMA = "SELECT name, type FROM sqlite_master ORDER BY name"


async def test_twenty_kills_during_play(host):
    tally = await kill_during_play(host, 20, Random(6))
    assert tally["moves"] >= 20 * 4


def fatal_moments(script):
    """One at random within the script, then between two revisions, then just before the commit."""
    creates = script.read_text(encoding="utf-8").count("CREATE ")
    within = ("CREATE ", Random(script.name).randint(2, creates))
    return [within, ("CREATE TABLE daily_days", 1), ("COMMIT", 1)]


@pytest.mark.parametrize("old_format", [0, 1])
@pytest.mark.sqlite
async def test_kills_during_a_migration(host, discord, tmp_path, old_format):
    if old_format:
        with closing(sqlite3.connect(host.database)) as old:
            old.executescript((ROOT / "tests/database/format-1.sql").read_text(encoding="utf-8"))
        discord.servers.invite_bot(host.query("SELECT max(guild_id) FROM games")[0][0])
    schema, moves = host.query(SCHEMA), host.query(MOVES) if old_format else []

    for moment in fatal_moments(scripts()[old_format]):
        assert await host.launch([DIE_MIGRATING, *map(str, moment)]).exit_code() == -signal.SIGKILL
        with host.storage.wreckage() as database:
            assert database.sql("PRAGMA user_version") == [(old_format,)]
            assert database.sql(SCHEMA) == schema

    await host.start()
    untroubled = await Database.open(tmp_path / "untroubled.db")
    expected = [tuple(row) for row in await untroubled.read(text(SCHEMA))]
    await untroubled.close()
    assert host.query(SCHEMA) == expected
    assert set(moves) <= set(host.query(MOVES))
    for (state,) in host.query("SELECT state FROM games"):
        assert load_game(state).starter
    sent = await discord.slash(Channel(10, guild_on(0)), ANN, "lingo start")
    assert not (await sent.finished()).private
