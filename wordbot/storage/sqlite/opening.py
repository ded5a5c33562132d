"""Opening the file: creating, checking and migrating it, and saying why that failed."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from pathlib import Path

import aiosqlite

from wordbot.storage.errors import DatabaseOutOfReach, UnusableDatabase
from wordbot.storage.sqlite import migrate
from wordbot.storage.sqlite.connections import SqliteReader, SqliteWriter, WritingConnection

_OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
_LOCK_WAIT_SECONDS = 1.5
_MIGRATION_WAIT_SECONDS = 30
_PAGES_A_CHECKPOINT = 3000
"""Writes wait for each. Thrice SQLite's default takes only twice as long, as many pages repeat."""


async def connect(path: Path) -> tuple[SqliteWriter, SqliteReader]:
    check_sqlite_version()
    # At the debug level it logs every statement's parameters, secrets included.
    logging.getLogger("aiosqlite").setLevel(logging.INFO)
    async with AsyncExitStack() as on_failure:
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # When aiosqlite fails to connect, its thread may print a traceback of its own.
            sqlite3.connect(path).close()
            async with connect_to_inspect(path) as inspector:
                await migrate.check(inspector, path)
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
            reader = await on_failure.enter_async_context(
                aiosqlite.connect(path, isolation_level=None)
            )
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


def connect_to_inspect(path: Path) -> aiosqlite.Connection:
    # On closing, a connection that may write folds a crash's leftover log into the file. One that
    # may not leaves an empty log behind where there was none.
    mode = "ro" if path.exists() and Path(f"{path.resolve()}-wal").exists() else "rwc"
    return aiosqlite.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to open `path` into advice for the host."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise DatabaseOutOfReach(
            f"The database {path} cannot be used ({error}), so check its folder's permissions and "
            "free space, and that no other program has it locked."
        ) from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # a message may quote the damage
        raise migrate.corrupt(path) from error
