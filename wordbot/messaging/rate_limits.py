"""Keeps the bot under Discord's overall rate limit, by watching discord.py's HTTP requests.

discord.py itself keeps to each channel's limit, from the headers that Discord sends, but does not
say how much of it is left. That is noted here too.
"""

import asyncio
import heapq
import itertools
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from types import SimpleNamespace

import aiohttp
from cachetools import LRUCache

from wordbot.messaging.internals import http_error
from wordbot.messaging.timeouts import allow_more_time, not_timed

REQUESTS_A_SECOND = 50
_PACE = 0.9
"""Of that. A backlog is spread out, so that it never takes a whole second's requests at once."""
_BURST_SECONDS = 0.05
_LONGEST_HOLD_SECONDS = 3
"""How long a request that gets no answer takes up its slot."""
_WITH_TOKEN = re.compile("/(interactions|webhooks)/")
_OF_MESSAGES = re.compile(r"/channels/(\d+)/messages(/\d+)?$")
_CHANNELS_REMEMBERED = 2000
_CHANNEL_SECONDS = 5
"""How long a channel's limit is taken to last, until its next answer says."""


class Priority(IntEnum):
    WAITING = 0
    """Someone is looking at the channel."""
    BACKLOG = 1


_priority: ContextVar[Priority | None] = ContextVar("priority", default=None)


@contextmanager
def retried_by_caller(priority: Priority) -> Iterator[None]:
    """Requests in this block raise on a 429, where discord.py would sleep and send them stale."""
    token = _priority.set(priority)
    try:
        yield
    finally:
        _priority.reset(token)


@dataclass
class _Slot:
    """One of a second's requests. Discord counts it at some time before its answer comes."""

    free_at: float


@dataclass
class _Room:
    """A channel's limit, as of its latest answer."""

    left: int
    limit: int
    resets_at: float


class RateLimiter:
    """`share` is this process's part of the bot's one allowance."""

    def __init__(self, share: float) -> None:
        self.on_refusal: Callable[[], None] = lambda: None
        """Called for each reply of 429."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
        self._interval = 1 / (REQUESTS_A_SECOND * _PACE * share)
        self._slots = [_Slot(-math.inf) for _ in range(max(1, int(REQUESTS_A_SECOND * share)))]
        self._hold = max(1, len(self._slots) / (REQUESTS_A_SECOND * share))
        """Seconds after its answer. More than one where the share is under a request a second."""
        self._backlog_at = -math.inf
        self._blocked_until = -math.inf
        self._queue: list[tuple[Priority, int, asyncio.Future[_Slot]]] = []
        self._arrivals = itertools.count()
        self._timer: asyncio.TimerHandle | None = None
        self._room = LRUCache[int, _Room](_CHANNELS_REMEMBERED)

    def room_in(self, channel_id: int) -> tuple[int, float] | None:
        """How many requests the channel has left, and the seconds until it has them all again."""
        if (room := self._room.get(channel_id)) is None:
            return None
        seconds = room.resets_at - asyncio.get_running_loop().time()
        return (room.left, seconds) if seconds > 0 else (room.limit, _CHANNEL_SECONDS)

    async def _take_turn(self, priority: Priority) -> _Slot:
        turn: asyncio.Future[_Slot] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (priority, next(self._arrivals), turn))
        self._admit()
        return await turn

    def _admit(self) -> None:
        loop = asyncio.get_running_loop()
        if self._timer:
            self._timer.cancel()
        while self._queue:
            now, slot = loop.time(), min(self._slots, key=lambda slot: slot.free_at)
            is_backlog = self._queue[0][0] is Priority.BACKLOG
            when = max(slot.free_at, self._blocked_until, self._backlog_at if is_backlog else now)
            if when > now:
                self._timer = loop.call_at(when, self._admit)
                return
            turn = heapq.heappop(self._queue)[-1]
            if not turn.cancelled():
                slot.free_at = now + _LONGEST_HOLD_SECONDS
                turn.set_result(slot)
                if is_backlog:
                    self._backlog_at = max(self._backlog_at, now - _BURST_SECONDS) + self._interval

    async def _before(
        self,
        session: aiohttp.ClientSession,
        context: SimpleNamespace,
        request: aiohttp.TraceRequestStartParams,
    ) -> None:
        if "/api/" in request.url.path and not _WITH_TOKEN.search(request.url.path):
            with not_timed():
                context.slot = await self._take_turn(_priority.get() or Priority.WAITING)
                context.held_until = context.slot.free_at

    async def _after(
        self,
        session: aiohttp.ClientSession,
        context: SimpleNamespace,
        request: aiohttp.TraceRequestEndParams,
    ) -> None:
        response, slot = request.response, getattr(context, "slot", None)
        if slot and slot.free_at == context.held_until:  # or it has gone to another request
            slot.free_at = asyncio.get_running_loop().time() + self._hold
            self._admit()
        left = response.headers.get("X-RateLimit-Remaining")
        seconds = float(response.headers.get("X-RateLimit-Reset-After", 0))
        if left and request.method != "GET" and (path := _OF_MESSAGES.search(request.url.path)):
            limit = int(response.headers.get("X-RateLimit-Limit", 1))
            resets_at = asyncio.get_running_loop().time() + seconds
            self._room[int(path[1])] = _Room(int(left), limit, resets_at)
        if response.status == 429:
            await self._refused(response)
        elif left == "0":
            # discord.py now sits out the channel's limit before it returns.
            allow_more_time(seconds)

    async def _refused(self, response: aiohttp.ClientResponse) -> None:
        self.on_refusal()
        if response.headers.get("X-RateLimit-Global"):
            wait = float(response.headers.get("Retry-After", 1))
            self._blocked_until = max(self._blocked_until, asyncio.get_running_loop().time() + wait)
        if _priority.get() is not None:
            raise await http_error(response)
