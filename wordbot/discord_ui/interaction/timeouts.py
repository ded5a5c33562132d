"""How long a request to Discord may take. Left alone, discord.py would wait for five minutes."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar

REQUEST_SECONDS = 6
_SLOWEST_UPLOAD = 30_000
"""Bytes a second."""

_current: ContextVar[tuple[asyncio.Timeout, float]] = ContextVar("request timeout")


@asynccontextmanager
async def timed(upload_bytes: int = 0) -> AsyncIterator[None]:
    """Raises `TimeoutError`."""
    seconds = REQUEST_SECONDS + upload_bytes / _SLOWEST_UPLOAD
    async with asyncio.timeout(seconds) as timeout:
        token = _current.set((timeout, seconds))
        try:
            yield
        finally:
            _current.reset(token)


@contextmanager
def not_timed() -> Iterator[None]:
    """For a wait that is no fault of Discord's. The request's time starts again after it."""
    timeout, seconds = _current.get((None, 0))
    if timeout is None or timeout.expired():
        yield
        return
    timeout.reschedule(None)
    yield
    timeout.reschedule(asyncio.get_running_loop().time() + seconds)


def allow_more_time(seconds: float) -> None:
    timeout = _current.get((None, 0))[0]
    if timeout and not timeout.expired() and (when := timeout.when()):
        timeout.reschedule(when + seconds)
