"""The queue for all that the bot sends unasked: boards, pings, daily posts and clean-up.

A job works out what to send when it runs, from the database, so only the newest state goes out.
The queue itself is not stored: each sender finds what it owes again at start-up.
"""

import logging
from collections import Counter, OrderedDict
from dataclasses import dataclass
from functools import partial

from wordbot.database.errors import StorageError
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient, reason, retry_after
from wordbot.messaging.idle_queue import IdleQueue
from wordbot.messaging.rate_limits import Priority, retried_by_caller
from wordbot.runtime.app import App
from wordbot.runtime.scheduler import Task

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 60)
"""After each failure in a row. The last repeats for as long as the failures are transient."""
AT_ONCE = {Priority.WAITING: 128, Priority.BACKLOG: 16}


@dataclass
class _Item:
    job: Task
    priority: Priority
    queued_at: float
    failures: int = 0
    paused: bool = False
    """Until its next try is due."""
    rate_limited: bool = False


class Outbox:
    def __init__(self, app: App) -> None:
        self._scheduler = app.scheduler
        self._idle = IdleQueue(app.scheduler)
        self._owed: dict[str, _Item] = {}
        """By name, oldest first: those that are ready, and those that wait to be tried again."""
        self._ready = {priority: OrderedDict[str, None]() for priority in Priority}
        self._running: dict[str, _Item] = {}
        self._busy = Counter[Priority]()

    @property
    def depth(self) -> int:
        return len(self._owed.keys() | self._running.keys())

    @property
    def age(self) -> float:
        """Seconds since the oldest job was first queued."""
        now = self._scheduler.clock.monotonic()
        items = [*self._owed.values(), *self._running.values()]
        return now - min((item.queued_at for item in items), default=now)

    def send(self, name: str, job: Task, priority: Priority = Priority.BACKLOG) -> None:
        """Queue `job` in place of any other of that name. Two of one name never run together."""
        item = self._owed.setdefault(name, _Item(job, priority, self._scheduler.clock.monotonic()))
        if priority < item.priority:
            self._ready[item.priority].pop(name, None)
        item.job, item.priority = job, min(priority, item.priority)
        if not item.rate_limited:  # news is worth another try at once, unless Discord said to wait
            item.paused = False
        self._make_ready(name)

    def send_when_idle(self, name: str, job: Task, priority: Priority, patience: float) -> None:
        """Like `send`, once no move needs the processor, or after `patience` seconds."""
        self._idle.call(partial(self.send, name, job, priority), patience)

    def retry(self, name: str, job: Task, error: Exception) -> bool:
        """Take over a job that failed elsewhere. Whether it will be tried again."""
        item = _Item(job, Priority.WAITING, self._scheduler.clock.monotonic())
        return self._failed(name, item, error)

    def _make_ready(self, name: str) -> None:
        if name in self._owed and name not in self._running and not self._owed[name].paused:
            self._ready[self._owed[name].priority][name] = None
        for priority, names in self._ready.items():
            while names and self._busy[priority] < AT_ONCE[priority]:
                first = names.popitem(last=False)[0]
                self._running[first] = self._owed.pop(first)
                self._busy[priority] += 1
                self._scheduler.start(first, partial(self._run, first))

    async def _run(self, name: str) -> None:
        item = self._running[name]
        try:
            with retried_by_caller(item.priority):
                await item.job()
        except Exception as error:
            self._failed(name, item, error)
        del self._running[name]
        self._busy[item.priority] -= 1
        self._make_ready(name)

    def _failed(self, name: str, item: _Item, error: Exception) -> bool:
        expected = isinstance(error, (*DELIVERY_ERRORS, StorageError))
        level = logging.WARNING if expected else logging.ERROR
        log.log(level, "Could not send %s: %s", name, reason(error), exc_info=not expected)
        if not is_transient(error):
            return False
        pause = RETRY_SECONDS[min(item.failures, len(RETRY_SECONDS) - 1)]
        owed = self._owed.setdefault(name, item)
        owed.failures, owed.queued_at = item.failures + 1, item.queued_at
        owed.paused, owed.rate_limited = True, retry_after(error) is not None
        self._scheduler.after(retry_after(error) or pause, name, partial(self._try_again, name))
        return True

    async def _try_again(self, name: str) -> None:
        if name in self._owed:
            self._owed[name].paused = False
        self._make_ready(name)
