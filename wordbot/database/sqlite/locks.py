"""Hidden lock files beside the database. The system frees a lock when its process ends."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from wordbot.database.driver import Session
from wordbot.database.shards import Shards
from wordbot.database.sqlite.inspecting import explained

_POLL_SECONDS = 0.02


def try_lock(file: Path, held: ExitStack) -> bool:
    """Keep it until `held` closes, and then delete its file. False if another has it."""
    lock = FileLock(file, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False

    def release() -> None:
        # Deleted while it is held, so that it is never one that another process has since locked.
        with suppress(OSError):
            file.unlink()
        lock.release()

    held.callback(release)
    return True


def is_locked(file: Path) -> bool:
    with ExitStack() as held:
        return not try_lock(file, held)


@asynccontextmanager
async def gate(database: Path) -> AsyncIterator[None]:
    """One process at a time opens, upgrades, claims or replaces a database."""
    with ExitStack() as held:
        while not try_lock(_lock_file(database, "lock"), held):
            await asyncio.sleep(_POLL_SECONDS)
        yield


def claims_on(database: Path) -> set[Path]:
    """The locks that processes hold on its shards. Only true within the `gate`."""
    start = _lock_file(database, "shard-")
    files = (file for file in start.parent.iterdir() if file.name.startswith(start.name))
    return set(filter(is_locked, files))


class FileSession(Session):
    def __init__(self, database: Path) -> None:
        super().__init__()
        self._database = database.resolve()
        self._held = ExitStack()

    async def claim(self, shards: Shards) -> bool:
        """Shards out of a different count overlap these, so they exclude them too."""
        count, ids = (shards.count, shards.ids) if shards.ids else (1, (0,))
        files = {n: _lock_file(self._database, f"shard-{n}-of-{count}") for n in range(count)}
        with explained(self._database):
            async with gate(self._database):
                self._held.close()
                is_only_count = claims_on(self._database) <= set(files.values())
                if is_only_count and all(try_lock(files[shard], self._held) for shard in ids):
                    return True
                self._held.close()
                return False

    async def close(self) -> None:
        self._held.close()


def _lock_file(database: Path, name: str) -> Path:
    """The same by whatever link the database is reached."""
    real = database.resolve()
    return real.with_name(f".{real.name}.{name}")
