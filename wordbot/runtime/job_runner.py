"""Runs the stored jobs of this process's shards.

The database is the only list of them. Each kind has one timer, set for its soonest.
"""

import logging
import math
from collections import Counter, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from uuid import uuid4

from sqlalchemy import bindparam, delete, select, update

from wordbot.database.errors import StorageError
from wordbot.runtime.app import App
from wordbot.runtime.jobs import AT_ONCE, IS_THE_JOB, Due, Job, NotYet, Run, jobs
from wordbot.runtime.outages import Outages
from wordbot.runtime.places import Place

log = logging.getLogger(__name__)

POLL_SECONDS = 1.5
"""How soon a process finds an urgent job that another left it, if it is not woken."""
_SLOW_POLL_SECONDS = 60
_REREAD_SECONDS = 10

_ROW = select(jobs.c.due_at, jobs.c.stamp).where(IS_THE_JOB)
_IS_UNCHANGED = IS_THE_JOB & (jobs.c.stamp == bindparam("old"))
_FINISH, _PUT_OFF = delete(jobs).where(_IS_UNCHANGED), update(jobs).where(_IS_UNCHANGED)


class Jobs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._queues: dict[str, JobQueue] = {}
        app.database.on_notice = lambda scheduled: self.expect(*scheduled)
        app.database.session.listeners.append(self._on_message)

    def declare(self, runs: Mapping[Job, Run]) -> None:
        self._queues |= {job.name: JobQueue(self._app, job, run) for job, run in runs.items()}

    def __getitem__(self, job: Job) -> "JobQueue":
        return self._queues[job.name]

    @property
    def sending(self) -> list["JobQueue"]:
        return [queue for queue in self._queues.values() if queue.job.sends]

    def catch_up(self) -> None:
        """Call it on coming online, when the database is back, and when the clock has been set."""
        for queue in self._queues.values():
            queue.catch_up()

    def expect(self, job: Job, due_at: datetime, place: Place | None = None) -> None:
        """A row now has that time. With a `place`, the process that has it is told."""
        if place and not self._app.shards.covers(place):
            message = f"{place.shard(self._app.shards.count)} {job.name}"
            self._app.scheduler.start("waking a process", partial(self._send, message))
        elif job.name in self._queues:
            self._queues[job.name].expect(due_at)

    async def _send(self, message: str) -> None:
        """It can be missed, and a file carries none, so each process also polls."""
        with suppress(StorageError):
            await self._app.database.session.send(message)

    def _on_message(self, message: str) -> None:
        shard, _, kind = message.partition(" ")
        if kind in self._queues and self._app.shards.has(int(shard)):
            self._queues[kind].expect(AT_ONCE)


class JobQueue:
    """The jobs of one kind. One job never runs twice at once."""

    def __init__(self, app: App, job: Job, run: Run) -> None:
        self._app, self.job, self._run = app, job, run
        self._scheduler = app.scheduler
        self._waiting = deque[Due]()
        self._running: dict[Due, bool] = {}
        """With whether it has been found due again meanwhile."""
        self._counted: list[Due] = []
        """Those that take one of the kind's places."""
        self._paused: set[Due] = set()
        self._failures = Counter[Due]()
        self._found_at: dict[Due, float] = {}
        """For all that are waiting, running or paused, oldest first."""
        self._is_reading = self._must_read = False
        self._last_expected = AT_ONCE
        """Its row may not have reached the database yet."""
        self._query = job.due_and_next(app.shards)

    @property
    def depth(self) -> int:
        return len(self._found_at)

    @property
    def age(self) -> float:
        """Seconds for which the oldest has been in hand."""
        now = self._app.clock.monotonic()
        return now - next(iter(self._found_at.values()), now)

    def expect(self, due_at: datetime) -> None:
        self._last_expected = due_at
        self._read_at(due_at)

    def catch_up(self) -> None:
        """Look for what is due, and try at once whatever was waiting for another try."""
        self._waiting.extend(self._paused)
        self._paused.clear()
        self._start_waiting()
        self._read_in(0)

    def hurry(self, key: object) -> None:
        """Run one of a column's jobs now, ahead of any backlog."""
        self._start(Due(key, AT_ONCE), counted=False)

    def step_aside(self, due: Due) -> None:
        """Free a running job's place, as when it goes on to wait for something else."""
        if due in self._counted:
            self._counted.remove(due)
        self._start_waiting()

    def is_last_try(self, due: Due) -> bool:
        return self._failures[due] + 1 == self.job.most_tries

    def _read_at(self, due_at: datetime) -> None:
        self._scheduler.at(due_at + self.job.batch, self.job.name, self._read)

    def _read_in(self, seconds: float) -> None:
        self._scheduler.after(seconds, self.job.name, self._read)

    async def _read(self) -> None:
        # A backlog is read once, and not again for each job that falls due behind it.
        self._must_read = self._is_reading or bool(self._waiting)
        if self._must_read or not self._app[Outages].online:  # a standby must not act
            return
        self._is_reading = True
        try:
            for due in await self._find_due():
                self._found_at.setdefault(due, self._app.clock.monotonic())
                self._waiting.append(due)
        except StorageError as error:
            log.warning("Could not read the jobs for %s: %s", self.job.name, error)
            self._read_in(_REREAD_SECONDS)
        finally:
            self._is_reading = False
        self._start_waiting()

    async def _find_due(self) -> list[Due]:
        """In the order in which to run them. It sets the timer for the rest."""
        job, now = self.job, self._app.clock.now()
        far = now + job.horizon if job.horizon is not None else None
        rows = await self._app.database.read(self._query, {"now": now, "far": far})
        found = sorted((Due(*row) for row in rows), key=lambda each: each.due_at)
        due = [each for each in found if each.due_at <= now or (far and each.due_at > far)]
        if upcoming := next((each for each in found if each.due_at > now), None):
            self._read_at(upcoming.due_at)
        if self._last_expected > now:
            self._read_at(self._last_expected)
        if self._app.shards.ids is not None:
            self._read_in(POLL_SECONDS if job.is_urgent else _SLOW_POLL_SECONDS)
        if due and due[0].due_at <= now < due[0].due_at + job.batch:
            self._read_at(due[0].due_at)
            return []
        return sorted(dict.fromkeys(due), key=lambda each: not job.goes_first(self._app, each))

    def _start_waiting(self) -> None:
        while self._waiting and len(self._counted) < self.job.at_once:
            if (due := self._waiting.popleft()) not in self._paused:
                self._start(due, counted=True)
        if self._must_read and not (self._waiting or self._is_reading):
            self._must_read = False
            self._scheduler.start(self.job.name, self._read)

    def _start(self, due: Due, *, counted: bool) -> None:
        self._running[due] = is_running = due in self._running
        if not is_running:
            if counted:
                self._counted.append(due)
            self._scheduler.start(self.job.name, partial(self._try, due))

    async def _try(self, due: Due) -> None:
        try:
            await (self._run(self._app, due) if self.job.rows else self._run_stored(due))
            del self._failures[due]
        except NotYet as wait:
            if wait.seconds is None:
                await self._back_off(due)
            else:
                self._pause(due, wait.seconds)
        except (StorageError, OSError) as error:
            # A key may be a member's id, which no log may hold.
            log.warning("A job for %s failed: %s", self.job.name, error)
            await self._back_off(due)
        except Exception:
            log.exception("A job for %s failed", self.job.name)
            await self._back_off(due)
        self._must_read |= self._running.pop(due)
        if due not in self._paused:
            self._found_at.pop(due, None)
        if rest := self.job.rest_seconds:
            self._later(rest, f"rest {uuid4()}", partial(self.step_aside, due))
        else:
            self.step_aside(due)

    async def _run_stored(self, due: Due) -> None:
        """Unless it has been cancelled, put off or erased since it was found."""
        database, name = self._app.database, self.job.naming(due)
        for due_at, stamp in await database.look_up(_ROW, name):
            wait = due_at - self._app.clock.now()  # the clock may have been set back
            if due_at != due.due_at or timedelta() < wait <= (self.job.horizon or timedelta.max):
                return self._read_in(0)
            if again := await self._run(self._app, due):
                values = name | {"old": stamp, "due_at": again}
                await database.write(_PUT_OFF, values, durable=False)
                self.expect(again)
            else:
                await database.write(_FINISH, name | {"old": stamp}, durable=False)

    async def _back_off(self, due: Due) -> None:
        job = self.job
        if not self.is_last_try(due):
            self._pause(due, job.retry_seconds[: self._failures[due] + 1][-1])
            self._failures[due] += 1
            return
        log.warning("Gave up a job for %s", job.name)
        del self._failures[due]
        if job.rows:
            return self._pause(due, math.inf)
        with suppress(StorageError):  # then it gets its tries again
            failed = delete(jobs).where(IS_THE_JOB, jobs.c.due_at == due.due_at)
            await self._app.database.write(failed, job.naming(due), durable=False)

    def _pause(self, due: Due, seconds: float) -> None:
        def resume() -> None:
            if due in self._paused:
                self._paused.remove(due)
                self._waiting.append(due)
                self._start_waiting()

        self._paused.add(due)
        if seconds < math.inf:
            self._later(seconds, f"again {hash(due)}", resume)

    def _later(self, seconds: float, name: str, call: Callable[[], None]) -> None:
        async def run() -> None:
            call()

        self._scheduler.after(seconds, f"{self.job.name}, {name}", run)
