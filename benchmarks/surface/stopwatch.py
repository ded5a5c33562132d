"""The bot's own CPU, in a process that it shares with SimCord and the benchmark."""

import asyncio
import gc
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures.thread import _WorkItem
from contextlib import AbstractContextManager, contextmanager, nullcontext
from cProfile import Profile
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from simcord.http import router

from wordbot.runtime import workers


@dataclass
class Times:
    """Milliseconds of CPU."""

    cpu: float = 0
    """In all of the bot's threads."""
    hold: float = 0
    """The longest that one callback kept the event loop."""
    workers: float = 0


class Profiles(dict[int, Profile]):
    """One for each thread, which goes by that thread's CPU."""

    def __missing__(self, thread: int) -> Profile:
        return self.setdefault(thread, Profile(time.thread_time))

    @property
    def own(self) -> Profile:
        return self[threading.get_ident()]


@contextmanager
def timed(profiles: Profiles | None = None) -> Iterator[Times]:
    """Counts the event loop's callbacks, but for the calling task's and SimCord's own, which have
    an empty context. What SimCord does within them, to answer or to keep track, is taken off.

    Garbage is collected between steps, since most of what a collection visits is SimCord's.
    """
    times, loop, caller = Times(), asyncio.get_running_loop(), asyncio.current_task()
    run, work, exchange = asyncio.Handle._run, _WorkItem.run, workers._Child._exchange
    since: float | None = None

    def resume() -> None:
        nonlocal since
        since = time.thread_time()
        if profiles is not None:
            profiles.own.enable()

    def pause() -> None:
        nonlocal since
        if profiles is not None:
            profiles.own.disable()
        times.cpu, since = times.cpu + 1000 * (time.thread_time() - since), None

    def timed_run(handle: asyncio.Handle) -> None:
        if getattr(handle._callback, "__self__", None) is caller or not handle._context:
            return run(handle)
        before = times.cpu
        resume()
        run(handle)
        pause()
        times.hold = max(times.hold, times.cpu - before)

    def untimed(owner: object, name: str) -> AbstractContextManager[object]:
        function = getattr(owner, name)

        def call(*arguments: object, **options: object) -> object:
            if since is None:
                return function(*arguments, **options)
            pause()
            try:
                return function(*arguments, **options)
            finally:
                resume()

        return patch.object(owner, name, call)

    def profiled_work(item: _WorkItem) -> None:
        with nullcontext() if profiles is None else profiles.own:
            work(item)

    def timed_exchange(child: workers._Child, call: Callable[[], object]) -> object:
        before = _cpu_of(child)
        answer = exchange(child, call)
        times.workers += max(0, _cpu_of(child) - before)
        return answer

    before = _other_threads()
    with (
        _without_collection(),
        patch.object(asyncio.Handle, "_run", timed_run),
        patch.object(_WorkItem, "run", profiled_work),
        patch.object(workers._Child, "_exchange", timed_exchange),
        untimed(router, "dispatch"),
        untimed(loop, "call_soon"),
        untimed(loop, "call_at"),
        untimed(loop, "call_later"),
    ):
        yield times
    times.cpu += max(0, _other_threads() - before)


@contextmanager
def _without_collection() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _other_threads() -> float:
    return 1000 * (time.process_time() - time.thread_time())


def _cpu_of(child: workers._Child) -> float:
    """Only Linux tells."""
    if child.is_running and (counters := Path(f"/proc/{child._process.pid}/schedstat")).exists():
        return int(counters.read_text().split()[0]) / 1e6
    return 0
