"""A pool of connections, any of which reads or writes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import cast

import asyncpg
from sqlalchemy import Executable
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from wordbot.database.driver import Driver, Parameters, Result, Rows, Work, fetch, unwrapped
from wordbot.database.errors import Conflict, InDoubt, StorageError
from wordbot.database.postgres.failures import ANSWER_SECONDS, ConnectionLost, translated
from wordbot.database.postgres.locks import Lock
from wordbot.database.postgres.session import Link, PostgresSession

_SCOPES = 2**31 - 1
"""Ids are folded into a lock's 32 bits. Two that collide merely take turns."""
_CLOSING_SECONDS = 1
_CROWDED_SECONDS = 0.05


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
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=connect,
            isolation_level="AUTOCOMMIT",  # a transaction begins in one trip with its locks
            pool_size=size,
            max_overflow=0,
            pool_use_lifo=True,
            hide_parameters=True,
        )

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
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.engine.dispose()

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
            connection, link = await self._acquire()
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
            await _release(connection, link)

    async def _acquire(self) -> tuple[AsyncConnection, Link]:
        if not self.session.may_act:
            raise ConnectionLost("this process has lost its hold on its shards")
        async with translated():
            while True:
                try:
                    with unwrapped():
                        connection = await self.engine.connect()
                except asyncpg.TooManyConnectionsError:
                    # Where the server allows fewer than the pool would open, one will soon be free.
                    await asyncio.sleep(_CROWDED_SECONDS)
                    continue
                link = await link_of(connection)
                losses = self.session.losses
                if connection.info.setdefault("losses", losses) != losses:
                    link.terminate()  # it may have been cut too, without a word from the other end
                if not link.is_closed():
                    return connection, link
                await _release(connection, link)


async def link_of(connection: AsyncConnection) -> Link:
    return cast(Link, (await connection.get_raw_connection()).driver_connection)


async def _release(connection: AsyncConnection, link: Link) -> None:
    if link.is_closed():
        await connection.invalidate()
    await connection.close()


@asynccontextmanager
async def _committing() -> AsyncIterator[None]:
    try:
        async with translated():
            yield
    except ConnectionLost as error:
        raise InDoubt(str(error)) from None
