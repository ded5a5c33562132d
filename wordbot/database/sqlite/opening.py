"""Opening the file: creating, checking, backing up and migrating it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.ext.asyncio import create_async_engine

from wordbot.database.driver import unwrapped
from wordbot.database.errors import DatabaseOutOfReach, UnusableDatabase
from wordbot.database.migrate import latest_format
from wordbot.database.sqlite import migrate
from wordbot.database.sqlite.connections import WRITER_PRAGMAS, SqliteDriver
from wordbot.database.sqlite.inspecting import connect_to_inspect, explained, is_open_elsewhere
from wordbot.database.sqlite.locks import FileSession, gate
from wordbot.database.sqlite.shelf import Shelf

log = logging.getLogger(__name__)

_OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
_LOCK_WAIT_SECONDS = 1.5
_MIGRATION_WAIT_SECONDS = 30
_PAGES_A_CHECKPOINT = 3000
"""Writes wait for each. Thrice SQLite's default takes only twice as long, as many pages repeat."""


async def connect(path: Path) -> SqliteDriver:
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
            if 0 < version < latest_format():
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
        latest_format(),
        backup,
    )


async def _migrate_and_connect(path: Path) -> SqliteDriver:
    # Transactions are begun by hand, since SQLite must be told to take the write lock at once.
    options: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True}
    arguments = {"timeout": _LOCK_WAIT_SECONDS, "check_same_thread": False}
    url = URL.create("sqlite", database=str(path.absolute()))
    engine = create_engine(url, connect_args=arguments, poolclass=NullPool, **options)
    with ExitStack() as on_failure, unwrapped():
        writer = on_failure.enter_context(engine.connect())
        file = cast(sqlite3.Connection, writer.connection.driver_connection)
        file.executescript(
            f"PRAGMA busy_timeout = {_MIGRATION_WAIT_SECONDS * 1000};"
            f"PRAGMA wal_autocheckpoint = {_PAGES_A_CHECKPOINT}; {';'.join(WRITER_PRAGMAS)}"
        )
        await _enable_write_ahead_log(file)
        await _to_its_end(partial(migrate.migrate, writer))
        file.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000:.0f}")
        inline, threaded = on_failure.enter_context(engine.connect()), engine.connect()
        on_failure.pop_all()
    url = url.set(drivername="sqlite+aiosqlite")
    unpooled = create_async_engine(url, poolclass=NullPool, **options)
    return SqliteDriver(writer, inline, threaded, unpooled, FileSession(path))


async def _to_its_end(work: Callable[[], object]) -> None:
    """On a thread, which must have finished with the connection before anything closes that."""
    running = asyncio.ensure_future(asyncio.to_thread(work))
    try:
        await asyncio.shield(running)
    finally:
        await asyncio.wait([running])


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, so install one with SQLite {needed} "
            "or later."
        )


async def _enable_write_ahead_log(connection: sqlite3.Connection) -> None:
    # The switch asks for the write lock while it holds a read lock. Waiting could then deadlock,
    # so SQLite ignores `busy_timeout` and fails at once if another process is switching too.
    deadline = time.monotonic() + _MIGRATION_WAIT_SECONDS
    while True:
        try:
            await _to_its_end(partial(connection.executescript, "PRAGMA journal_mode = WAL"))
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.01)
