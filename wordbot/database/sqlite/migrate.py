"""Checks a database file and brings it up to this release's format."""

import logging
import sqlite3
from pathlib import Path
from typing import cast

import aiosqlite
from sqlalchemy import Connection

from wordbot.database import migrate as formats
from wordbot.database.driver import unwrapped
from wordbot.database.errors import UnusableDatabase

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"word")
_CHECKED_AT_START = 100 * 2**20
"""A larger file would hold up start-up. `wordbot doctor` checks one of any size."""


async def check(connection: aiosqlite.Connection, path: Path, *, thorough: bool = False) -> None:
    """Refuse, without writing to it, a file that this release must not use."""
    if await is_foreign(connection):
        raise foreign(path)
    formats.refuse_newer(path, await format_of(connection))
    is_worth_checking = thorough or not path.exists() or path.stat().st_size <= _CHECKED_AT_START
    if is_worth_checking and not await is_intact(connection, thorough=thorough):
        raise corrupt(path)


async def is_foreign(connection: aiosqlite.Connection) -> bool:
    has_tables = await _value(connection, "SELECT count(*) FROM sqlite_master") > 0
    return has_tables and await _value(connection, "PRAGMA application_id") != APPLICATION_ID


async def format_of(connection: aiosqlite.Connection) -> int:
    """0 if the database is empty."""
    return await _value(connection, "PRAGMA user_version")


async def is_intact(connection: aiosqlite.Connection, *, thorough: bool) -> bool:
    pragma = "integrity_check" if thorough else "quick_check"
    ((verdict,),) = await connection.execute_fetchall(f"PRAGMA {pragma}(1)")
    return bool(verdict == "ok")


def foreign(path: Path) -> UnusableDatabase:
    return UnusableDatabase(
        f"The database {path} belongs to another program, so point WORDBOT_DATABASE elsewhere."
    )


def corrupt(path: Path) -> UnusableDatabase:
    return UnusableDatabase(
        f"The database {path} is corrupt and has been left untouched, so restore a backup with "
        "`wordbot restore FILE`, or move the file and backups/ away to start afresh."
    )


def migrate(connection: Connection) -> None:
    """All or nothing, so a failure leaves what the earlier release can open."""
    file = cast(sqlite3.Connection, connection.connection.driver_connection)
    ((done,),) = file.execute("PRAGMA user_version")
    if done == formats.latest_format():
        return
    log.debug("Migrating from format %d, once no other program is writing", done)
    scripts = (script.read_text(encoding="utf-8") for script in formats.scripts()[done:])
    # Alembic would commit each revision, if SQLAlchemy did not know of the transaction.
    with unwrapped(), connection.begin():
        file.executescript("\n;".join(["BEGIN IMMEDIATE", *scripts]))
        formats.revise(connection)
        file.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        file.execute(f"PRAGMA user_version = {formats.latest_format()}")
    file.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the log may be as large as the file


async def _value(connection: aiosqlite.Connection, query: str) -> int:
    ((value,),) = await connection.execute_fetchall(query)
    return int(value)
