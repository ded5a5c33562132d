"""The first formats open whole. tests/release/ has the rest for each release."""

import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from tests.harness.parts import app_on
from tests.harness.storage import OnSqlite
from tests.release.rows import lost_rows
from wordbot.content import load_lexicon
from wordbot.database.database import Database
from wordbot.database.migrate import latest_format
from wordbot.engine.actions import Guess, Solve
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Options
from wordbot.engine.play import play
from wordbot.play.library import Library
from wordbot.play.store import GameStore

FORMAT_4 = Path(__file__).parents[1] / "release" / "0255d71" / "sqlite.sql"
DUMPS = {"format-1": Path(__file__).with_name("format-1.sql"), "format-4": FORMAT_4}


def restored(dump, folder):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path := folder / "old.db")) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript(dump.read_text())
    return OnSqlite(path)


@asynccontextmanager
async def upgraded(file):
    database = await Database.open(file.location)
    try:
        yield app_on(database)
    finally:
        await database.close()


@pytest.mark.parametrize("dump", DUMPS.values(), ids=DUMPS)
async def test_an_old_database_migrates_with_its_games_intact(tmp_path, dump):
    old, new = restored(dump, tmp_path / "as it was"), restored(dump, tmp_path)
    async with upgraded(new) as app:
        assert new.sql("PRAGMA user_version") == [(latest_format(),)]
        games = [(await app[GameStore].get(id)).game for (id,) in new.sql("SELECT id FROM games")]

    assert lost_rows("0255d71", old, new) == {}
    live = [game for game in games if game.current]
    assert {game.contest.type for game in live} == {"lingo", "wheel", "lingo_show", "wheel_show"}
    for game in live:
        context = Context(load_lexicon(), game.due - timedelta(seconds=1), Random(1))
        attempt = Guess if game.options.kind is Kind.LINGO else Solve
        move = attempt(game.current, game.contest.answer.text)
        assert play(game, move, context).moves == game.moves + 1


async def test_an_old_game_is_given_its_audience_and_those_who_have_moved(tmp_path):
    file = restored(FORMAT_4, tmp_path)
    async with upgraded(file) as app:
        games = [(await app[GameStore].get(id)).game for (id,) in file.sql("SELECT id FROM games")]
    audiences = file.sql(
        "SELECT audience, member_id = json_extract(state, '$.starter')"
        " FROM games LEFT JOIN audiences ON game_id = id"
    )
    assert set(audiences) == {("channel", None), ("member", True)}
    assert {bool(game.moves) for game in games} == {False, True}
    for game in games:
        assert game.movers == (tuple(game.seating.people) if game.moves else ())


@pytest.mark.parametrize("state", ["", "[]", "{}", '{"seating": null}'])
async def test_an_unreadable_game_is_kept_and_does_not_stop_an_upgrade(tmp_path, state):
    file = restored(FORMAT_4, tmp_path)
    file.sql("UPDATE games SET state = ? WHERE id = 1", state)
    async with upgraded(file):
        assert file.sql("SELECT state FROM games WHERE id = 1") == [(state,)]


async def test_the_pieces_of_an_old_packs_phrases_are_dealt_only_to_lingo(tmp_path):
    async with upgraded(restored(FORMAT_4, tmp_path)) as app:
        library = app[Library]
        wheel, lingo = [await library.pool(Options(k, pack=2)) for k in (Kind.WHEEL, Kind.LINGO)]
    assert [entry.phrase for entry in wheel] == ["zorblat pie", "grand zorblat", "first zorblat"]
    assert [entry.phrase for entry in lingo] == ["pie", "first", "grand", "zorblat"]


async def test_a_game_that_was_stored_with_nul_in_its_category_plays_on(world):
    """PostgreSQL's JSON functions refuse such a state, so nothing may use them."""
    file = ("p.csv", b"phrase,category\nold mill,Place")
    await world.slash(world.admin, "wordbot-admin pack add", name="ours", file=file)
    await world.seat_everyone("wheel", pack="ours")
    world.sql("UPDATE games SET state = replace(state, 'Place', ?)", "Pla\\u0000ce")
    assert "Category: **Place**" in await world.slash(world.ann, "wheel guess", letter="l")
    assert "Removed" in await world.slash(world.admin, "wordbot-admin pack remove", name="ours")
    assert (await world.slash(world.ann, "wordbot export-my-data")).file("wordbot-data.json")
    question = await world.slash(world.ann, "wordbot forget-me")
    assert "forgotten" in await world.tap(world.ann, "Yes, forget me", on=question)
