"""The SQLite file, with one connection that writes and others that read."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import aiosqlite

from wordbot.storage import migrate
from wordbot.storage.errors import Conflict, StorageError, UnusableDatabase

Parameters = Sequence[object] | Mapping[str, object]
Transaction = aiosqlite.Connection
Result = TypeVar("Result")
_Outcome = list[sqlite3.Row] | Exception

_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_LOCK_WAIT_SECONDS = 1.5
_MIGRATION_WAIT_SECONDS = 30


@dataclass(frozen=True)
class _Write:
    statement: str
    parameters: Parameters
    durable: bool
    outcome: asyncio.Future[_Outcome]

    def run(self, connection: sqlite3.Connection) -> list[sqlite3.Row]:
        return connection.execute(self.statement, self.parameters).fetchall()


class _Writer(aiosqlite.Connection):
    """aiosqlite has no public way to run several statements in one trip to its thread, or none."""

    is_inline = False
    """Whether statements run at once, on the caller's thread."""

    async def run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        return cast(Result, await self._execute(work, self._conn))

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if self.is_inline:
            return fn(*args, **kwargs)
        return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]


class Database:
    def __init__(
        self,
        writer: _Writer,
        reader: aiosqlite.Connection,
        inline: sqlite3.Connection | None = None,
    ) -> None:
        self._inline = inline
        self._writer = writer
        # Reads neither wait for a transaction nor see what it has yet to commit.
        self._reader = reader
        writer.row_factory = reader.row_factory = sqlite3.Row
        # A connection has one transaction, so whoever commits would commit everyone's writes.
        self._writing = asyncio.Lock()
        self._pending: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._is_durable = True
        """Read and changed on the writer's thread alone."""

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Create, check and migrate as needed. Raises `UnusableDatabase`."""
        check_sqlite_version()
        # At the debug level it logs every statement's parameters, secrets included.
        logging.getLogger("aiosqlite").setLevel(logging.INFO)
        async with AsyncExitStack() as on_failure:
            with opening(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                # When aiosqlite fails to connect, its thread may print a traceback of its own.
                sqlite3.connect(path).close()
                async with connect_to_inspect(path) as inspector:
                    await migrate.check(inspector, path)
                connect = partial(
                    sqlite3.connect, path, isolation_level=None, check_same_thread=False
                )
                writer = _Writer(connect, iter_chunk_size=64)
                await on_failure.enter_async_context(writer)
                await writer.executescript(
                    f"PRAGMA busy_timeout = {_MIGRATION_WAIT_SECONDS * 1000};"
                    "PRAGMA synchronous = FULL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
                await _enable_write_ahead_log(writer)
                await migrate.migrate(writer)
                await writer.executescript(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000:.0f}")
                reader = await on_failure.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                inline = sqlite3.connect(path, _LOCK_WAIT_SECONDS, isolation_level=None)
                inline.row_factory = sqlite3.Row
            on_failure.pop_all()
        return cls(writer, reader, inline)

    async def close(self) -> None:
        if inline := self._inline:
            self._inline = None
            inline.close()
        await self._reader.close()
        async with self._writing:
            await self._writer.close()

    async def read(self, query: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with _translated():
            return list(await self._reader.execute_fetchall(query, parameters))

    async def look_up(self, query: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """`read`, for a few rows by their keys, which takes less time than reaching a thread."""
        if self._inline is None:
            return await self.read(query, parameters)
        with _translated():
            return self._inline.execute(query, parameters).fetchall()

    async def write(
        self, statement: str, parameters: Parameters = (), *, durable: bool = True
    ) -> list[sqlite3.Row]:
        """One statement, which succeeds or fails by itself. Gives the rows of any RETURNING clause.

        It is on disk when this returns, unless it is not `durable`: then it outlives the process,
        but a power cut may take it.
        """
        write = _Write(statement, parameters, durable, asyncio.get_running_loop().create_future())
        self._pending.append(write)
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush(), name="writing")
        outcome = await write.outcome
        with _translated():
            if isinstance(outcome, Exception):
                raise outcome
        return outcome

    @asynccontextmanager
    async def transaction(self, *, brief: bool = False) -> AsyncIterator[Transaction]:
        """A `brief` one touches a few rows by their keys, so its statements run as `look_up`'s do.

        Every other write waits for it, and would wait for a trip to the thread for each statement.
        """
        async with self._writing:
            with _translated():
                try:
                    await self._writer.run(self._begin)
                    self._writer.is_inline = brief
                    try:
                        yield self._writer
                    finally:
                        self._writer.is_inline = False
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def empty_log(self) -> bool:
        """Clear old pages from the write-ahead log. False, at once, if a reader needs them."""
        async with self._writing:
            with _translated():
                ((patience,),) = await self._writer.execute_fetchall("PRAGMA busy_timeout")
                await self._writer.execute_fetchall("PRAGMA busy_timeout = 20")
                try:
                    (row,) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {patience:d}")
        return not row["busy"]

    async def _flush(self) -> None:
        """All the writes that are waiting share one trip to the thread, and one to the disk."""
        while self._pending:
            async with self._writing:
                batch = [write for write in self._pending if not write.outcome.cancelled()]
                self._pending = []
                try:
                    outcomes = await self._writer.run(partial(self._write_all, batch))
                except Exception as error:  # the file is locked or closed
                    outcomes = [error] * len(batch)
            for write, outcome in zip(batch, outcomes, strict=True):
                if not write.outcome.cancelled():
                    write.outcome.set_result(outcome)

    def _write_all(self, batch: Sequence[_Write], connection: sqlite3.Connection) -> list[_Outcome]:
        if len(batch) > 1:
            self._begin(connection, durable=any(write.durable for write in batch))
            with suppress(Exception), connection:  # which commits, or else takes them all back
                return [write.run(connection) for write in batch]
        return [self._write_alone(write, connection) for write in batch]

    def _write_alone(self, write: _Write, connection: sqlite3.Connection) -> _Outcome:
        try:
            self._set_durable(connection, write.durable)
            return write.run(connection)
        except Exception as error:
            return error

    def _begin(self, connection: sqlite3.Connection, *, durable: bool = True) -> None:
        self._set_durable(connection, durable)
        connection.execute("BEGIN IMMEDIATE")

    def _set_durable(self, connection: sqlite3.Connection, durable: bool) -> None:
        if durable != self._is_durable:
            connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._is_durable = durable


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, so install one with SQLite {needed} "
            "or later."
        )


async def _enable_write_ahead_log(connection: aiosqlite.Connection) -> None:
    # The switch asks for the write lock while it holds a read lock. Waiting could then deadlock,
    # so SQLite ignores `busy_timeout` and fails at once if another process is switching too.
    deadline = time.monotonic() + _MIGRATION_WAIT_SECONDS
    while True:
        try:
            await connection.executescript("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.01)


def connect_to_inspect(path: Path) -> aiosqlite.Connection:
    # On closing, a connection that may write folds a crash's leftover log into the file. One that
    # may not leaves an empty log behind where there was none.
    mode = "ro" if path.exists() and Path(f"{path.resolve()}-wal").exists() else "rwc"
    return aiosqlite.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn a failure to open `path` into advice for the host."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise UnusableDatabase(
            f"The database {path} cannot be used ({error}), so check its folder's permissions and "
            "free space, and that no other program has it locked."
        ) from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # a message may quote the damage
        raise migrate.corrupt(path) from error


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        raise StorageError(str(error)) from error
