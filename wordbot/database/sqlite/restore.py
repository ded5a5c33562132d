"""Putting a backup in the database's place. A kill at any moment leaves one or the other, whole."""

import os
import shutil
import sqlite3
import stat
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from wordbot.database.errors import UnusableDatabase
from wordbot.database.migrate import refuse_newer
from wordbot.database.sqlite import migrate
from wordbot.database.sqlite.backup import files_of, snapshot
from wordbot.database.sqlite.drafts import draft_in, publish
from wordbot.database.sqlite.inspecting import connect_to_inspect, is_open_elsewhere
from wordbot.database.sqlite.locks import claims_on, gate
from wordbot.database.sqlite.shelf import Occasion, Shelf


async def restore(path: Path, backup: Path) -> Path | None:
    """Gives where any database that was there has been set aside.

    Raises `UnusableDatabase`, `OSError` or `sqlite3.Error`.
    """
    database, *beside = files_of(path)
    async with gate(database):
        if claims_on(database):
            raise UnusableDatabase(
                f"A bot is running on {path}, so nothing was changed. Stop every wordbot process, "
                "and run this again."
            )
        with draft_in(database.parent) as draft:
            await _copy_and_check(backup, draft)
            aside = None
            if database.exists():
                aside = await _set_aside(path)
                _copy_access(database, draft)
            # SQLite would apply an old log to the new file. A sound database has none by now.
            for file in beside:
                file.unlink(missing_ok=True)
            publish(draft, database)
    return aside


async def _copy_and_check(backup: Path, draft: Path) -> None:
    """The copy is what is checked, since that is what will be used."""
    try:
        await snapshot(backup, draft)
        async with connect_to_inspect(draft) as copy:
            if version := not await migrate.is_foreign(copy) and await migrate.format_of(copy):
                refuse_newer(backup, version)
                if await migrate.is_intact(copy, thorough=True):
                    return
    except sqlite3.OperationalError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        pass
    raise UnusableDatabase(
        f"{backup} is damaged, or is not a backup of wordbot's SQLite database, so nothing was "
        "changed. Choose another."
    )


async def _set_aside(path: Path) -> Path:
    """Byte for byte, since it may be corrupt or from a newer release."""
    with suppress(sqlite3.Error, UnicodeDecodeError):
        async with connect_to_inspect(path) as current:
            if await migrate.is_foreign(current):
                raise migrate.foreign(path)
    if await is_open_elsewhere(path):
        raise UnusableDatabase(
            f"A bot or another program has {path} open, so nothing was changed. Stop it, and run "
            "this again."
        )
    aside = Shelf(path).new_name(Occasion.RESTORE, datetime.now(UTC))
    for file, destination in zip(files_of(path), files_of(aside), strict=True):
        if file.exists() and not file.name.endswith("-shm"):  # SQLite rebuilds that index
            with draft_in(destination.parent) as draft:
                shutil.copyfile(file, draft)
                publish(draft, destination)
    return aside


def _copy_access(database: Path, draft: Path) -> None:
    """So that the bot can still open it after a restore by root."""
    old = database.stat()
    with suppress(OSError):  # only root may give a file away
        draft.chmod(stat.S_IMODE(old.st_mode) | 0o600)
        if sys.platform != "win32":
            os.chown(draft, old.st_uid, old.st_gid)
