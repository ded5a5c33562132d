"""The first formats open whole. tests/release/ has the rest for each release."""

import sqlite3
from collections import Counter
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import text

from wordbot.config import Settings
from wordbot.content import load_lexicon
from wordbot.database.database import Database
from wordbot.database.migrate import latest_format, scripts
from wordbot.engine.actions import Guess, Solve
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Options
from wordbot.engine.play import play
from wordbot.play.library import Library
from wordbot.play.store import GameStore

FORMAT_4 = Path(__file__).parents[1] / "release" / "0255d71" / "sqlite.sql"
DUMPS = {"format-1": Path(__file__).with_name("format-1.sql"), "format-4": FORMAT_4}


GAMES_WITH_BOARDS = (
    "games LEFT JOIN (SELECT game_id, message_id, shown_version, shown_handovers FROM boards)"
    " ON game_id = id"
)
"""Before format 5, a game's row had its board. A game with no channel had an unused one."""
UNUSED_BOARD = {
    "shown_version": "ifnull(shown_version, -1)",
    "shown_handovers": "ifnull(shown_handovers, 0)",
}


def as_before_format_5(columns):
    moved = ", ".join(UNUSED_BOARD.get(name, name) for name in columns["games"].split(", "))
    return dict(
        (GAMES_WITH_BOARDS, moved) if table == "games" else (table, names)
        for table, names in columns.items()
    )


def contents(path, columns=None):
    """Every table's rows and columns. With `columns`, only those."""
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        columns = columns or {
            table: ", ".join(row[1] for row in connection.execute(f"PRAGMA table_info({table})"))
            for (table,) in tables.fetchall()
            if table != "sqlite_sequence"
        }
        select = "SELECT {1} FROM {0}".format
        return [Counter(connection.execute(select(*pair))) for pair in columns.items()], columns


@pytest.mark.parametrize("dump", DUMPS.values(), ids=DUMPS)
async def test_an_old_database_migrates_with_its_games_intact(tmp_path, dump):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text())
    rows, columns = contents(path)

    database = await Database.open(path)
    try:
        assert (await database.read(text("PRAGMA user_version")))[0][0] == latest_format()
        ids = await database.read(text("SELECT id FROM games"))
        games = [(await GameStore(database).get(game_id)).game for (game_id,) in ids]
    finally:
        await database.close()

    assert contents(path, as_before_format_5(columns))[0] == rows
    live = [game for game in games if game.current]
    assert {game.contest.type for game in live} == {"lingo", "wheel", "lingo_show", "wheel_show"}
    for game in live:
        context = Context(load_lexicon(), game.due - timedelta(seconds=1), Random(1))
        attempt = Guess if game.options.kind is Kind.LINGO else Solve
        move = attempt(game.current, game.contest.answer.text)
        assert play(game, move, context).moves == game.moves + 1


async def test_upgrading_the_release_does_not_rewrite_its_games(tmp_path):
    path, padding = tmp_path / "old.db", 2**20
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(FORMAT_4.read_text())
        connection.execute("UPDATE games SET state = state || ?", (" " * padding,))
    database = await Database.open(path)
    try:
        assert path.with_name("old.db-wal").stat().st_size < padding
        audiences = await database.read(
            "SELECT audience, member_id = json_extract(state, '$.starter')"
            " FROM games LEFT JOIN audiences ON game_id = id"
        )
        assert set(map(tuple, audiences)) == {("channel", None), ("member", True)}
    finally:
        await database.close()


def test_no_migration_drops_a_column():
    """It can corrupt a table before SQLite 3.35.5, and hosts may have 3.35.0."""
    assert [file.name for file in scripts() if "DROP COLUMN" in file.read_text().upper()] == []


async def test_the_pieces_of_an_old_packs_phrases_are_dealt_only_to_lingo(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(FORMAT_4.read_text())
    database = await Database.open(path)
    try:
        library = Library(Settings(database=path, _env_file=None), database)
        wheel, lingo = [await library.pool(Options(k, pack=2)) for k in (Kind.WHEEL, Kind.LINGO)]
    finally:
        await database.close()
    assert [entry.phrase for entry in wheel] == ["zorblat pie", "grand zorblat", "first zorblat"]
    assert [entry.phrase for entry in lingo] == ["pie", "first", "grand", "zorblat"]
