"""Child processes for work that would otherwise hold up replies.

A thread would not do, because a search in Python keeps the interpreter's lock. Nor would a pool
built on `multiprocessing`, such as Pebble: its children run the main script again and inherit the
token. Each child here reads calls from a pipe, and exits when the pipe closes.
"""

import asyncio
import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import Empty, Queue
from threading import Thread
from typing import ParamSpec, TypeVar, cast

from wordbot.runtime.fair_queue import FairQueue

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

BACKLOG_FOR_A_SPARE = 16
"""Waiting calls that justify another child's memory. A few that merely overlap do not."""
SPARE_IDLE_SECONDS = 15
_MOST_SPARES = 3
_SECRETS = ("DISCORD_TOKEN", "WORDBOT_DATABASE_URL")
"""Left out of a child's environment, since it parses files that anyone may have made."""


class WorkerDied(Exception):
    """The child ended in the middle of a call. The next call starts another."""


class Worker:
    """Starts on first use. Servers take turns at it: see `on_behalf_of`.

    A child is ended if a call takes over `call_seconds`, or if none comes for `idle_seconds`.
    Up to `spares` more children help with a backlog, and end soon after it.
    """

    def __init__(
        self, *, call_seconds: float = 120, idle_seconds: float | None = None, spares: int = 0
    ) -> None:
        self._children = [_Child(call_seconds, idle_seconds)]
        self._children += [_Child(call_seconds, SPARE_IDLE_SECONDS) for _ in range(spares)]
        self._busy: set[_Child] = set()
        self._queue: FairQueue[asyncio.Future[_Child]] = FairQueue()
        atexit.register(self.stop)

    @property
    def is_running(self) -> bool:
        return self._children[0].is_running

    async def call(
        self,
        function: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """The function, its arguments and its result or exception must all be picklable."""
        turn: asyncio.Future[_Child] = asyncio.get_running_loop().create_future()
        server = self._queue.add(turn)
        self._hand_out()
        try:
            return await (await turn).call(partial(function, *args, **kwargs))
        finally:
            # A call may be cancelled just after its turn has come.
            if not turn.cancelled():
                self._busy.remove(turn.result())
                self._queue.end_turn(server)
                self._hand_out()

    def stop(self) -> None:
        for child in self._children:
            child.stop()

    def _hand_out(self) -> None:
        for rank, child in enumerate(self._children):
            while child not in self._busy and len(self._queue) > rank * BACKLOG_FOR_A_SPARE:
                if not (turn := self._queue.take()).cancelled():
                    self._busy.add(child)
                    turn.set_result(child)


class _Child:
    """One process, started when it is needed, which takes one call at a time."""

    def __init__(self, call_seconds: float, idle_seconds: float | None) -> None:
        watcher = Thread(target=self._watch, name="wordbot-watcher", daemon=True)
        self._caller = ThreadPoolExecutor(1, "wordbot-worker", initializer=watcher.start)
        self._current: Callable[[], object] | None = None
        self._awaited: Callable[[], object] | None = None
        self._call_seconds = call_seconds
        self._idle_seconds = idle_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._time_limits: Queue[float | None] = Queue()

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    async def call(self, call: Callable[[], Result]) -> Result:
        loop, self._awaited = asyncio.get_running_loop(), call
        try:
            succeeded, value = await loop.run_in_executor(self._caller, self._exchange, call)
        except asyncio.CancelledError:
            self._awaited = None
            if self._current is call:
                self.stop()  # otherwise the bot could not exit until the call had finished
            raise
        self._awaited = None
        if not succeeded:
            raise cast(Exception, value)
        return cast(Result, value)

    def stop(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()

    def _exchange(self, call: Callable[[], object]) -> tuple[bool, object]:
        request = pickle.dumps(call)
        self._stop_in(self._call_seconds)
        self._current = call
        try:
            if not self.is_running:
                self._process = _spawn()
            if self._awaited is not call:  # cancelled before there was a child to stop
                return False, None
            process = self._process
            assert process
            assert process.stdin
            assert process.stdout
            process.stdin.write(request)
            process.stdin.flush()
            return cast(tuple[bool, object], pickle.load(process.stdout))
        except Exception as error:
            # Part of the reply may be left in the pipe, where the next call would find it.
            self.stop()
            return False, WorkerDied(type(error).__name__)
        finally:
            self._current = None
            self._stop_in(self._idle_seconds)

    def _stop_in(self, seconds: float | None) -> None:
        """Replace the time after which the child is ended. None is never."""
        self._time_limits.put(seconds)
        self._time_limits.join()  # in case it is being ended this very moment

    def _watch(self) -> None:
        """One thread for all calls, since a `Timer` would start two for each."""
        seconds = None
        while True:
            try:
                seconds = self._time_limits.get(timeout=seconds)
                self._time_limits.task_done()
            except Empty:
                seconds = None
                self.stop()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


# Two, so that a crowd's analyses or a long upload never keeps a computer player waiting.
THINKER = Worker(spares=min(_cores() - 1, _MOST_SPARES))
BACKGROUND = Worker(idle_seconds=300)


def _spawn() -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name not in _SECRETS}
    environment |= {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-c", "from wordbot.runtime.child import serve; serve()"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
