"""Connecting to the server: checking and migrating the database, and saying why that failed."""

import logging
import ssl
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass

import asyncpg
from sqlalchemy.ext.asyncio import AsyncConnection

from wordbot.database.driver import unwrapped
from wordbot.database.errors import DatabaseOutOfReach, UnusableDatabase
from wordbot.database.location import DatabaseUrl
from wordbot.database.migrate import POSTGRES_SCRIPT, latest_format, refuse_newer, revise
from wordbot.database.postgres.connections import PostgresDriver
from wordbot.database.postgres.connector import Connector
from wordbot.database.postgres.failures import CONNECTION_ERRORS, reason
from wordbot.database.postgres.locks import HELD, Lock
from wordbot.database.postgres.options import UrlOptions, read_options
from wordbot.database.postgres.pool import link_of
from wordbot.database.postgres.session import Link, PostgresSession

log = logging.getLogger(__name__)

_OLDEST_POSTGRES = 14  # the first with idle_session_timeout
_TABLES = (
    "pg_class WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema()))"
    " AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')"
)
"""Those of its schema, other than an extension's."""


@dataclass(frozen=True)
class Server:
    version: str
    format: int
    """0 if the database is empty."""
    notes: dict[str, str]
    is_durable: bool
    """Whether a commit waits for the disk."""


async def connect(url: DatabaseUrl) -> PostgresDriver:
    options = _options_of(url)
    async with AsyncExitStack() as on_failure:
        with _explained(url, options), unwrapped():
            connector = await _connector(url, options)
            session = PostgresSession(connector)
            driver = PostgresDriver(connector, session, options.connections - 1)
            on_failure.push_async_callback(driver.close)
            on_failure.push_async_callback(session.close)
            await session.listen_on(await connector())
            async with driver.pool.engine.connect() as connection:
                await _migrate(connection, url)
        on_failure.pop_all()
    return driver


async def inspect(url: DatabaseUrl) -> Server:
    """Changes nothing. Raises `UnusableDatabase` for one that this release must not use."""
    options = _options_of(url)
    with _explained(url, options):
        connection = await (await _connector(url, options))()
        try:
            return await _inspect(connection, url)
        finally:
            connection.terminate()


def _options_of(url: DatabaseUrl) -> UrlOptions:
    try:
        return read_options(url)
    except ValueError:
        raise _unreadable(url) from None


async def _connector(url: DatabaseUrl, options: UrlOptions) -> Connector:
    connector = Connector(options)
    if await connector.shares_backends():
        raise UnusableDatabase(
            f"The database {url} is behind a pooler in transaction mode, such as PgBouncer's, "
            "which would lose the locks that keep two bots from answering, so use the direct URL "
            "or one in session mode (on Neon, take -pooler out of the host; on Supabase, use port "
            "5432)."
        )
    return connector


async def _inspect(connection: Link, url: DatabaseUrl) -> Server:
    major, _minor, patch, *_ = connection.get_server_version()
    if major < _OLDEST_POSTGRES:
        raise UnusableDatabase(
            f"The server of {url} runs PostgreSQL {major}, so upgrade it to {_OLDEST_POSTGRES} or "
            "later."
        )
    is_ours, has_tables, is_durable, may_create, is_unicode = (
        await connection.fetch(
            f"SELECT to_regclass('wordbot_format') IS NOT NULL, EXISTS (SELECT 1 FROM {_TABLES}),"
            " current_setting('fsync') = 'on' AND current_setting('synchronous_commit') != 'off',"
            " has_schema_privilege(current_schema(), 'CREATE'),"
            " current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')"
        )
    )[0]
    if has_tables and not is_ours:
        raise UnusableDatabase(
            f"The database {url} belongs to another program, so give wordbot an empty one."
        )
    if may_create is None:
        raise UnusableDatabase(
            f"The database {url} has no schema that the URL's user may use, so create the one that "
            "the URL names, with that user as its owner."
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
    notes = await connection.fetch("SELECT name, value FROM notes") if is_ours else []
    return Server(f"{major}.{patch}", version, {row[0]: row[1] for row in notes}, is_durable)


async def _migrate(connection: AsyncConnection, url: DatabaseUrl) -> None:
    """All or nothing, so a failure leaves what the earlier release can open."""
    link, new = await link_of(connection), latest_format()
    async with link.transaction():
        # Processes that start together take turns.
        await link.execute(
            "SET LOCAL lock_timeout = 0;"
            "SET LOCAL idle_in_transaction_session_timeout = '1min';"  # Alembic loads meanwhile
            f"SELECT pg_advisory_xact_lock({Lock.MIGRATION}, 0)"
        )
        if (old := (await _inspect(link, url)).format) == new:
            return await _keep_from_the_web(link)
        if await link.fetchval(f"SELECT EXISTS ({HELD} AND classid = {Lock.SHARD})"):
            raise DatabaseOutOfReach(
                f"The database {url} is in use by a wordbot that is still running, so stop that "
                "before upgrading."
            )
        if not old:
            await link.execute(POSTGRES_SCRIPT.read_text(encoding="utf-8"))
        await connection.run_sync(revise)
        await link.execute(f"CREATE OR REPLACE VIEW wordbot_format AS SELECT {new} AS version")
        await _keep_from_the_web(link)
    if old:
        log.warning(
            "Upgraded the database %s from format %d to %d, which earlier releases cannot open",
            *(url, old, new),
        )


async def _keep_from_the_web(connection: Link) -> None:
    """Supabase grants each new table to two roles, for which it serves them over HTTP."""
    grants = await connection.fetch(
        "SELECT DISTINCT format('REVOKE ALL ON %I FROM %I', table_name, grantee)"
        " FROM information_schema.table_privileges WHERE table_schema = current_schema()"
        " AND grantor = current_user AND grantee IN ('anon', 'authenticated')"
    )
    for (revoke,) in grants:
        await connection.execute(revoke)


def _unreadable(url: DatabaseUrl) -> UnusableDatabase:
    """In place of an error whose message may quote the URL."""
    return UnusableDatabase(
        f"The URL of {url} has a host or an option that cannot be read, so check what follows "
        "its @, and that sslmode=verify-ca has an sslrootcert."
    )


def _refused_login(url: DatabaseUrl, error: Exception) -> UnusableDatabase:
    return UnusableDatabase(
        f"The server of {url} refused the login ({reason(error)}), so check the URL's user and "
        "password."
    )


def _unproven(url: DatabaseUrl, options: UrlOptions, why: str) -> UnusableDatabase:
    sentence = (
        f"The server of {url} has a certificate that cannot be verified ({why}), so check the "
        "URL's host, and give the certificate of its provider's authority as sslrootcert=FILE "
        "if that is a private one."
    )
    binding = (
        " The URL has channel_binding=require, which wordbot's driver lacks, so it verifies the "
        "certificate instead. Without that option, it would not know the server from an impostor."
    )
    return UnusableDatabase(sentence + binding * options.asks_for_binding)


@contextmanager
def _explained(url: DatabaseUrl, options: UrlOptions) -> Iterator[None]:
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise _unproven(url, options, error.verify_message) from None
    except (ValueError, OverflowError):
        raise _unreadable(url) from None
    except asyncpg.InvalidAuthorizationSpecificationError as error:
        raise _refused_login(url, error) from None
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
        # Neither asyncpg nor PgBouncer gives these two a type of their own.
        if "authentication failed" in str(error):
            raise _refused_login(url, error) from None
        if "rejected SSL upgrade" in str(error):
            asked = "channel_binding=require" if options.asks_for_binding else "its sslmode"
            raise UnusableDatabase(
                f"The server of {url} does not offer TLS, which the URL asks for with {asked}, so "
                "turn TLS on there, or take that out if nobody else can listen on the way."
            ) from None
        raise DatabaseOutOfReach(
            f"The database {url} cannot be reached ({reason(error)}), so check that its server is "
            "running and takes connections from this machine."
        ) from None
    except asyncpg.PostgresError as error:
        raise UnusableDatabase(
            f"The database {url} cannot be used ({reason(error)}), so check the URL's options and "
            "its user's rights."
        ) from None
