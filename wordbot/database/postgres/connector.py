"""Making one connection, straight to the server or through a pooler."""

import asyncio
from contextlib import ExitStack
from secrets import token_hex

import asyncpg

from wordbot.database.postgres.options import UrlOptions
from wordbot.database.postgres.session import Link

# Sent after connecting, since a pooler refuses start-up parameters that it does not know.
_SETTINGS = (
    "SET lock_timeout = '3s';"
    # So that a machine which dies in mid-transaction does not keep its rows locked.
    "SET idle_in_transaction_session_timeout = '8s';"
    # Compiling takes longer than any query here, and a poor estimate can set it off.
    "SET jit = off;"
)
_BACKEND = "SELECT pg_backend_pid()"
_PROBES = 3


class Connector:
    def __init__(self, options: UrlOptions) -> None:
        self._options = options

    async def __call__(self) -> Link:
        """Each has an `application_name` of its own, by which its backend can be found.

        A pid would not do: a pooler gives a false one, and hands the backend on to other clients.
        """
        script = f"{_SETTINGS} SET application_name = 'wordbot {token_hex(8)}';"
        if schema := self._options.schema:
            script += ' SET search_path = "{}"'.format(schema.replace('"', '""'))
        with ExitStack() as on_failure:
            async with asyncio.timeout(self._options.timeout):
                connection = await self._open(cached_statements=500)
                on_failure.callback(connection.terminate)
                await connection.execute(script)
            on_failure.pop_all()
        return connection

    async def shares_backends(self) -> bool:
        """Whether a pooler lends a backend for less than a whole session. Changes nothing there."""
        with ExitStack() as stack:
            async with asyncio.timeout(2 * self._options.timeout):
                one = await self._open(cached_statements=0)
                stack.callback(one.terminate)
                backend = await one.fetchval(_BACKEND)
                if backend == one.get_server_pid():  # there is no pooler
                    return False
                other = await self._open(cached_statements=0)
                stack.callback(other.terminate)
                # It lends either the backend last returned, which the other client then gets, or
                # each in turn, so that the first client's changes.
                for connection in (one, other) * _PROBES:
                    if (await connection.fetchval(_BACKEND) == backend) != (connection is one):
                        return True
        return False

    async def _open(self, cached_statements: int) -> Link:
        return await asyncpg.connect(
            self._options.dsn,
            timeout=self._options.timeout,
            ssl=self._options.trusts_system or None,
            statement_cache_size=cached_statements,
            max_cached_statement_lifetime=0,
        )
