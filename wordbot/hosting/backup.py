"""`wordbot backup`: where the copy goes, and what it must never replace."""

import os
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from wordbot.database.location import DatabaseUrl, Location
from wordbot.database.sqlite.backup import back_up, backups_folder, dated_name, files_of
from wordbot.hosting.errors import HostError
from wordbot.hosting.interrupting import run_interruptibly


def backup(database: Location, destination: str | None, *, overwrite: bool) -> Path:
    """`destination` is a file or a folder, as it was typed. Returns the file written."""
    if isinstance(database, DatabaseUrl):
        raise HostError(
            f"{database} is on PostgreSQL, so back it up with `pg_dump --format=custom "
            "--file=NEW_FILE URL`, which is safe while the bot runs. "
            "docs/hosts/postgresql.md#backups also says how to restore it into a new database "
            "with `pg_restore`."
        )
    target = Path(destination) if destination else backups_folder(database)
    try:
        target = target.expanduser()
        if not destination or destination.endswith(("/", os.sep)) or target.is_dir():
            target = dated_name(target, database.stem, datetime.now(UTC))
        _protect(target, database, overwrite)
        run_interruptibly(back_up(database, target, overwrite=overwrite))
    except (OSError, RuntimeError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise HostError(
            f"Cannot write {target} ({reason}), so check the path, its permissions and free space."
        ) from None
    return target


def _protect(target: Path, database: Path, overwrite: bool) -> None:
    if any(_is_same(target, file) for file in files_of(database)):
        raise HostError(f"{target} is part of the live database, so choose another name.")
    if any(file.exists() for file in files_of(target)[1:]):
        raise HostError(f"{target} is a database that may be in use, so choose another name.")
    if target.exists() and not target.is_file():
        raise HostError(f"{target} is not an ordinary file, so choose another name.")
    if target.exists() and not overwrite:
        raise HostError(f"{target} already exists, so choose another name or add --overwrite.")


def _is_same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other
