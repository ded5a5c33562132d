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
    """Work asked for in this block waits in that server's line. DMs share one line."""
    token = _SERVER.set(guild_id)
    try:
        yield
    finally:
        _SERVER.reset(token)


class FairQueue(Generic[Job]):
    """A queue that takes one job from each server's line in rotation."""

    def __init__(self) -> None:
        self._lines: OrderedDict[int | None, deque[Job]] = OrderedDict()
        self._waiting = 0

    def __len__(self) -> int:
        return self._waiting

    def add(self, job: Job) -> int | None:
        """Gives the server whose line it joined."""
        server = _SERVER.get()
        self._lines.setdefault(server, deque()).append(job)
        self._waiting += 1
        return server

    def take(self) -> Job:
        server, line = self._lines.popitem(last=False)
        job = line.popleft()
        if line:
            self._lines[server] = line
        self._waiting -= 1
        return job

    def end_turn(self, server: int | None) -> None:
        """Put that server behind any that arrived while its job was being done."""
        if server in self._lines:
            self._lines.move_to_end(server)
