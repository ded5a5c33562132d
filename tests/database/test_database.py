import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing
from functools import partial
from random import Random

import pytest
from sqlalchemy import text

from tests.harness.mishaps import locked
from wordbot.database import migrate
from wordbot.database.database import Database
from wordbot.database.errors import Conflict, StorageError, UnusableDatabase

ADD_NOTE = "INSERT INTO notes VALUES (?, ?)"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "odd name? #1" / "wordbot.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()


@pytest.fixture(params=[False, True], ids=["on the thread", "brief"])
def write(request, database):
    return partial(database.write, brief=request.param)


@pytest.fixture
async def used_file(database, path):
    async with database.transaction() as transaction:
        await transaction.executemany(ADD_NOTE, [(n, "x" * 100) for n in range(300)])
    await database.close()
    return path


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(path):
    """The index of the write-ahead log is left out: any reader rebuilds it."""
    files = (f for f in path.parent.iterdir() if f.is_file() and not f.name.endswith("-shm"))
    return {file.name: file.read_bytes() for file in files}


async def assert_refused_untouched(path, message):
    before = contents(path)
    with pytest.raises(UnusableDatabase, match=message) as refusal:
        await (await Database.open(path)).close()
    assert str(path) in str(refusal.value)
    assert contents(path) == before


async def add_notes(database, *names):
    async def add(transaction):
        for name in names:
            await transaction.execute(ADD_NOTE, (name, ""))
        return len(names)

    return await database.transact(add)


async def names(database):
    return [
        row["name"] for row in await database.read(text("SELECT name FROM notes ORDER BY name"))
    ]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"These are my notes, and no database at all.\n" * 50,
        lambda data: Random(1).randbytes(100) + data[100:],
        lambda data: data[:100] + Random(1).randbytes(3996) + data[4096:],
        lambda data: data[:-8192] + bytes(8192),
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"CREATE TABLE moves", b"CREATE \xff\xfe\xfd\xfc\xfb moves"),
    ],
    ids=["text", "header", "schema page", "zeroed pages", "cut short", "schema text"],
)
async def test_a_corrupt_file_is_refused_untouched(used_file, damage):
    used_file.write_bytes(damage(used_file.read_bytes()))
    await assert_refused_untouched(used_file, "corrupt.*restore a backup")


async def test_a_newer_file_is_refused_untouched(used_file):
    run(used_file, f"PRAGMA user_version = {len(migrate.migrations()) + 1}")
    await assert_refused_untouched(used_file, "newer wordbot")


async def test_a_newer_file_that_a_crash_left_with_its_log_is_refused_untouched(database, path):
    await database.write(text("PRAGMA user_version = 99"))
    crashed = shutil.copytree(path.parent, path.parent.with_name("crashed")) / path.name
    assert contents(crashed)["wordbot.db-wal"]
    await assert_refused_untouched(crashed, "newer wordbot")


@pytest.mark.parametrize("version", [0, 1, 99])
async def test_another_programs_file_is_refused_untouched(tmp_path, version):
    path = tmp_path / "recipes.db"
    run(path, f"CREATE TABLE recipes (name); PRAGMA user_version = {version}")
    await assert_refused_untouched(path, "another program")


async def test_a_folder_in_the_files_place_is_explained(tmp_path):
    with pytest.raises(UnusableDatabase, match="cannot be used"):
        await Database.open(tmp_path)


async def test_what_a_crash_left_in_the_log_is_kept(database, path):
    await database.write(ADD_NOTE, ("kept", ""))
    crashed = shutil.copytree(path.parent, path.parent.with_name("crashed")) / path.name
    reopened = await Database.open(crashed)
    try:
        assert await names(reopened) == ["kept"]
    finally:
        await reopened.close()


async def test_a_migration_that_fails_leaves_the_format_as_it_was(used_file, tmp_path, monkeypatch):
    known, faulty = migrate.migrations(), tmp_path / "9999_faulty.sql"
    faulty.write_text("DELETE FROM notes; SELECT * FROM nowhere;")
    (sound := tmp_path / "9998_sound.sql").write_text("DELETE FROM notes; -- before the fault")
    monkeypatch.setattr(migrate, "migrations", lambda: [*known, sound, faulty])
    await assert_refused_untouched(used_file, "nowhere")


@pytest.mark.parametrize("attempt", range(10))
async def test_several_shards_can_create_one_file_together(path, attempt):
    opened = await asyncio.gather(*(Database.open(path) for _ in range(4)), return_exceptions=True)
    for database in opened:
        if isinstance(database, Database):
            await database.close()
    assert [type(database) for database in opened] == [Database] * 4, opened


async def test_a_locked_file_refuses_writes_but_can_be_read(database, write, path):
    await database.write(text("PRAGMA busy_timeout = 10"))
    with locked(path):
        with pytest.raises(StorageError, match="locked"):
            await write(ADD_NOTE, ("refused", ""))
        assert await names(database) == []
    await write(ADD_NOTE, ("kept", ""))
    assert await names(database) == ["kept"]


async def test_brief_work_waits_for_a_lock_without_stopping_the_loop(database, path):
    await database.write(text("PRAGMA busy_timeout = 30000"))
    for work in (database.write(ADD_NOTE, ("a", ""), brief=True), add_notes(database, "b")):
        with locked(path):
            waiting = asyncio.create_task(work)
            await asyncio.sleep(0.05)
            assert not waiting.done()
        await waiting
    assert await names(database) == ["a", "b"]


async def test_a_write_is_not_taken_back_with_a_transaction_that_was_cancelled_twice(database):
    released = threading.Event()

    async def abandoned():
        async with database.transaction() as transaction:
            await transaction.execute(ADD_NOTE, ("abandoned", ""))
            await transaction.run(lambda connection: released.wait())

    task = asyncio.create_task(abandoned())
    for _cancellation in range(2):
        await asyncio.sleep(0.05)
        task.cancel()
    await asyncio.wait([task])
    writing = asyncio.create_task(database.write(ADD_NOTE, ("kept", ""), brief=True))
    await asyncio.sleep(0.05)
    released.set()
    await writing
    assert await names(database) == ["kept"]


async def test_a_write_whose_commit_fails_leaves_nothing_behind(database, write):
    await database.write(
        text("CREATE TABLE late (name REFERENCES notes DEFERRABLE INITIALLY DEFERRED)")
    )
    orphan, kept = await asyncio.gather(
        write("INSERT INTO late VALUES ('orphan')"),
        write(ADD_NOTE, ("kept", "")),
        return_exceptions=True,
    )
    assert isinstance(orphan, Conflict) and kept == []
    assert await database.read(text("SELECT * FROM late")) == []
    assert await names(database) == ["kept"]


async def test_a_full_disk_takes_back_the_whole_transaction(database):
    await database.write(text("PRAGMA max_page_count = 1"))
    with pytest.raises(StorageError, match="full"):
        async with database.transaction() as transaction:
            await transaction.execute(ADD_NOTE, ("small", ""))
            await transaction.execute(ADD_NOTE, ("large", "x" * 100_000))
    await database.write(ADD_NOTE, ("kept", ""))
    assert await names(database) == ["kept"]


async def test_nobody_sees_or_commits_anothers_unfinished_transaction(database):
    begun = asyncio.Event()

    async def dawdle():
        async with database.transaction() as transaction:
            await transaction.execute(ADD_NOTE, ("abandoned", ""))
            begun.set()
            await asyncio.Event().wait()

    dawdler = asyncio.create_task(dawdle())
    await begun.wait()
    writer = asyncio.create_task(database.write(ADD_NOTE, ("kept", "")))
    assert await names(database) == []
    dawdler.cancel()
    await writer
    assert await names(database) == ["kept"]


async def test_a_first_start_waits_for_another_that_is_writing_the_new_file(tmp_path):
    path = tmp_path / "wordbot.db"
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.2, other.close)
        database = await Database.open(path)
    try:
        assert [tuple(row) for row in await database.read(text("PRAGMA journal_mode"))] == [
            ("wal",)
        ]
    finally:
        await database.close()


async def test_shards_that_upgrade_together_migrate_once(used_file, tmp_path, monkeypatch):
    known, repeatable = migrate.migrations(), tmp_path / "9999_repeatable.sql"
    repeatable.write_text("INSERT INTO notes VALUES (hex(randomblob(8)), 'migrated');")
    monkeypatch.setattr(migrate, "migrations", lambda: [*known, repeatable])
    with closing(sqlite3.connect(used_file)) as other:
        other.execute("BEGIN IMMEDIATE")  # so that each shard sees the old format, then waits
        asyncio.get_running_loop().call_later(0.2, other.close)
        for database in await asyncio.gather(*(Database.open(used_file) for _ in range(4))):
            await database.close()
    with closing(sqlite3.connect(used_file)) as connection:
        assert [text for _, text in connection.execute("SELECT * FROM notes")].count(
            "migrated"
        ) == 1


async def test_too_old_an_sqlite_is_refused_before_anything_is_created(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")
    with pytest.raises(UnusableDatabase, match=r"SQLite 3\.36\.0.* 3\.37 or later"):
        await (await Database.open(path)).close()
    assert not path.parent.exists()


async def test_all_but_bookkeeping_waits_for_the_disk(database, write):
    full, normal = 2, 1
    for durable in (False, True, False):
        ((level,),) = await write("PRAGMA synchronous", durable=durable)
        assert level == (full if durable else normal)
    async with database.transaction() as transaction:
        assert (await transaction.execute_fetchall("PRAGMA synchronous"))[0][0] == full


@pytest.mark.parametrize(("bad", "cause"), [(("a", ""), "UNIQUE"), (("c", "x" * 99_999), "full")])
async def test_a_write_that_fails_takes_none_of_its_company_with_it(database, write, bad, cause):
    await database.write(text("PRAGMA max_page_count = 1"))
    writes = [write(ADD_NOTE, row) for row in (("a", ""), bad, ("b", ""))]
    first, failure, last = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, last) == ([], []) and cause in str(failure)
    assert sorted(await names(database)) == ["a", "b"]


async def test_writes_that_share_a_commit_wait_for_the_disk_if_any_must(write):
    for durable, expected in ((True, 2), (False, 1)):
        _, ((level,),) = await asyncio.gather(
            write(ADD_NOTE, (str(durable), ""), durable=durable),
            write("PRAGMA synchronous", durable=False),
        )
        assert level == expected


async def test_a_brief_transaction_is_whole_or_nothing(database):
    with pytest.raises(Conflict):
        await add_notes(database, "twice", "twice")
    await add_notes(database, "kept")
    assert await names(database) == ["kept"]


@pytest.mark.parametrize(
    ("bad", "cause"), [("a", "UNIQUE"), ("x" * 99_999, "full")], ids=["key", "disk"]
)
async def test_a_brief_transaction_that_fails_spares_its_company(database, write, bad, cause):
    await database.write(text("PRAGMA max_page_count = 1"))
    first, failure, _, last = await asyncio.gather(
        add_notes(database, "a", "b"),
        add_notes(database, "lost", bad),
        write(ADD_NOTE, ("c", "")),
        add_notes(database, "d"),
        return_exceptions=True,
    )
    assert (first, last) == (2, 1) and cause in str(failure)
    assert await names(database) == ["a", "b", "c", "d"]


async def test_brief_transactions_share_a_commit_that_waits_for_the_disk(database):
    async def count_committed(transaction):
        ((level,),) = await transaction.execute_fetchall("PRAGMA synchronous")
        return level, len(await database.look_up(text("SELECT * FROM notes")))

    *_, (level, committed) = await asyncio.gather(
        database.write(ADD_NOTE, ("a", ""), durable=False, brief=True),
        add_notes(database, "b"),
        database.transact(count_committed),
    )
    assert (level, committed) == (2, 0)
    assert await names(database) == ["a", "b"]


async def test_a_brief_transaction_that_dawdles_is_refused(database):
    async def dawdle(transaction):
        await transaction.execute(ADD_NOTE, ("abandoned", ""))
        await asyncio.sleep(0)

    with pytest.raises(RuntimeError, match="await nothing but"):
        await database.transact(dawdle)
    assert await names(database) == []


async def test_more_writes_than_share_a_commit_are_all_made_in_order(database, write):
    add_next = "INSERT INTO notes SELECT count(*), '' FROM notes RETURNING name"
    added = await asyncio.gather(*(write(add_next) for _ in range(100)))
    assert [int(name) for ((name,),) in added] == list(range(100))
    assert len(await names(database)) == 100


async def test_a_crowd_waits_for_a_locked_file_only_once(database, write, path):
    await database.write(text("PRAGMA busy_timeout = 10"))
    with locked(path):
        first, *rest = (asyncio.create_task(write(ADD_NOTE, (str(n), ""))) for n in range(100))
        await asyncio.wait([first])
    failures = await asyncio.gather(first, *rest, return_exceptions=True)
    assert all(isinstance(failure, StorageError) for failure in failures)
    assert await names(database) == []


async def test_a_cancelled_write_leaves_no_transaction_open(database, write):
    cancelled = asyncio.create_task(write(ADD_NOTE, ("cancelled", "")))
    await asyncio.sleep(0)
    cancelled.cancel()
    await asyncio.wait([cancelled])
    await add_notes(database, "kept")
    assert await names(database) == ["kept"]


async def test_closing_waits_for_the_writes_in_hand(database, write):
    writes = [asyncio.create_task(write(ADD_NOTE, (str(n), ""))) for n in range(100)]
    await asyncio.wait(writes[:1])
    await database.close()
    assert await asyncio.gather(*writes) == [[]] * 100
