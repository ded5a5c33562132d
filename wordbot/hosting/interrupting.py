"""Letting a command clean up when it is stopped."""

import asyncio
import signal
import threading
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import TypeVar

Result = TypeVar("Result")
_THREAD_SECONDS = 5


def run_interruptibly(work: Coroutine[None, None, Result]) -> Result:
    """`asyncio.run`, for which SIGTERM is Ctrl-C: it cancels the work, where it would kill."""

    async def run() -> Result:
        with ExitStack() as afterwards:
            with suppress(ValueError):  # only the main thread has signals
                usual = signal.signal(signal.SIGTERM, signal.getsignal(signal.SIGINT))
                afterwards.callback(signal.signal, signal.SIGTERM, usual)
            return await work

    earlier_threads = set(threading.enumerate())
    with asyncio.Runner() as runner:
        try:
            return runner.run(run())
        except KeyboardInterrupt:
            # aiosqlite abandons a connection that is cancelled as it opens. Its thread would
            # print a traceback if it found the loop closed.
            runner.run(runner.get_loop().shutdown_default_executor())
            for thread in set(threading.enumerate()) - earlier_threads:
                thread.join(_THREAD_SECONDS)
            raise
