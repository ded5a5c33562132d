"""Servers take turns at shared work, so that one with a backlog holds up only itself."""

from collections import OrderedDict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

Job = TypeVar("Job")

_SERVER: ContextVar[int | None] = ContextVar("server", default=None)


@contextmanager
def on_behalf_of(guild_id: int | None) -> Iterator[None]:
    """Work asked for in this block waits in that server's queue. DMs share one."""
    token = _SERVER.set(guild_id)
    try:
        yield
    finally:
        _SERVER.reset(token)


class FairQueue(Generic[Job]):
    """Takes one job from each server's queue in rotation."""

    def __init__(self) -> None:
        self._queues: OrderedDict[int | None, deque[Job]] = OrderedDict()
        self._waiting = 0

    def __len__(self) -> int:
        return self._waiting

    def add(self, job: Job) -> int | None:
        """Gives the server whose queue it joined."""
        server = _SERVER.get()
        self._queues.setdefault(server, deque()).append(job)
        self._waiting += 1
        return server

    def take(self) -> Job:
        server, queue = self._queues.popitem(last=False)
        job = queue.popleft()
        if queue:
            self._queues[server] = queue
        self._waiting -= 1
        return job

    def end_turn(self, server: int | None) -> None:
        """Put that server behind any that arrived while its job was being done."""
        if server in self._queues:
            self._queues.move_to_end(server)
