"""Opening the file: creating, checking, backing up and migrating it."""

import asyncio
import logging
import sqlite3
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import aiosqlite

from wordbot.storage.errors import DatabaseOutOfReach, UnusableDatabase
from wordbot.storage.migrate import migrations
from wordbot.storage.sqlite import migrate
from wordbot.storage.sqlite.connections import SqliteReader, SqliteWriter, WritingConnection
from wordbot.storage.sqlite.inspecting import connect_to_inspect, explained, is_open_elsewhere
from wordbot.storage.sqlite.locks import gate
from wordbot.storage.sqlite.shelf import Shelf

log = logging.getLogger(__name__)

_OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
_LOCK_WAIT_SECONDS = 1.5
_MIGRATION_WAIT_SECONDS = 30
_PAGES_A_CHECKPOINT = 3000
"""Writes wait for each. Thrice SQLite's default takes only twice as long, as many pages repeat."""


async def connect(path: Path) -> tuple[SqliteWriter, SqliteReader]:
    check_sqlite_version()
    # At the debug level it logs every statement's parameters, secrets included.
    logging.getLogger("aiosqlite").setLevel(logging.INFO)
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        async with gate(path):
            Shelf(path).require_database()
            if not path.exists():
                path.touch(mode=0o600)  # it will hold secret words and interactions' tokens
            # When aiosqlite fails to connect, its thread may print a traceback of its own.
            sqlite3.connect(path).close()
            async with connect_to_inspect(path) as inspector:
                await migrate.check(inspector, path)
                version = await migrate.format_of(inspector)
            if 0 < version < len(migrations()):
                await _prepare_to_upgrade(path, version)
            return await _migrate_and_connect(path)


async def _prepare_to_upgrade(path: Path, version: int) -> None:
    if await is_open_elsewhere(path):
        raise DatabaseOutOfReach(
            f"The database {path} needs upgrading, but an earlier wordbot or another program has "
            "it open, so stop that first."
        )
    shelf = Shelf(path)
    try:
        backup = await shelf.back_up_for_an_upgrade()
    except (OSError, sqlite3.Error) as error:
        raise DatabaseOutOfReach(
            f"The database {path} has not been upgraded, as it could not first be backed up to "
            f"{shelf.folder} ({error}), so check that folder's permissions and free space."
        ) from error
    log.warning(
        "Upgrading the database from format %d to %d. Its backup, for going back, is %s",
        version,
        len(migrations()),
        backup,
    )


async def _migrate_and_connect(path: Path) -> tuple[SqliteWriter, SqliteReader]:
    async with AsyncExitStack() as on_failure:
        connect = partial(sqlite3.connect, path, isolation_level=None, check_same_thread=False)
        writer = WritingConnection(connect, iter_chunk_size=64)
        await on_failure.enter_async_context(writer)
        await writer.executescript(
            f"PRAGMA busy_timeout = {_MIGRATION_WAIT_SECONDS * 1000};"
            f"PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = {_PAGES_A_CHECKPOINT};"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        await _enable_write_ahead_log(writer)
        await migrate.migrate(writer)
        await writer.executescript(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000:.0f}")
        reader = await on_failure.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        inline = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        on_failure.pop_all()
    return SqliteWriter(writer), SqliteReader(reader, inline)


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, so install one with SQLite {needed} "
            "or later."
        )


async def _enable_write_ahead_log(connection: aiosqlite.Connection) -> None:
    # The switch asks for the write lock while it holds a read lock. Waiting could then deadlock,
    # so SQLite ignores `busy_timeout` and fails at once if another process is switching too.
    deadline = time.monotonic() + _MIGRATION_WAIT_SECONDS
    while True:
        try:
            await connection.executescript("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.01)
