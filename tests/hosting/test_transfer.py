"""`wordbot transfer`, from a file to the database under test and back."""

import asyncio
from collections import Counter
from pathlib import Path

import pytest
from rich.progress import Progress

from tests.harness.mishaps import TURN, guesses, live_boards, start_pair
from tests.harness.postgres import PASSWORD
from tests.harness.storage import OnSqlite
from wordbot.database import transfer
from wordbot.database.database import Database
from wordbot.runtime.notes import notes

SOURCE = Path("wordbot.db")
"""Where `wordbot` looks by default."""


def contents(storage):
    tables = set(storage.tables()) - {"sqlite_sequence", "alembic_version"}
    return {table: Counter(storage.sql(f"SELECT * FROM {table}")) for table in tables}


def address(storage):
    return storage.settings["database_url"] or storage.location


@pytest.fixture
async def empty(storage, tmp_path):
    return await storage.another(tmp_path / "copy.db")


@pytest.fixture
async def source(wordbot):
    """A file in the current folder, with more than a page of rows."""
    source = OnSqlite(SOURCE)
    await source.migrate()
    source.sql(
        "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4500)"
        " INSERT INTO notes SELECT iif(i % 2, 'a-', 'B ') || i, 'ĳ🙂' FROM n"
    )
    return source


@pytest.fixture
def run(wordbot):
    return lambda destination: asyncio.to_thread(wordbot, "transfer", destination)


async def test_an_evening_carries_on_there_and_back(world, empty, run, monkeypatch, tmp_path):
    await world.slash(world.admin, "wordbot-admin pack add", name="x", file=("a.txt", b"cat"))
    await world.configure("daily-channel", world.channel)
    daily = await world.fill(world.ann, "Guess", "guava", on=await world.slash(world.ann, "daily"))
    await world.tap(world.ann, "Share", on=daily)
    await start_pair(world)
    await world.dm(world.cat, "guava")
    await world.wait(60)
    await world.tap(
        world.cat, "Yes, forget me", on=await world.slash(world.cat, "wordbot forget-me")
    )
    given_out = world.sql("SELECT max(id) + 1 FROM games")[0][0]

    moves = [(world.ann, "gulag"), (world.bob, "crane"), (world.ann, "moist")]
    stops = [OnSqlite(tmp_path / "first.db"), empty, OnSqlite(tmp_path / "last.db")]
    for (member, word), destination in zip(moves, stops, strict=True):
        for name, value in world.storage.settings.items():
            monkeypatch.setenv(f"WORDBOT_{name.upper()}", str(value or ""))
        (board,) = live_boards(world)
        status, output = await run(address(destination))
        assert status == 0 and "verified" in output and "sesame" not in output
        assert contents(destination) == contents(world.storage)
        await world.move_to(destination)
        await world.fill(member, "Guess", word, on=board)
    assert guesses(world) == [word for _, word in moves]

    await world.wait(TURN + 1)
    assert world.current is world.ann
    await world.slash(world.bob, "daily")
    assert world.sql("SELECT max(id) FROM games")[0][0] > given_out
    await world.wait(60)
    assert any("bob · playing" in message for message in world.public())


async def test_a_database_that_has_anything_is_left_alone(source, empty, run):
    assert "4,500 rows" in (await run(address(empty)))[1]
    before = contents(empty)
    source.sql("DELETE FROM notes")
    status, output = await run(address(empty))
    assert status == 1 and "not empty" in output and contents(empty) == before


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE notes SET value = 'x' WHERE name = 'a-1'",
        "DELETE FROM notes",
        "INSERT INTO locales VALUES (1, 'nl')",
    ],
)
async def test_a_change_made_meanwhile_undoes_the_copy(source, empty, run, monkeypatch, change):
    def change_after_copying(_progress, _bar, completed, total):
        if 2 * completed == total:  # the other half is comparing
            source.sql(change)

    with monkeypatch.context() as patch:
        patch.setattr(Progress, "update", change_after_copying)
        status, output = await run(address(empty))
    assert status == 1 and "Stop every wordbot process" in output
    assert not any(contents(empty).values())
    assert (await run(address(empty)))[0] == 0


async def test_the_progress_runs_to_its_end(source, database, tmp_path, empty):
    old, new, reports = await Database.open(SOURCE), await Database.open(empty.location), []
    try:
        await transfer.copy_database(old, new, [notes], lambda *report: reports.append(report))
    finally:
        await old.close()
        await new.close()
    assert len(reports) > 2 and reports == sorted(reports) and reports[-1] == (9000, 9000)


@pytest.mark.parametrize(
    "typed",
    [
        f"postgresql://wordbot:{PASSWORD}@127.0.0.1/games",
        "postgress://wordbot:sesame@127.0.0.1/games",
        "postgresql:/wordbot:sesame@127.0.0.1/games",
        "postgresql//wordbot:sesame@127.0.0.1/games",
        "wordbot:sesame@127.0.0.1/games",
        "host=127.0.0.1 password=sesame",
        "sqlite:///copy.db",
    ],
)
async def test_a_mistyped_url_is_neither_shown_nor_made_a_file(source, run, typed):
    status, output = await run(typed)
    assert status == 1 and "postgresql://user:password@host/name" in output
    assert "sesame" not in output and list(Path().iterdir()) == [SOURCE]


async def test_with_no_database_nothing_is_created(run):
    status, output = await run("copy.db")
    assert status == 1 and "nothing to copy" in output and list(Path().iterdir()) == []
