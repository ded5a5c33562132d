"""Connecting to the server: checking and migrating the database, and saying why that failed."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from secrets import token_hex
from typing import TYPE_CHECKING, Any

import asyncpg

from wordbot.storage.driver import Dialect
from wordbot.storage.errors import DatabaseOutOfReach, UnusableDatabase
from wordbot.storage.location import DatabaseUrl
from wordbot.storage.migrate import postgres_migrations, refuse_newer
from wordbot.storage.postgres.connections import PostgresPool
from wordbot.storage.postgres.dialect import POSTGRES, TABLES
from wordbot.storage.postgres.failures import CONNECTION_ERRORS, reason
from wordbot.storage.postgres.locks import Lock
from wordbot.storage.postgres.session import PostgresSession

if TYPE_CHECKING:
    from wordbot.storage.postgres.session import Connection

_OLDEST_POSTGRES = 14  # the first with idle_session_timeout
_POOL_SIZE = 8
_SERVER_SETTINGS = {
    "lock_timeout": "3s",
    # So that a machine which dies in mid-transaction does not keep its rows locked.
    "idle_in_transaction_session_timeout": "8s",
    # Compiling takes longer than any query here, and a poor estimate can set it off.
    "jit": "off",
}


@dataclass(frozen=True)
class Server:
    version: str
    format: int
    """0 if the database is empty."""
    is_durable: bool
    """Whether a commit waits for the disk."""


async def connect(url: DatabaseUrl) -> tuple[PostgresPool, PostgresPool, Dialect, PostgresSession]:
    options = _options()
    session = PostgresSession(partial(asyncpg.connect, url.secret, **options))
    with ExitStack() as on_failure:
        with _explained(url):
            connection = await asyncpg.connect(url.secret, **options)
            on_failure.callback(connection.terminate)
            await _migrate(connection, url)
            await session.listen_on(connection)
            pool = await asyncpg.create_pool(
                url.secret,
                min_size=0,
                max_size=_POOL_SIZE,
                max_inactive_connection_lifetime=0,
                reset=_leave_as_it_is,
                **options,
            )
        on_failure.pop_all()
    both = PostgresPool(pool, session)
    return both, both, POSTGRES, session


async def inspect(url: DatabaseUrl) -> Server:
    """Changes nothing. Raises `UnusableDatabase` for one that this release must not use."""
    with _explained(url):
        connection = await asyncpg.connect(url.secret, **_options())
        try:
            return await _inspect(connection, url)
        finally:
            connection.terminate()


async def _inspect(connection: "Connection", url: DatabaseUrl) -> Server:
    major, _minor, patch, *_ = connection.get_server_version()
    if major < _OLDEST_POSTGRES:
        raise UnusableDatabase(
            f"The server of {url} runs PostgreSQL {major}, so upgrade it to {_OLDEST_POSTGRES} or "
            "later."
        )
    is_ours, has_tables, is_durable, may_create, is_unicode = (
        await connection.fetch(
            f"SELECT to_regclass('wordbot_format') IS NOT NULL, EXISTS (SELECT 1 FROM {TABLES}),"
            " current_setting('fsync') = 'on' AND current_setting('synchronous_commit') != 'off',"
            " has_schema_privilege(current_schema(), 'CREATE'),"
            " current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')"
        )
    )[0]
    if has_tables and not is_ours:
        raise UnusableDatabase(
            f"The database {url} belongs to another program, so give wordbot an empty one."
        )
    if not (is_ours or may_create):
        raise UnusableDatabase(
            f"The URL's user may not create tables in {url}, so make that user its owner."
        )
    if not is_unicode:
        raise UnusableDatabase(
            f"The database {url} cannot hold every name, so create one with the UTF8 encoding."
        )
    version = await connection.fetchval("SELECT version FROM wordbot_format") if is_ours else 0
    refuse_newer(url, version)
    return Server(f"{major}.{patch}", version, is_durable)


async def _migrate(connection: "Connection", url: DatabaseUrl) -> None:
    """Each migration commits together with its number. Processes that start together take turns."""
    for version, script in postgres_migrations().items():
        async with connection.transaction():
            await connection.execute(
                f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({Lock.MIGRATION}, 0)"
            )
            if (await _inspect(connection, url)).format < version:
                await connection.execute(script.read_text(encoding="utf-8"))
                await connection.execute(
                    f"CREATE OR REPLACE VIEW wordbot_format AS SELECT {version} AS version"
                )


def _options() -> dict[str, Any]:
    """Each call's name is its own, so that a process can tell which connections are its."""
    return {
        "timeout": 5,
        "statement_cache_size": 500,
        "max_cached_statement_lifetime": 0,
        "server_settings": _SERVER_SETTINGS | {"application_name": f"wordbot {token_hex(4)}"},
    }


async def _leave_as_it_is(_connection: object) -> None:
    """In place of asyncpg's reset on each release, which is a round trip with nothing to undo."""


@contextmanager
def _explained(url: DatabaseUrl) -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError):  # the message may quote the URL
        raise UnusableDatabase(
            f"The URL of {url} has a host or an option that cannot be read, so check what follows "
            "its @, and that an sslmode which verifies has an sslrootcert."
        ) from None
    except asyncpg.InvalidAuthorizationSpecificationError as error:
        raise UnusableDatabase(
            f"The server of {url} refused the login ({reason(error)}), so check the URL's user and "
            "password."
        ) from None
    except asyncpg.UndefinedObjectError as error:
        raise UnusableDatabase(
            f"The server of {url} does not know one of the URL's options ({reason(error)}), so "
            "remove it."
        ) from None
    except asyncpg.InvalidCatalogNameError:
        raise UnusableDatabase(
            f"The database {url} does not exist, so create it or check the end of the URL."
        ) from None
    except CONNECTION_ERRORS as error:
        raise DatabaseOutOfReach(
            f"The database {url} cannot be reached ({reason(error)}), so check that its server is "
            "running and takes connections from this machine."
        ) from None
    except asyncpg.PostgresError as error:
        raise UnusableDatabase(
            f"The database {url} cannot be used ({reason(error)}), so check the URL's options and "
            "its user's rights."
        ) from None
