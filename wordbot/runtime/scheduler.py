"""Timers in memory, and the owner of every background task. `jobs` has those that are stored."""

import asyncio
import heapq
import logging
import math
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime

from wordbot.i18n import ENGLISH, using_locale
from wordbot.runtime.clock import Clock

log = logging.getLogger(__name__)

Task = Callable[[], Awaitable[object]]

_SMALLEST_JUMP_SECONDS = 2
SETTLING_SECONDS = 600


class _Timers:
    """Named jobs in order of time, by one clock."""

    def __init__(self) -> None:
        self._jobs: dict[str, tuple[float, Task]] = {}
        self._order: list[tuple[float, str]] = []
        """A heap, which keeps the entry of a job that was brought forward until it surfaces."""

    def add(self, when: float, name: str, job: Task) -> bool:
        """Whether it is now the first."""
        if name in self._jobs and self._jobs[name][0] <= when:
            return False
        self._jobs[name] = (when, job)
        heapq.heappush(self._order, (when, name))
        return self._order[0] == (when, name)

    def take_due(self, now: float) -> Iterator[tuple[str, Task]]:
        while self._order and self._order[0][0] <= now:
            when, name = heapq.heappop(self._order)
            if name in self._jobs and self._jobs[name][0] == when:
                yield name, self._jobs.pop(name)[1]

    def seconds_to_next(self, now: float) -> float:
        return self._order[0][0] - now if self._order else math.inf


class Scheduler:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.on_jump: Callable[[], None] = lambda: None
        """Called when the system's clock is found to have been set."""
        self._dated, self._delayed = _Timers(), _Timers()
        self._tasks: set[asyncio.Task[None]] = set()
        self._steady_since = clock.monotonic()

    def at(self, when: datetime, name: str, job: Task) -> None:
        """Run `job` then, unless a job of that name is already set to run no later."""
        if self._dated.add(when.timestamp(), name, job):
            self.clock.wake()

    def after(self, seconds: float, name: str, job: Task) -> None:
        """Like `at`, whatever is done to the system's clock meanwhile."""
        if self._delayed.add(self.clock.monotonic() + seconds, name, job):
            self.clock.wake()

    def seconds_until_steady(self) -> float:
        """Until the clock has run for a while with neither a restart nor a jump."""
        return max(0, self._steady_since + SETTLING_SECONDS - self.clock.monotonic())

    def start(self, name: str, job: Task) -> None:
        """Run `job` now, in the background. Its failure is logged and stops nothing else."""
        task = asyncio.create_task(_logged(name, job), name=name)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def run(self) -> None:
        """Keep time until cancelled, and then cancel whatever is running."""
        offset = self.clock.now().timestamp() - self.clock.monotonic()
        try:
            while True:
                wall, steady = self.clock.now().timestamp(), self.clock.monotonic()
                if abs(wall - steady - offset) > _SMALLEST_JUMP_SECONDS:
                    log.warning("The system's clock jumped by %+.0f s", wall - steady - offset)
                    self._steady_since = steady
                    self.on_jump()
                offset = wall - steady
                for name, job in [*self._dated.take_due(wall), *self._delayed.take_due(steady)]:
                    self.start(name, job)
                wait = min(self._dated.seconds_to_next(wall), self._delayed.seconds_to_next(steady))
                await self.clock.sleep(wait if wait < math.inf else None)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)


async def _logged(name: str, job: Task) -> None:
    try:
        with using_locale(ENGLISH):  # not that of whoever happened to start it
            await job()
    except Exception:
        log.exception("The background job %r failed", name)
