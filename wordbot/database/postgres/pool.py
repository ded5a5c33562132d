"""Connections that stay open between uses.

SQLAlchemy's pool builds a `Connection` for each use and takes it apart again, which costs about as
much as the statement.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple, cast

import asyncpg
from sqlalchemy import NullPool
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from wordbot.database.driver import unwrapped
from wordbot.database.postgres.session import Link, PostgresSession

_CROWDED_SECONDS = 0.05


class Pooled(NamedTuple):
    connection: AsyncConnection
    link: Link
    losses: int
    """The session's count when it was opened."""


class Pool:
    def __init__(
        self, connect: Callable[[], Awaitable[Link]], session: PostgresSession, size: int
    ) -> None:
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=connect,
            isolation_level="AUTOCOMMIT",  # a transaction begins in one trip with its locks
            poolclass=NullPool,
            hide_parameters=True,
        )
        self.idle: list[Pooled] = []
        self._session = session
        self._room = asyncio.Semaphore(size)
        self._is_closed = False

    async def take(self) -> Pooled:
        await self._room.acquire()
        try:
            while True:
                if not (pooled := self.idle.pop() if self.idle else await self._open()):
                    # Where the server allows fewer than the pool would open, one will soon be free.
                    await asyncio.sleep(_CROWDED_SECONDS)
                elif pooled.losses == self._session.losses and not pooled.link.is_closed():
                    return pooled
                else:  # it may have been cut too, without a word from the other end
                    await _drop(pooled)
        except BaseException:
            self._room.release()
            raise

    async def give_back(self, pooled: Pooled) -> None:
        try:
            if self._is_closed or pooled.link.is_closed():
                await _drop(pooled)
            else:
                self.idle.append(pooled)
        finally:
            self._room.release()

    async def close(self) -> None:
        """Any that are in use close as they come back."""
        self._is_closed = True
        while self.idle:
            await _drop(self.idle.pop())

    async def _open(self) -> Pooled | None:
        try:
            with unwrapped():
                connection = await self.engine.connect()
        except asyncpg.TooManyConnectionsError:
            return None
        return Pooled(connection, await link_of(connection), self._session.losses)


async def link_of(connection: AsyncConnection) -> Link:
    return cast(Link, (await connection.get_raw_connection()).driver_connection)


async def _drop(pooled: Pooled) -> None:
    """Without waiting for a server that may never answer."""
    pooled.link.terminate()
    await pooled.connection.invalidate()
    await pooled.connection.close()
