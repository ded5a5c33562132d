"""The connection that holds a process's advisory locks, and hears the other processes.

The server frees the locks when the connection ends. If it only falls silent, as when a machine
dies, the server ends it after `_SILENCE_SECONDS`, and the process stops acting before that.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from wordbot.database.driver import Session
from wordbot.database.errors import StorageError
from wordbot.database.postgres.failures import ConnectionLost, translated
from wordbot.database.postgres.locks import HELD, Lock
from wordbot.database.shards import Shards

if TYPE_CHECKING:
    Link: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Link = asyncpg.Connection
"""asyncpg's own connection, as against SQLAlchemy's."""

_CHANNEL = "wordbot"
_SILENCE_SECONDS = 8
_TRUST_SECONDS = 6
_ANSWER_SECONDS = 4
_HEAD_START_SECONDS = 3
"""For a shard's holder over its standby when the server comes back, which saves a takeover."""

_TAKE_SHARDS = (
    f"SELECT bool_and(pg_try_advisory_lock({Lock.SHARD}, id)) FROM unnest($1::int[]) AS id"
)
_END_BACKENDS = (
    "SELECT bool_and(pg_terminate_backend(pid, 2000)) IS NOT FALSE FROM pg_stat_activity"
    " WHERE application_name = ANY ($1::text[])"
)
_IS_ONLY_COUNT = f"SELECT NOT EXISTS ({HELD} AND classid = {Lock.SHARD_COUNT} AND objid != $1)"


class PostgresSession(Session):
    def __init__(self, connect: Callable[[], Awaitable[Link]]) -> None:
        super().__init__()
        self.losses = 0
        """How often any connection has been found dead."""
        self.abandoned: set[str] = set()
        """The names of connections given up on, which may yet commit, or keep its locks."""
        self._connect = connect
        self._connection: Link | None = None
        self._name = ""
        self._in_use = asyncio.Lock()
        self._is_closed = False
        self._claim: Shards | None = None
        self._held_until = -math.inf
        self._no_claim_before = -math.inf

    @property
    def may_act(self) -> bool:
        if self._claim is None:
            return True
        return not self.is_superseded and time.monotonic() < self._held_until

    async def claim(self, shards: Shards) -> bool:
        async with self._connected() as connection:
            if time.monotonic() < self._no_claim_before or not await self._take(connection, shards):
                return False
            self._claim = shards
            return True

    async def renew(self) -> None:
        async with self._connected() as connection:
            if names := list(self.abandoned):
                if not await connection.fetchval(_END_BACKENDS, names):
                    raise StorageError("a connection that was given up on has yet to end")
                self.abandoned.difference_update(names)
            if self._claim and self._held_until == -math.inf:
                if self.is_superseded or not await self._take(connection, self._claim):
                    self.is_superseded = True
                    raise StorageError("another process has taken over these shards")
            else:
                asked_at = time.monotonic()
                await connection.execute("SELECT 1")
                self._trust_from(asked_at, connection)

    async def send(self, message: str) -> None:
        async with self._connected() as connection:
            await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, message)

    async def close(self) -> None:
        self._is_closed = True
        self._disconnect()

    async def listen_on(self, connection: Link) -> None:
        self._connection, self._name = connection, connection.get_settings().application_name
        connection.add_termination_listener(self._on_termination)
        await connection.add_listener(_CHANNEL, self._on_message)

    def report_loss(self) -> None:
        self.losses += 1
        if not self._is_closed:
            self.on_loss()

    async def _take(self, connection: Link, shards: Shards) -> bool:
        """All or none. Shards out of a different count overlap these, so they exclude them too."""
        asked_at = time.monotonic()
        await connection.execute(
            f"SET idle_session_timeout = '{_SILENCE_SECONDS}s';"
            f"SELECT pg_advisory_lock_shared({Lock.SHARD_COUNT}, {shards.count:d})"
        )
        ids = shards.ids or range(shards.count)
        if await connection.fetchval(_IS_ONLY_COUNT, shards.count) and await connection.fetchval(
            _TAKE_SHARDS, ids
        ):
            self._trust_from(asked_at, connection)
            return True
        await connection.execute("SELECT pg_advisory_unlock_all()")
        return False

    def _trust_from(self, asked_at: float, connection: Link) -> None:
        if connection is self._connection:  # it may have ended since it answered
            self._held_until = asked_at + _TRUST_SECONDS

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Link]:
        async with self._in_use:
            if self._is_closed:
                raise StorageError("the database is closed")
            try:
                async with translated(_ANSWER_SECONDS):
                    connection = self._connection
                    if connection is None:
                        await self.listen_on(connection := await self._connect())
                        self._no_claim_before = time.monotonic() + _HEAD_START_SECONDS
                    yield connection
            except StorageError:
                self._disconnect()
                self.report_loss()
                raise
            except AttributeError:
                if self._connection:
                    raise
                # So asyncpg fails when its connection is ended between two steps of a statement.
                raise ConnectionLost("the connection was closed") from None
            finally:
                if self._is_closed:  # perhaps while it was connecting
                    self._disconnect()

    def _disconnect(self) -> None:
        connection, self._connection, self._held_until = self._connection, None, -math.inf
        if connection:
            self.abandoned.add(self._name)
            connection.remove_termination_listener(self._on_termination)
            connection.terminate()

    def _on_termination(self, connection: object, /) -> None:
        if connection is self._connection:
            self._disconnect()
            self.report_loss()

    def _on_message(self, _connection: object, _pid: int, _channel: str, text: object, /) -> None:
        for listener in self.listeners:
            listener(str(text))
