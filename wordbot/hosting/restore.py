"""`wordbot restore`: what it may be given, and what it tells the host."""

import os
import sqlite3
from pathlib import Path

from wordbot.config import Settings
from wordbot.database.location import DatabaseUrl
from wordbot.database.sqlite import restore as sqlite
from wordbot.database.sqlite.backup import backups_folder, files_of
from wordbot.database.sqlite.opening import check_sqlite_version
from wordbot.hosting.errors import HostError
from wordbot.hosting.interrupting import run_interruptibly


def restore(settings: Settings, file: str) -> str:
    """`file` is as it was typed. Gives what to tell the host."""
    database = settings.location
    if isinstance(database, DatabaseUrl):
        raise HostError(
            f"{database} is on PostgreSQL, so nothing was changed. Stop the bot, create a new, "
            "empty database, run `pg_restore --single-transaction --no-owner --no-privileges "
            "--dbname=NEW_URL FILE`, and set WORDBOT_DATABASE_URL to NEW_URL, as in "
            "docs/hosts/postgresql.md#backups."
        )
    check_sqlite_version()
    try:
        backup = Path(file).expanduser()
        _require_a_backup(backup, database)
        aside = run_interruptibly(sqlite.restore(database, backup))
    except KeyboardInterrupt:
        raise HostError(
            "The restore was interrupted, and may not have happened. Nothing is lost, so run it "
            "again to be sure."
        ) from None
    except (OSError, RuntimeError, sqlite3.Error) as error:
        raise HostError(
            f"Cannot restore {file} to {database} ({error}), so check permissions and free space, "
            "and run this again."
        ) from None
    lines = [f"Restored {database.absolute()} from {backup}."]
    if aside:
        lines.append(f"The database that was there is now {aside}.")
    else:
        lines.append("There was no database there. Check that this is the one that the bot uses.")
    if aside and settings.backups:
        lines.append("That expires with the daily backups, so move it elsewhere to keep it.")
    return "\n".join(lines)


def _require_a_backup(backup: Path, database: Path) -> None:
    if not backup.is_file():
        raise HostError(
            f"There is no file at {backup}, so name a backup, such as one of those in "
            f"{backups_folder(database)}{os.sep}."
        )
    if any(file.exists() and file.samefile(backup) for file in files_of(database)):
        raise HostError(f"{backup} is the live database, so name a backup of it.")
    if not os.access(backup, os.R_OK):
        raise HostError(f"This user cannot read {backup}, so fix its owner or its permissions.")
