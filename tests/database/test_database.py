import asyncio
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest
from sqlalchemy import insert, text

from tests.harness.mishaps import locked
from tests.harness.storage import OnSqlite
from wordbot.database import migrate
from wordbot.database.database import Database
from wordbot.database.errors import Conflict, StorageError, UnusableDatabase
from wordbot.runtime.notes import notes


def note(name, value=""):
    return insert(notes).values(name=name, value=value)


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
    await database.write(insert(notes).values([(str(n), "x" * 100) for n in range(300)]))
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
    def add(connection):
        for name in names:
            connection.execute(note(name))
        return len(names)

    return await database.transact(add)


async def names(database):
    return [row.name for row in await database.read(text("SELECT name FROM notes ORDER BY name"))]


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
    run(used_file, f"PRAGMA user_version = {migrate.latest_format() + 1}")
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
    await database.write(note("kept"))
    crashed = shutil.copytree(path.parent, path.parent.with_name("crashed")) / path.name
    reopened = await Database.open(crashed)
    try:
        assert await names(reopened) == ["kept"]
    finally:
        await reopened.close()


@pytest.fixture
def add_revision(tmp_path, monkeypatch):
    """As in a later release, whose migration runs that statement."""
    versions = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations") / "versions"
    monkeypatch.setattr(migrate, "MIGRATIONS", versions.parent)

    def add(statement):
        last = migrate.latest_format()
        (versions / f"{last + 1:04}_later.py").write_text(
            f"from alembic import op\nrevision, down_revision = '{last + 1:04}', '{last:04}'\n"
            f"def upgrade(): op.execute({statement!r})"
        )

    return add


async def test_a_migration_that_fails_leaves_the_format_as_it_was(used_file, add_revision):
    add_revision("DELETE FROM notes")
    add_revision("SELECT * FROM nowhere")
    await assert_refused_untouched(used_file, "nowhere")


async def test_nothing_is_migrated_on_a_disk_that_it_would_fill(
    used_file, add_revision, monkeypatch
):
    add_revision("DELETE FROM notes")
    room_for_the_backup = shutil.disk_usage(used_file)._replace(free=2 * used_file.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: room_for_the_backup)
    await assert_refused_untouched(used_file, "has not been upgraded.* MB is free")


async def test_a_migration_gives_back_the_space_of_its_log(used_file, add_revision):
    add_revision("UPDATE notes SET value = 'migrated'")
    database = await Database.open(used_file)
    try:
        assert contents(used_file)["wordbot.db-wal"] == b""
    finally:
        await database.close()


@pytest.mark.parametrize("attempt", range(10))
async def test_several_shards_can_create_one_file_together(path, attempt):
    opened = await asyncio.gather(*(Database.open(path) for _ in range(4)), return_exceptions=True)
    for database in opened:
        if isinstance(database, Database):
            await database.close()
    assert [type(database) for database in opened] == [Database] * 4, opened


async def test_a_locked_file_refuses_writes_but_can_be_read(database, write, path):
    database.driver.patience = 10
    with locked(path):
        with pytest.raises(StorageError, match="locked"):
            await write(note("refused"))
        assert await names(database) == []
    await write(note("kept"))
    assert await names(database) == ["kept"]


async def test_brief_work_waits_for_a_lock_without_stopping_the_loop(database, path):
    database.driver.patience = 30000
    for work in (database.write(note("a"), brief=True), add_notes(database, "b")):
        with locked(path):
            waiting = asyncio.create_task(work)
            await names(database)  # which needs several turns of the loop
            assert not waiting.done()
        await waiting
    assert await names(database) == ["a", "b"]


async def test_a_write_is_not_taken_back_with_a_transaction_that_was_cancelled_twice(database):
    begun = asyncio.Event()

    async def abandoned():
        async with database.exclusive() as transaction:
            await transaction.execute(note("abandoned"))
            begun.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(abandoned())
    await begun.wait()
    writing = asyncio.create_task(database.write(note("kept"), brief=True))
    for _cancellation in range(2):
        task.cancel()
        await asyncio.sleep(0)
    await writing
    assert await names(database) == ["kept"]


async def test_a_write_whose_commit_fails_leaves_nothing_behind(database, write):
    await database.write(
        text("CREATE TABLE late (name REFERENCES notes DEFERRABLE INITIALLY DEFERRED)")
    )
    orphan, kept = await asyncio.gather(
        write(text("INSERT INTO late VALUES ('orphan')")),
        write(note("kept")),
        return_exceptions=True,
    )
    assert isinstance(orphan, Conflict) and kept == []
    assert await database.read(text("SELECT * FROM late")) == []
    assert await names(database) == ["kept"]


@pytest.mark.parametrize("brief", [False, True])
async def test_a_full_disk_takes_back_the_whole_transaction(database, brief):
    def add(connection):
        connection.execute(note("small"))
        connection.execute(note("large", "x" * 100_000))

    await database.write(text("PRAGMA max_page_count = 1"))
    with pytest.raises(StorageError, match="full"):
        await database.transact(add, brief=brief)
    await database.write(note("kept"))
    assert await names(database) == ["kept"]


async def test_nobody_sees_or_commits_anothers_unfinished_transaction(database):
    begun = asyncio.Event()

    async def dawdle():
        async with database.exclusive() as transaction:
            await transaction.execute(note("abandoned"))
            begun.set()
            await asyncio.Event().wait()

    dawdler = asyncio.create_task(dawdle())
    await begun.wait()
    writer = asyncio.create_task(database.write(note("kept")))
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


async def test_shards_that_upgrade_together_migrate_once(used_file, add_revision):
    add_revision("INSERT INTO notes VALUES (hex(randomblob(8)), 'migrated')")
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
        ((level,),) = await write(text("PRAGMA synchronous"), durable=durable)
        assert level == (full if durable else normal)
    async with database.exclusive() as transaction:
        assert await transaction.scalar(text("PRAGMA synchronous")) == full


@pytest.mark.parametrize(("bad", "cause"), [(("a", ""), "UNIQUE"), (("c", "x" * 99_999), "full")])
async def test_a_write_that_fails_takes_none_of_its_company_with_it(database, write, bad, cause):
    await database.write(text("PRAGMA max_page_count = 1"))
    writes = [write(note(*row)) for row in (("a", ""), bad, ("b", ""))]
    first, failure, last = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, last) == ([], []) and cause in str(failure)
    assert sorted(await names(database)) == ["a", "b"]


async def test_writes_that_share_a_commit_wait_for_the_disk_if_any_must(write):
    for durable, expected in ((True, 2), (False, 1)):
        _, ((level,),) = await asyncio.gather(
            write(note(str(durable)), durable=durable),
            write(text("PRAGMA synchronous"), durable=False),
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
        write(note("c")),
        add_notes(database, "d"),
        return_exceptions=True,
    )
    assert (first, last) == (2, 1) and cause in str(failure)
    assert await names(database) == ["a", "b", "c", "d"]


async def test_brief_transactions_share_a_commit_that_waits_for_the_disk(database, path):
    def count_committed(connection):
        committed = OnSqlite(path).sql("SELECT * FROM notes")
        return connection.scalar(text("PRAGMA synchronous")), len(committed)

    *_, (level, committed) = await asyncio.gather(
        database.write(note("a"), durable=False, brief=True),
        add_notes(database, "b"),
        database.transact(count_committed),
    )
    assert (level, committed) == (2, 0)
    assert await names(database) == ["a", "b"]


async def test_more_writes_than_share_a_commit_are_all_made_in_order(database, write):
    add_next = "INSERT INTO notes SELECT count(*), '' FROM notes RETURNING name"
    added = await asyncio.gather(*(write(text(add_next)) for _ in range(100)))
    assert [int(name) for ((name,),) in added] == list(range(100))
    assert len(await names(database)) == 100


async def test_a_crowd_waits_for_a_locked_file_only_once(database, write, path):
    database.driver.patience = 10
    with locked(path):
        first, *rest = (asyncio.create_task(write(note(str(n)))) for n in range(100))
        await asyncio.wait([first])
    failures = await asyncio.gather(first, *rest, return_exceptions=True)
    assert all(isinstance(failure, StorageError) for failure in failures)
    assert await names(database) == []


async def test_a_cancelled_write_leaves_no_transaction_open(database, write):
    cancelled = asyncio.create_task(write(note("cancelled")))
    await asyncio.sleep(0)
    cancelled.cancel()
    await asyncio.wait([cancelled])
    await add_notes(database, "kept")
    assert await names(database) == ["kept"]


async def test_closing_waits_for_the_writes_in_hand(database, write):
    writes = [asyncio.create_task(write(note(str(n)))) for n in range(100)]
    await asyncio.wait(writes[:1])
    await database.close()
    assert await asyncio.gather(*writes) == [[]] * 100
