"""Checks a database file and brings it up to this release's format."""

import sqlite3
from pathlib import Path

import aiosqlite

from wordbot.storage import migrate as formats
from wordbot.storage.errors import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"word")
_CHECKED_AT_START = 100 * 2**20
"""A larger file would hold up start-up. `wordbot doctor` checks one of any size."""


async def check(connection: aiosqlite.Connection, path: Path, *, thorough: bool = False) -> None:
    """Refuse, without writing to it, a file that this release must not use."""
    has_tables = await _value(connection, "SELECT count(*) FROM sqlite_master")
    if has_tables and await _value(connection, "PRAGMA application_id") != APPLICATION_ID:
        raise UnusableDatabase(
            f"The database {path} belongs to another program, so point WORDBOT_DATABASE elsewhere."
        )
    formats.refuse_newer(path, await _value(connection, "PRAGMA user_version"))
    if thorough or not path.exists() or path.stat().st_size <= _CHECKED_AT_START:
        pragma = "integrity_check" if thorough else "quick_check"
        ((verdict,),) = await connection.execute_fetchall(f"PRAGMA {pragma}(1)")
        if verdict != "ok":
            raise corrupt(path)


def corrupt(path: Path) -> UnusableDatabase:
    return UnusableDatabase(
        f"The database {path} is corrupt and has been left untouched, so restore a backup or move "
        "the file away to start afresh."
    )


async def migrate(connection: aiosqlite.Connection) -> None:
    """Each migration commits together with its version number, or not at all."""
    for version, script in enumerate(formats.migrations(), start=1):
        if await _value(connection, "PRAGMA user_version") >= version:
            continue
        try:
            await connection.executescript(
                f"BEGIN IMMEDIATE; {_require_version(version - 1)};"
                f"{script.read_text(encoding='utf-8')};"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}; COMMIT"
            )
        except sqlite3.Error:
            await connection.rollback()
            # Another shard's process may have got there first.
            if await _value(connection, "PRAGMA user_version") < version:
                raise


def _require_version(version: int) -> str:
    """SQL that fails if another process migrated the file while this one waited for the lock.

    Python cannot check this, because `executescript` first commits any open transaction.
    """
    return (
        f"CREATE TEMP TABLE expected (version CHECK (version = {version}));"
        "INSERT INTO expected SELECT user_version FROM pragma_user_version; DROP TABLE expected"
    )


async def _value(connection: aiosqlite.Connection, query: str) -> int:
    ((value,),) = await connection.execute_fetchall(query)
    return int(value)
