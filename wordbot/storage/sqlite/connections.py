"""One connection that writes, and two that read.

Brief statements run on the event loop's thread, and only their commit on the writer's. A thread
must win back the interpreter's lock several times a statement, which a busy loop makes slow.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any, cast

import aiosqlite

from wordbot.storage.driver import Parameters, Result, Row, Transaction, Work
from wordbot.storage.errors import Conflict, StorageError, WriteRefused

_Outcome = object | Exception

_WRITES_A_COMMIT = 12
"""With no limit, a crowd would move as one, and leave the loop idle whenever the disk was busy."""
_REFUSALS = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")
"""How the names begin of errors that are no fault of the statement."""


@dataclass(frozen=True)
class _Write:
    run: Callable[[sqlite3.Connection], object]
    durable: bool = True
    brief: bool = True
    is_transaction: bool = False
    outcome: asyncio.Future[_Outcome] = field(default_factory=asyncio.Future)


class _Statements:
    """A `Transaction` that never waits, so that work written for either database runs in one go."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute_fetchall(self, query: str, parameters: Parameters = ()) -> list[Row]:
        return _fetch(query, parameters, self._connection)

    execute = execute_fetchall

    async def executemany(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self._connection.executemany(statement, rows)


class WritingConnection(aiosqlite.Connection):
    """aiosqlite has no public way to run several statements in one trip to its thread, or none."""

    is_idle = False
    """Whether its thread is known to have finished. A cancelled call may still be running there."""

    async def run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        return cast(Result, await self._execute(work, self._conn))

    def run_inline(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        return work(self._conn)

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        self.is_idle = False
        result = await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        self.is_idle = True
        return result


class SqliteReader:
    def __init__(self, threaded: aiosqlite.Connection, inline: sqlite3.Connection) -> None:
        self._threaded = threaded
        self._inline = inline
        threaded.row_factory = inline.row_factory = sqlite3.Row

    async def read(self, query: str, parameters: Parameters) -> list[Row]:
        with _translated():
            return list(await self._threaded.execute_fetchall(query, parameters))

    async def look_up(self, query: str, parameters: Parameters) -> list[Row]:
        with _translated():
            return self._inline.execute(query, parameters).fetchall()

    async def close(self) -> None:
        self._inline.close()
        await self._threaded.close()


class SqliteWriter:
    def __init__(self, writer: WritingConnection) -> None:
        self._writer = writer
        writer.row_factory = sqlite3.Row
        # A connection has one transaction, so whoever commits would commit everyone's writes.
        self._writing = asyncio.Lock()
        self._pending: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._is_durable = True
        """Read and changed only by whoever holds `_writing`."""

    async def close(self) -> None:
        async with self._writing:
            await self._writer.close()

    async def write(
        self, statement: str, parameters: Parameters, durable: bool, brief: bool
    ) -> list[Row]:
        write = _Write(partial(_fetch, statement, parameters), durable, brief)
        return cast(list[Row], await self._queue(write))

    async def transact(self, work: Work[Result], scope: int | None) -> Result:
        return cast(Result, await self._queue(_Write(partial(_run, work), is_transaction=True)))

    @asynccontextmanager
    async def transaction(self, scope: int | None) -> AsyncIterator[Transaction]:
        """Every other write waits for it, whatever its scope."""
        async with self._writing:
            with _translated():
                try:
                    await self._writer.run(self._begin)
                    yield cast(Transaction, self._writer)
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def empty_log(self) -> bool:
        """Clear old pages from the write-ahead log. False, at once, if a reader needs them."""
        async with self._writing:
            with _translated():
                return await self._writer.run(_empty_log)

    async def _queue(self, write: _Write) -> object:
        self._pending.append(write)
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush(), name="writing")
        outcome = await write.outcome
        with _translated():
            if isinstance(outcome, Exception):
                raise outcome
        return outcome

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
        is_brief = all(write.brief for write in batch)
        if is_brief and (rows := self._writer.run_inline(partial(self._stage, batch))):
            with suppress(sqlite3.Error):  # one write may be to blame, which the thread finds out
                await self._writer.run(_commit)
                return rows
        return await self._writer.run(partial(self._write_all, batch))

    def _stage(self, batch: Sequence[_Write], connection: sqlite3.Connection) -> list[object]:
        """All but the commit. Gives nothing, and leaves no trace, if any of that fails."""
        if self._begin_at_once(connection, durable=any(write.durable for write in batch)):
            with suppress(Exception):
                return [write.run(connection) for write in batch]
            connection.rollback()
        return []

    def _write_all(self, batch: Sequence[_Write], connection: sqlite3.Connection) -> list[_Outcome]:
        if len(batch) > 1:
            self._begin(connection, durable=any(write.durable for write in batch))
            with suppress(Exception), connection:  # which commits, or else takes them all back
                return [write.run(connection) for write in batch]
        return [self._write_alone(write, connection) for write in batch]

    def _write_alone(self, write: _Write, connection: sqlite3.Connection) -> _Outcome:
        try:
            if write.is_transaction:
                self._begin(connection)
                with connection:
                    return write.run(connection)
            self._set_durable(connection, write.durable)
            return write.run(connection)
        except Exception as error:
            return error

    def _begin(self, connection: sqlite3.Connection, *, durable: bool = True) -> None:
        self._set_durable(connection, durable)
        connection.execute("BEGIN IMMEDIATE")

    def _begin_at_once(self, connection: sqlite3.Connection, *, durable: bool = True) -> bool:
        """False if the thread is busy, or another process is writing: only the thread may wait."""
        if self._writer.is_idle:
            with _patience(connection, milliseconds=0), suppress(sqlite3.OperationalError):
                self._begin(connection, durable=durable)
                return True
        return False

    def _set_durable(self, connection: sqlite3.Connection, durable: bool) -> None:
        if durable != self._is_durable:
            connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._is_durable = durable


def _batches(writes: Sequence[_Write]) -> Iterator[list[_Write]]:
    wanted = (write for write in writes if not write.outcome.cancelled())
    while batch := list(islice(wanted, _WRITES_A_COMMIT)):
        yield batch


def _answer(writes: Sequence[_Write], outcomes: Sequence[_Outcome]) -> None:
    for write, outcome in zip(writes, outcomes, strict=True):
        if not write.outcome.done():
            write.outcome.set_result(outcome)


def _fetch(query: str, parameters: Parameters, connection: sqlite3.Connection) -> list[Row]:
    return connection.execute(query, parameters).fetchall()


def _run(work: Work[Result], connection: sqlite3.Connection) -> object:
    with closing(work(_Statements(connection))) as steps:
        try:
            steps.send(None)
        except StopIteration as finished:
            return finished.value
    raise RuntimeError("A brief transaction may await nothing but its own statements.")


def _commit(connection: sqlite3.Connection) -> None:
    try:
        connection.commit()
    finally:
        connection.rollback()


def _empty_log(connection: sqlite3.Connection) -> bool:
    with _patience(connection, milliseconds=20):
        (row,) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not row["busy"]


@contextmanager
def _patience(connection: sqlite3.Connection, milliseconds: int) -> Iterator[None]:
    """How long the block's statements wait for another connection's lock."""
    ((usual,),) = connection.execute("PRAGMA busy_timeout")
    connection.execute(f"PRAGMA busy_timeout = {milliseconds:d}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual:d}")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        is_refusal = getattr(error, "sqlite_errorname", "").startswith(_REFUSALS)
        raise (WriteRefused if is_refusal else StorageError)(str(error)) from error
