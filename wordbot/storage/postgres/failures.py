"""Telling a refused statement from a lost connection."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from wordbot.storage.errors import Conflict, StorageError, WriteRefused

ANSWER_SECONDS = 10
"""A server that takes longer over one statement is taken to be cut off."""

CONNECTION_ERRORS = (
    OSError,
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
async def translated(seconds: float = ANSWER_SECONDS) -> AsyncIterator[None]:
    """An error's detail, and any bad value, are left out, since they may quote a secret."""
    try:
        async with asyncio.timeout(seconds):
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
