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
from typing import ParamSpec, TypeVar, cast

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class WorkerDied(Exception):
    """The child ended in the middle of a call. The next call starts another."""


class Worker:
    """Starts on first use, and takes calls one at a time."""

    def __init__(self) -> None:
        self._caller = ThreadPoolExecutor(1, "wordbot-worker")
        self._child: subprocess.Popen[bytes] | None = None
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
        succeeded, value = await loop.run_in_executor(self._caller, self._exchange, call)
        if not succeeded:
            raise cast(Exception, value)
        return cast(Result, value)

    def stop(self) -> None:
        if child := self._child:
            child.kill()
            child.wait()

    def _exchange(self, call: Callable[[], object]) -> tuple[bool, object]:
        if self._child is None or self._child.poll() is not None:
            self._child = _spawn()
        child = self._child
        assert child.stdin
        assert child.stdout
        try:
            child.stdin.write(pickle.dumps(call))
            child.stdin.flush()
            return cast(tuple[bool, object], pickle.load(child.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            return False, WorkerDied()


# Two, so that a long analysis or upload never keeps a computer player waiting.
THINKER = Worker()
ERRANDS = Worker()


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
