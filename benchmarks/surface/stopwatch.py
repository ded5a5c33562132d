"""The bot's own CPU, in a process that it shares with SimCord and the benchmark."""

import asyncio
import gc
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures.thread import _WorkItem
from contextlib import contextmanager, nullcontext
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

    @property
    def own(self) -> Profile:
        return self.setdefault(threading.get_ident(), Profile(time.thread_time))


@contextmanager
def timed(profiles: Profiles | None = None) -> Iterator[Times]:
    """Counts every callback of the event loop but the calling task's, less SimCord's answers.

    SimCord's own callbacks are known by their empty context.
    Garbage is collected between steps, since most of what a collection visits is SimCord's.
    """
    times, caller, simulating = Times(), asyncio.current_task(), 0.0
    run, dispatch, exchange = asyncio.Handle._run, router.dispatch, workers._Child._exchange
    work = _WorkItem.run
    resume, pause = (int, int) if profiles is None else (profiles.own.enable, profiles.own.disable)

    def profiled_work(item: _WorkItem) -> None:
        with nullcontext() if profiles is None else profiles.own:
            work(item)

    def timed_run(handle: asyncio.Handle) -> None:
        if getattr(handle._callback, "__self__", None) is caller or not handle._context:
            return run(handle)
        start = time.thread_time() - simulating
        resume()
        run(handle)
        pause()
        taken = 1000 * (time.thread_time() - simulating - start)
        times.cpu, times.hold = times.cpu + taken, max(times.hold, taken)

    def timed_dispatch(*arguments: object, **options: object) -> object:
        nonlocal simulating
        pause()
        start = time.thread_time()
        try:
            return dispatch(*arguments, **options)
        finally:
            simulating += time.thread_time() - start
            resume()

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
        patch.object(router, "dispatch", timed_dispatch),
        patch.object(workers._Child, "_exchange", timed_exchange),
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
