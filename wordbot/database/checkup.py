"""What would keep a database from serving, found without changing it."""

import os
import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from wordbot.database.database import require_postgres_extra
from wordbot.database.errors import UnusableDatabase
from wordbot.database.location import DatabaseUrl, Location
from wordbot.database.sqlite.backup import files_of, verify
from wordbot.database.sqlite.inspecting import connect_to_inspect
from wordbot.database.sqlite.opening import check_sqlite_version
from wordbot.database.sqlite.shelf import FAILURE_NOTE, Shelf

if TYPE_CHECKING:
    from wordbot.database.postgres.opening import Server

_LOW_SPACE = 50 * 2**20


@dataclass(frozen=True)
class Checkup:
    exists: bool
    summary: str
    warning: str | None = None


async def check_up(location: Location) -> Checkup:
    """Raises `UnusableDatabase`."""
    if isinstance(location, DatabaseUrl):
        return await _check_server(location)
    try:
        return await _check_file(location)
    except OSError as error:
        raise UnusableDatabase(
            f"Cannot reach {location} ({error.strerror}). Check WORDBOT_DATABASE."
        ) from None


async def backup_fault(path: Path) -> str | None:
    """Why the daily backup of that file will fail, or why the bot's last try did."""
    shelf = Shelf(path)
    if not path.is_file():
        return None
    if os.path.lexists(shelf.folder):
        if not shelf.folder.is_dir():
            return "it is not a folder"
        if not os.access(shelf.folder, os.R_OK | os.W_OK | os.X_OK):
            return "this user cannot write to it"
    try:
        shelf.require_room()
    except OSError as error:
        return error.strerror
    failure = await peek_at_note(path, FAILURE_NOTE)
    return f"at the bot's last try: {failure}" if failure else None


async def peek_at_note(location: Location, name: str) -> str | None:
    """None also if the database cannot be read, which is for `check_up` to report."""
    with suppress(OSError, sqlite3.Error, UnicodeDecodeError, UnusableDatabase):
        if isinstance(location, DatabaseUrl):
            return (await _inspect_server(location)).notes.get(name)
        if location.is_file():
            async with connect_to_inspect(location) as database:
                query = "SELECT value FROM notes WHERE name = ?"
                for (value,) in await database.execute_fetchall(query, (name,)):
                    return str(value)
    return None


async def _inspect_server(url: DatabaseUrl) -> "Server":
    require_postgres_extra()
    from wordbot.database.postgres.opening import inspect

    return await inspect(url)


async def _check_server(url: DatabaseUrl) -> Checkup:
    server = await _inspect_server(url)
    state = f"holds format {server.format}" if server.format else "is empty, for a first start"
    warning = "A power cut could lose moves. Turn on the server's fsync and synchronous_commit."
    summary = f"{url} is on PostgreSQL {server.version}, and {state}."
    return Checkup(bool(server.format), summary, None if server.is_durable else warning)


async def _check_file(path: Path) -> Checkup:
    check_sqlite_version()
    if path.is_dir():
        raise UnusableDatabase(
            f"{path} is a folder, so point WORDBOT_DATABASE at a file within it."
        )
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir():
        raise UnusableDatabase(f"{folder} is not a folder, so change WORDBOT_DATABASE.")
    for needed in filter(Path.exists, [folder, *files_of(path)]):
        if not os.access(needed, os.R_OK | os.W_OK):
            raise UnusableDatabase(
                f"This user cannot write to {needed}, so fix its owner or change WORDBOT_DATABASE."
            )
    free = shutil.disk_usage(folder).free
    low = f"Only {free // 2**20} MB is free in {folder}. Make some room."
    Shelf(path).require_database()
    if exists := path.exists():
        await verify(path)
    state = "passes the integrity check" if exists else "will be created at the first start"
    return Checkup(exists, f"{path.absolute()} {state}.", low if free < _LOW_SPACE else None)
