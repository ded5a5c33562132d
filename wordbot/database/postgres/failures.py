"""Telling a refused statement from a lost connection."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg
from sqlalchemy.dialects.postgresql.asyncpg import AsyncAdapt_asyncpg_dbapi

from wordbot.database.driver import unwrapped
from wordbot.database.errors import Conflict, StorageError, WriteRefused

ANSWER_SECONDS = 10
"""A server that takes longer over one statement is taken to be cut off."""

CONNECTION_ERRORS = (
    OSError,
    AsyncAdapt_asyncpg_dbapi.InterfaceError,  # SQLAlchemy found it closed
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.TargetServerAttributeNotMatched,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TooManyConnectionsError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,  # it has become a replica
)


class ConnectionLost(StorageError):
    pass


@asynccontextmanager
async def translated(seconds: float | None = ANSWER_SECONDS) -> AsyncIterator[None]:
    """An error's detail, and any bad value, are left out, since they may quote a secret."""
    try:
        async with asyncio.timeout(seconds):
            with unwrapped():
                yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise Conflict(error.args[0]) from None
    except asyncpg.DataError as error:
        raise StorageError(f"a value was refused ({type(error).__name__})") from None
    except CONNECTION_ERRORS as error:
        raise ConnectionLost(f"the connection failed ({reason(error)})") from None
    except (asyncpg.LockNotAvailableError, asyncpg.DiskFullError) as error:
        raise WriteRefused(reason(error)) from None
    except asyncpg.PostgresError as error:
        raise StorageError(reason(error)) from None


def reason(error: Exception) -> str:
    return str(error).partition("\n")[0] or "timed out"
