"""One connection that writes, and two that read.

Brief statements run on the event loop's thread, and only a durable commit on the writer's. A
thread must win back the interpreter's lock several times a statement, which a busy loop makes slow.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import cast

from sqlalchemy import Connection, Executable
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from wordbot.database.driver import (
    Driver,
    Parameters,
    Result,
    Rows,
    Session,
    Work,
    fetch,
    unwrapped,
)
from wordbot.database.errors import Conflict, StorageError, WriteRefused

_Outcome = object | Exception

WRITER_PRAGMAS = (
    "PRAGMA synchronous = FULL",
    "PRAGMA foreign_keys = ON",
    "PRAGMA secure_delete = ON",
)
_WRITES_A_COMMIT = 12
"""With no limit, a crowd would move as one, and leave the loop idle whenever the disk was busy."""
_CHECKPOINT_PAGES = 1000  # SQLite's default
_REFUSALS = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")
"""How the names begin of errors that are no fault of the statement."""


@dataclass(frozen=True)
class _Write:
    work: Work[object]
    durable: bool
    brief: bool
    outcome: asyncio.Future[_Outcome] = field(default_factory=asyncio.Future)


class SqliteDriver(Driver):
    name = "sqlite"
    now = "SELECT (julianday('now') - julianday('1970-01-01')) * 86400"
    last_id = "SELECT max(seq) FROM sqlite_sequence WHERE name = :table"
    set_last_id = (
        "DELETE FROM sqlite_sequence WHERE name = :table",
        "INSERT INTO sqlite_sequence VALUES (:table, :id)",
    )

    def __init__(
        self,
        writer: Connection,
        inline: Connection,
        threaded: Connection,
        unpooled: AsyncEngine,
        session: Session,
    ) -> None:
        self.session = session
        self._writer, self._inline, self._threaded = writer, inline, threaded
        self._unpooled = unpooled
        self._file = cast(sqlite3.Connection, writer.connection.driver_connection)
        self._write_thread = ThreadPoolExecutor(1, "wordbot-writer")
        self._read_thread = ThreadPoolExecutor(1, "wordbot-reader")
        self._is_closed = False
        self._pending: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        """A connection has one transaction, so whoever commits would commit everyone's writes."""
        self._is_durable = True
        ((self._busy_timeout,),) = self._file.execute("PRAGMA busy_timeout")
        self.patience: int = self._busy_timeout
        """Milliseconds for which a write waits for another process's."""

    async def read(self, query: Executable, parameters: Parameters) -> Rows:
        """In one trip to the thread, where aiosqlite would make four."""
        if self._is_closed:
            raise StorageError("The database is closed.")
        with _translated():
            return await _on(self._read_thread, partial(fetch, query, parameters, self._threaded))

    async def look_up(self, query: Executable, parameters: Parameters) -> Rows:
        with _translated():
            return fetch(query, parameters, self._inline)

    async def write(
        self, statement: Executable, parameters: Parameters, durable: bool, brief: bool
    ) -> Rows:
        return await self.transact(partial(fetch, statement, parameters), None, durable, brief)

    async def transact(
        self, work: Work[Result], scope: int | None, durable: bool, brief: bool
    ) -> Result:
        """Every other write waits for it, whatever its scope."""
        self._pending.append(write := _Write(work, durable, brief))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush(), name="writing")
        outcome = await write.outcome
        with _translated():
            if isinstance(outcome, Exception):
                raise outcome
        return cast(Result, outcome)

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[AsyncConnection]:
        with _translated():
            # Closing the connection takes back whatever is not committed.
            async with self._writing, self._unpooled.connect() as connection:
                for statement in (*WRITER_PRAGMAS, "BEGIN IMMEDIATE"):
                    await connection.exec_driver_sql(statement)
                yield connection
                await connection.exec_driver_sql("COMMIT")

    async def empty_log(self) -> bool:
        """Clear old pages from the write-ahead log. False, at once, if a reader needs them."""

        def checkpoint() -> bool:
            self._wait_for_locks(milliseconds=20)
            ((is_busy, *_pages),) = self._file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not is_busy

        async def in_turn() -> bool:
            async with self._writing:
                with _translated():
                    return await _on(self._write_thread, checkpoint)

        return await asyncio.shield(in_turn())  # the lock must outlast the thread's work

    async def close(self) -> None:
        async with self._writing:
            self._is_closed = True
            if not self._writer.closed:
                self._inline.close()
                await _on(self._read_thread, self._threaded.close)
                await _on(self._write_thread, self._writer.close)
                self._read_thread.shutdown()
                self._write_thread.shutdown()

    async def _flush(self) -> None:
        """Writes that are waiting share one trip to the thread, and one to the disk."""
        while self._pending:
            async with self._writing:
                waiting, self._pending = self._pending, []
                try:
                    for batch in _batches(waiting):
                        _answer(batch, await self._write_batch(batch))
                except Exception as error:  # the file is locked or closed, for the rest too
                    _answer(waiting, [error] * len(waiting))

    async def _write_batch(self, batch: Sequence[_Write]) -> Sequence[_Outcome]:
        if all(write.brief for write in batch) and self._begin_at_once(batch):
            with suppress(Exception):  # one write may be to blame, which the thread finds out
                results = [write.work(self._writer) for write in batch]
                if self._is_durable:
                    await _on(self._write_thread, self._file.commit)
                else:  # it does not wait for the disk
                    self._file.commit()
                return results
            self._file.rollback()
        return await _on(self._write_thread, partial(self._write_all, batch))

    def _write_all(self, batch: Sequence[_Write]) -> list[_Outcome]:
        self._begin(batch, self.patience)
        try:
            with self._file:  # which commits, or else takes them all back
                return [write.work(self._writer) for write in batch]
        except Exception as error:
            if len(batch) == 1:
                return [error]
        return [outcome for write in batch for outcome in self._write_alone(write)]

    def _write_alone(self, write: _Write) -> list[_Outcome]:
        """Those before it may have been committed, so its failure must not be taken for theirs."""
        try:
            return self._write_all([write])
        except sqlite3.Error as error:
            return [error]

    def _begin(self, batch: Sequence[_Write], patience: int) -> None:
        self._wait_for_locks(patience)
        if (durable := any(write.durable for write in batch)) != self._is_durable:
            self._file.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            # A checkpoint waits for the disk too, so it is left to a commit that is on the thread.
            self._file.execute(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES * durable}")
            self._is_durable = durable
        self._file.execute("BEGIN IMMEDIATE")

    def _begin_at_once(self, batch: Sequence[_Write]) -> bool:
        """False if another process is writing: only the thread may wait."""
        with suppress(sqlite3.OperationalError):
            self._begin(batch, patience=0)
        return self._file.in_transaction

    def _wait_for_locks(self, milliseconds: int) -> None:
        """How long statements are to wait for another connection's."""
        if milliseconds != self._busy_timeout:
            self._file.execute(f"PRAGMA busy_timeout = {milliseconds:d}")
            self._busy_timeout = milliseconds


async def _on(thread: ThreadPoolExecutor, call: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(thread, call)


def _batches(writes: Sequence[_Write]) -> Iterator[list[_Write]]:
    wanted = (write for write in writes if not write.outcome.cancelled())
    while batch := list(islice(wanted, _WRITES_A_COMMIT)):
        yield batch


def _answer(writes: Sequence[_Write], outcomes: Sequence[_Outcome]) -> None:
    for write, outcome in zip(writes, outcomes, strict=True):
        if not write.outcome.done():
            write.outcome.set_result(outcome)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        with unwrapped():
            yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        is_refusal = getattr(error, "sqlite_errorname", "").startswith(_REFUSALS)
        raise (WriteRefused if is_refusal else StorageError)(str(error)) from error
