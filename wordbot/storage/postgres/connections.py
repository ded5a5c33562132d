"""A pool of connections, any of which reads or writes."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, TypeAlias, cast

import asyncpg

from wordbot.storage.driver import Parameters, Result, Row, Transaction, Work
from wordbot.storage.errors import Conflict, InDoubt, StorageError
from wordbot.storage.postgres.dialect import bind, numbered
from wordbot.storage.postgres.failures import ConnectionLost, translated
from wordbot.storage.postgres.locks import Lock
from wordbot.storage.postgres.session import PostgresSession

if TYPE_CHECKING:
    Pooled: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]

_SCOPES = 2**31 - 1
"""Ids are folded into a lock's 32 bits. Two that collide merely take turns."""
_CLOSING_SECONDS = 1
_CROWDED_SECONDS = 0.05


class _Statements:
    def __init__(self, connection: "Pooled") -> None:
        self._connection = connection

    async def execute_fetchall(self, query: str, parameters: Parameters = ()) -> list[Row]:
        text, *arguments = bind(query, parameters)
        async with translated():
            return cast(list[Row], await self._connection.fetch(str(text), *arguments))

    execute = execute_fetchall

    async def executemany(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        async with translated():
            await self._connection.executemany(numbered(statement), rows)

    async def run(self, script: str) -> None:
        async with translated():
            await self._connection.execute(script)


class PostgresPool:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", session: PostgresSession) -> None:
        self._pool = pool
        self._session = session
        self._losses_seen = 0

    async def read(self, query: str, parameters: Parameters) -> list[Row]:
        async with self._connection() as statements:
            return await statements.execute_fetchall(query, parameters)

    look_up = read

    async def write(
        self, statement: str, parameters: Parameters, durable: bool, brief: bool
    ) -> list[Row]:
        """Always durable, since asking for less would cost more round trips than it saved."""
        async with self._connection() as statements, _committing():
            return await statements.execute_fetchall(statement, parameters)

    @asynccontextmanager
    async def transaction(self, scope: int | None) -> AsyncIterator[Transaction]:
        locks = (
            f"pg_advisory_xact_lock({Lock.TRANSACTIONS}, 0)"
            if scope is None
            else f"pg_advisory_xact_lock_shared({Lock.TRANSACTIONS}, 0),"
            f" pg_advisory_xact_lock({Lock.SCOPE}, {scope % _SCOPES})"
        )
        async with self._connection() as statements:
            try:
                await statements.run(f"BEGIN; SELECT {locks}")
                yield statements
            except Exception as error:
                if not isinstance(error, ConnectionLost):
                    await statements.run("ROLLBACK")
                raise
            async with _committing():
                await statements.run("COMMIT")

    async def transact(self, work: Work[Result], scope: int | None) -> Result:
        async with self.transaction(scope) as transaction:
            return await work(transaction)

    async def empty_log(self) -> bool:
        """The server clears deleted rows in its own time."""
        return True

    async def close(self) -> None:
        with suppress(TimeoutError):  # being cancelled makes it drop them all
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self._pool.close()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[_Statements]:
        try:
            connection = await self._acquire()
        except StorageError:
            self._session.report_loss()
            raise
        name = connection.get_settings().application_name
        try:
            yield _Statements(connection)
        except BaseException as error:
            is_lost = isinstance(error, ConnectionLost | InDoubt)
            if is_lost:
                self._session.abandoned.add(name)
                self._session.report_loss()
            if is_lost or not isinstance(error, StorageError | Conflict):
                # Its statement may still be running, and releasing it would wait for the server.
                with suppress(asyncpg.InterfaceError):  # the pool has taken it back already
                    connection.terminate()
            raise
        finally:
            await self._pool.release(connection)

    async def _acquire(self) -> "Pooled":
        if self._losses_seen != self._session.losses:
            # The rest may have been cut too, without a word from the other end.
            self._losses_seen = self._session.losses
            await self._pool.expire_connections()
        if not self._session.may_act:
            raise ConnectionLost("this process has lost its hold on its shards")
        async with translated():
            while True:
                # Where the server allows fewer than the pool would open, one will soon be free.
                with suppress(asyncpg.TooManyConnectionsError):
                    return await self._pool.acquire()
                await asyncio.sleep(_CROWDED_SECONDS)


@asynccontextmanager
async def _committing() -> AsyncIterator[None]:
    try:
        yield
    except ConnectionLost as error:
        raise InDoubt(str(error)) from None
