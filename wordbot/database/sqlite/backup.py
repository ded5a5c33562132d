"""Checking and copying a database that may be in use, without changing it."""

import asyncio
import errno
import itertools
import os
from datetime import UTC, datetime
from pathlib import Path

import aiosqlite

from wordbot.database.errors import UnusableDatabase
from wordbot.database.sqlite import migrate
from wordbot.database.sqlite.drafts import draft_in, publish
from wordbot.database.sqlite.inspecting import connect_to_inspect, explained

STAMP = "%Y%m%d-%H%M%S"


async def verify(path: Path) -> None:
    """Read every page. Raises `UnusableDatabase`."""
    with explained(path):
        _require(path)
        async with connect_to_inspect(path) as database:
            await migrate.check(database, path, thorough=True)


async def back_up(path: Path, destination: Path, *, overwrite: bool = False) -> None:
    """Verify the database and copy it as of one moment. The copy appears whole, or not at all.

    Raises `UnusableDatabase` for a fault in the source, and `OSError` or `sqlite3.Error` for one
    in writing the copy.
    """
    await verify(path)
    with draft_in(destination.parent) as draft:
        await snapshot(path, draft)
        if destination.exists() and not overwrite:
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), destination)
        await asyncio.to_thread(publish, draft, destination)


async def snapshot(path: Path, draft: Path) -> None:
    async with connect_to_inspect(path) as source, aiosqlite.connect(draft) as copy:
        await source.backup(copy)
        # One file, which can be read without leaving others beside it.
        await copy.executescript("PRAGMA journal_mode = DELETE")


def backups_folder(path: Path) -> Path:
    return path.parent / "backups"


def dated_name(folder: Path, start: str, now: datetime) -> Path:
    """One that no file there has."""
    stem = f"{start}-{now.astimezone(UTC):{STAMP}}"
    names = (f"{stem}.db" if nth == 1 else f"{stem}_{nth}.db" for nth in itertools.count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def files_of(path: Path) -> list[Path]:
    """The database, then the files that SQLite may keep beside it."""
    return [Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def _require(path: Path) -> None:
    if not path.exists():
        raise UnusableDatabase(
            f"There is no database at {path}, so run this in the bot's folder or set "
            "WORDBOT_DATABASE."
        )
