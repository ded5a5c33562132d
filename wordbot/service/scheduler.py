"""Runs named jobs at set times, and owns every background task."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Protocol

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]


class Clock(Protocol):
    def now(self) -> datetime: ...

    async def sleep(self, seconds: float | None) -> None:
        """Wait that long (None is for ever), or until `wake` is called."""

    def wake(self) -> None: ...


class Scheduler:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._jobs: dict[str, tuple[datetime, Job]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def at(self, when: datetime, name: str, job: Job) -> None:
        """Run `job` then, unless a job of that name is already set to run no later."""
        if name not in self._jobs or when < self._jobs[name][0]:
            self._jobs[name] = (when, job)
            self.clock.wake()

    def after(self, seconds: float, name: str, job: Job) -> None:
        self.at(self.clock.now() + timedelta(seconds=seconds), name, job)

    def start(self, name: str, job: Job) -> None:
        """Run `job` now, in the background. Its failure is logged and stops nothing else."""
        task = asyncio.create_task(_logged(name, job), name=name)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def run(self) -> None:
        """Keep time until cancelled, and then cancel whatever is running."""
        try:
            while True:
                now = self.clock.now()
                for name in [name for name, (when, _) in self._jobs.items() if when <= now]:
                    self.start(name, self._jobs.pop(name)[1])
                soonest = min((when for when, _ in self._jobs.values()), default=None)
                await self.clock.sleep((soonest - now).total_seconds() if soonest else None)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)


async def _logged(name: str, job: Job) -> None:
    try:
        await job()
    except Exception:
        log.exception("The background job %r failed", name)
