"""How long a request to Discord may take. Left alone, discord.py would wait for five minutes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar, copy_context
from typing import TypeVar

Result = TypeVar("Result")

REQUEST_SECONDS = 6
_SLOWEST_UPLOAD = 30_000
"""Bytes a second."""
_PATIENT_SECONDS = 300

_current: ContextVar[tuple[asyncio.Timeout, float]] = ContextVar("request timeout")
_seconds: ContextVar[float] = ContextVar("request seconds", default=REQUEST_SECONDS)
_failures: ContextVar[list[Exception]] = ContextVar("failed requests")


@asynccontextmanager
async def timed(upload_bytes: int = 0) -> AsyncIterator[None]:
    """Raises `TimeoutError`."""
    seconds = _seconds.get() + upload_bytes / _SLOWEST_UPLOAD
    try:
        async with asyncio.timeout(seconds) as timeout:
            token = _current.set((timeout, seconds))
            try:
                yield
            finally:
                _current.reset(token)
    except Exception as error:
        _failures.get([]).append(error)
        raise


@contextmanager
def failed_requests() -> Iterator[list[Exception]]:
    """Collects the error of each timed request in the block, even one that a fallback mends."""
    errors: list[Exception] = []
    token = _failures.set(errors)
    try:
        yield errors
    finally:
        _failures.reset(token)


async def outlasting(requests: Coroutine[None, None, Result]) -> asyncio.Task[Result]:
    """Waits as long as for any request, but leaves a late one running, for minutes if need be."""
    context = copy_context()
    context.run(_seconds.set, _PATIENT_SECONDS)
    task = asyncio.create_task(requests, context=context)
    try:
        await asyncio.wait([task], timeout=REQUEST_SECONDS)
    except asyncio.CancelledError:
        task.cancel()
        raise
    return task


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
