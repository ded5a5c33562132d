"""Checking and copying a database that may be in use, without changing it."""

import os
import tempfile
from pathlib import Path

import aiosqlite

from wordbot.storage.errors import UnusableDatabase
from wordbot.storage.sqlite import migrate
from wordbot.storage.sqlite.opening import connect_to_inspect, explained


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
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wordbot-", dir=destination.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)  # it holds the secrets of live games
        async with connect_to_inspect(path) as source, aiosqlite.connect(draft) as copy:
            await source.backup(copy)
            # One file, which can be read without leaving others beside it.
            await copy.executescript("PRAGMA journal_mode = DELETE")
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        destination.touch(exist_ok=overwrite)
        draft.replace(destination)


def files_of(path: Path) -> list[Path]:
    """The database, then the files that SQLite may keep beside it."""
    return [Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def _require(path: Path) -> None:
    if not path.exists():
        raise UnusableDatabase(
            f"There is no database at {path}, so run this in the bot's folder or set "
            "WORDBOT_DATABASE."
        )
