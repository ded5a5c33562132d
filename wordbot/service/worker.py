"""A child process for work that would otherwise hold up replies.

A thread would not do, because a search in Python keeps the interpreter's lock. Nor would
`multiprocessing`, whose children run the main script again and outlive a parent that is killed.
This child reads calls from a pipe, and exits when the pipe closes.
"""

import asyncio
import atexit
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Timer
from typing import ParamSpec, TypeVar, cast

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class WorkerDied(Exception):
    """The child ended in the middle of a call. The next call starts another."""


class Worker:
    """Starts on first use, and takes calls one at a time.

    The child is ended if a call takes over `call_seconds`, or if none comes for `idle_seconds`.
    """

    def __init__(self, *, call_seconds: float = 120, idle_seconds: float | None = None) -> None:
        self._call_seconds = call_seconds
        self._idle_seconds = idle_seconds
        self._caller = ThreadPoolExecutor(1, "wordbot-worker")
        self._child: subprocess.Popen[bytes] | None = None
        self._current: Callable[[], object] | None = None
        self._timer: Timer | None = None
        atexit.register(self.stop)

    async def call(
        self,
        function: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """The function, its arguments and its result or exception must all be picklable."""
        call = partial(function, *args, **kwargs)
        loop = asyncio.get_running_loop()
        try:
            succeeded, value = await loop.run_in_executor(self._caller, self._exchange, call)
        except asyncio.CancelledError:
            if self._current is call:
                self.stop()  # or the process could not exit until the call was done
            raise
        if not succeeded:
            raise cast(Exception, value)
        return cast(Result, value)

    def stop(self) -> None:
        if child := self._child:
            child.kill()
            child.wait()

    def _exchange(self, call: Callable[[], object]) -> tuple[bool, object]:
        request = pickle.dumps(call)
        self._stop_in(self._call_seconds)
        self._current = call
        try:
            if self._child is None or self._child.poll() is not None:
                self._child = _spawn()
            child = self._child
            assert child.stdin
            assert child.stdout
            child.stdin.write(request)
            child.stdin.flush()
            return cast(tuple[bool, object], pickle.load(child.stdout))
        except Exception as error:
            # Part of the reply may be left in the pipe, where the next call would find it.
            self.stop()
            return False, WorkerDied(type(error).__name__)
        finally:
            self._current = None
            self._stop_in(self._idle_seconds)

    def _stop_in(self, seconds: float | None) -> None:
        """Replace the timer that ends the child. None is never."""
        if self._timer:
            self._timer.cancel()
            self._timer.join()  # in case it is ending the child this very moment
        if seconds is not None:
            self._timer = Timer(seconds, self.stop)
            self._timer.daemon = True
            self._timer.start()


# Two, so that a long analysis or upload never keeps a computer player waiting.
THINKER = Worker()
BACKGROUND = Worker(idle_seconds=300)


def _spawn() -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    environment |= {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    if hasattr(os, "nice"):
        os.nice(5)
    calls, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            call = pickle.load(calls)
            try:
                reply = (True, call())
            except Exception as error:
                reply = (False, error)
            replies.write(pickle.dumps(reply))
            replies.flush()
