"""Letting a command clean up when it is stopped."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import TypeVar

Result = TypeVar("Result")


def run_interruptibly(work: Coroutine[None, None, Result]) -> Result:
    """`asyncio.run`, for which SIGTERM is Ctrl-C: it cancels the work, where it would kill."""

    async def run() -> Result:
        with ExitStack() as afterwards:
            with suppress(ValueError):  # only the main thread has signals
                usual = signal.signal(signal.SIGTERM, signal.getsignal(signal.SIGINT))
                afterwards.callback(signal.signal, signal.SIGTERM, usual)
            return await work

    return asyncio.run(run())
