"""Checks a database file and brings it up to this release's format."""

from pathlib import Path

import aiosqlite

from wordbot.storage import migrate as formats
from wordbot.storage.errors import UnusableDatabase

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


async def migrate(connection: aiosqlite.Connection) -> None:
    """All or nothing, so a failure leaves what the earlier release can open."""
    known = formats.migrations()
    if due := known[await format_of(connection) :]:
        scripts = "".join(f"{script.read_text(encoding='utf-8')}\n;" for script in due)
        await connection.executescript(
            f"BEGIN IMMEDIATE; {scripts}"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(known)}; COMMIT"
        )


async def _value(connection: aiosqlite.Connection, query: str) -> int:
    ((value,),) = await connection.execute_fetchall(query)
    return int(value)
