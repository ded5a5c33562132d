"""Reading and writing, on any connection of the pool."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from sqlalchemy import Executable
from sqlalchemy.ext.asyncio import AsyncConnection

from wordbot.database.driver import Driver, Parameters, Result, Rows, Work, fetch
from wordbot.database.errors import Conflict, InDoubt, StorageError
from wordbot.database.postgres.failures import ANSWER_SECONDS, ConnectionLost, translated
from wordbot.database.postgres.locks import Lock
from wordbot.database.postgres.pool import Pool
from wordbot.database.postgres.session import Link, PostgresSession

_SCOPES = 2**31 - 1
"""Ids are folded into a lock's 32 bits. Two that collide merely take turns."""


class PostgresDriver(Driver):
    name = "postgresql"
    now = "SELECT extract(epoch FROM clock_timestamp())::float8"
    last_id = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, 'id'))"
    set_last_id = ("SELECT setval(pg_get_serial_sequence(:table, 'id'), :id)",)
    session: PostgresSession

    def __init__(
        self, connect: Callable[[], Awaitable[Link]], session: PostgresSession, size: int
    ) -> None:
        self.session = session
        self.pool = Pool(connect, session, size)

    async def read(self, query: Executable, parameters: Parameters) -> Rows:
        async with self._connection() as (connection, _link), translated():
            return await connection.run_sync(partial(fetch, query, parameters))

    look_up = read

    async def write(
        self, statement: Executable, parameters: Parameters, durable: bool, brief: bool
    ) -> Rows:
        """Always durable, since asking for less would cost more round trips than it saved."""
        async with self._connection() as (connection, _link), _committing():
            return await connection.run_sync(partial(fetch, statement, parameters))

    async def transact(
        self, work: Work[Result], scope: int | None, durable: bool, brief: bool
    ) -> Result:
        async with self._transaction(scope, ANSWER_SECONDS) as connection:
            return await connection.run_sync(work)

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[AsyncConnection]:
        async with self._transaction(None, None) as connection:
            yield connection

    async def empty_log(self) -> bool:
        """The server clears deleted rows in its own time."""
        return True

    async def close(self) -> None:
        await self.pool.close()

    @asynccontextmanager
    async def _transaction(
        self, scope: int | None, seconds: float | None
    ) -> AsyncIterator[AsyncConnection]:
        locks = (
            f"pg_advisory_xact_lock({Lock.TRANSACTIONS}, 0)"
            if scope is None
            else f"pg_advisory_xact_lock_shared({Lock.TRANSACTIONS}, 0),"
            f" pg_advisory_xact_lock({Lock.SCOPE}, {scope % _SCOPES})"
        )
        async with self._connection() as (connection, link):
            try:
                async with translated(seconds):
                    await link.execute(f"BEGIN; SELECT {locks}")
                    yield connection
            except Exception as error:
                if not isinstance(error, ConnectionLost):
                    async with translated():
                        await link.execute("ROLLBACK")
                raise
            async with _committing():
                await link.execute("COMMIT")

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[tuple[AsyncConnection, Link]]:
        try:
            if not self.session.may_act:
                raise ConnectionLost("this process has lost its hold on its shards")
            async with translated():
                connection, link, _losses = pooled = await self.pool.take()
        except StorageError:
            self.session.report_loss()
            raise
        name = link.get_settings().application_name
        try:
            yield connection, link
        except BaseException as error:
            is_lost = isinstance(error, ConnectionLost | InDoubt)
            if is_lost:
                self.session.abandoned.add(name)
                self.session.report_loss()
            if is_lost or not isinstance(error, StorageError | Conflict):
                link.terminate()  # its statement may still be running
            raise
        finally:
            await self.pool.give_back(pooled)


@asynccontextmanager
async def _committing() -> AsyncIterator[None]:
    try:
        async with translated():
            yield
    except ConnectionLost as error:
        raise InDoubt(str(error)) from None
