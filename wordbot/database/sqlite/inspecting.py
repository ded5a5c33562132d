"""Looking at a file before it is trusted, and saying why that failed."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import aiosqlite

from wordbot.database.errors import DatabaseOutOfReach
from wordbot.database.sqlite import migrate

_CLOSING_SECONDS = 3
"""How long a program that is on its way out is given to close the file."""


def connect_to_inspect(path: Path) -> aiosqlite.Connection:
    # On closing, a connection that may write folds a crash's leftover log into the file. One that
    # may not leaves an empty log behind where there was none.
    mode = "ro" if path.exists() and Path(f"{path.resolve()}-wal").exists() else "rwc"
    return aiosqlite.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)


async def is_open_elsewhere(path: Path) -> bool:
    """By SQLite's own locks, which a standby, an old release and any other program all hold.

    If it is not, any log that a crash left is folded into the file.
    """

    def try_to_lock() -> bool:
        try:
            with closing(sqlite3.connect(path, timeout=_CLOSING_SECONDS)) as connection:
                connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except (sqlite3.Error, UnicodeDecodeError) as error:
            return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        return False

    return await asyncio.to_thread(try_to_lock)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to open `path` into advice for the host."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise DatabaseOutOfReach(
            f"The database {path} cannot be used ({error}), so check its folder's permissions and "
            "free space, and that no other program has it locked."
        ) from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # a message may quote the damage
        raise migrate.corrupt(path) from error
