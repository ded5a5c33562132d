"""Keeps the bot under Discord's overall rate limit, by watching discord.py's HTTP requests.

discord.py itself keeps to each channel's limit, from the headers that Discord sends.
"""

import asyncio
import heapq
import itertools
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum
from types import SimpleNamespace

import aiohttp
import discord

from wordbot.discord_ui.interaction.timeouts import allow_more_time, not_timed

REQUESTS_A_SECOND = 45
"""Of Discord's 50, which leaves room for the network to bunch them."""
_BURST_SECONDS = 0.05
_WITH_TOKEN = re.compile("/(interactions|webhooks)/")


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


class RateLimiter:
    """`share` is this process's part of the bot's one allowance."""

    def __init__(self, share: float) -> None:
        self.observers: list[Callable[[], None]] = []
        """Told of each reply of 429."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
        self._interval = 1 / (REQUESTS_A_SECOND * share)
        self._free_at = -math.inf
        self._queue: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    async def take_turn(self, priority: Priority) -> None:
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (priority, next(self._arrivals), turn))
        self._admit()
        await turn

    def _admit(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue and self._free_at <= loop.time():
            turn = heapq.heappop(self._queue)[-1]
            if not turn.cancelled():
                turn.set_result(None)
                self._free_at = max(self._free_at, loop.time() - _BURST_SECONDS) + self._interval
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_at(self._free_at, self._admit) if self._queue else None

    async def _before(
        self,
        session: aiohttp.ClientSession,
        context: SimpleNamespace,
        request: aiohttp.TraceRequestStartParams,
    ) -> None:
        if "/api/" in request.url.path and not _WITH_TOKEN.search(request.url.path):
            with not_timed():
                await self.take_turn(_priority.get() or Priority.WAITING)

    async def _after(
        self,
        session: aiohttp.ClientSession,
        context: SimpleNamespace,
        request: aiohttp.TraceRequestEndParams,
    ) -> None:
        response = request.response
        if response.status == 429:
            await self._refused(response)
        elif response.headers.get("X-RateLimit-Remaining") == "0":
            # discord.py now sits out the channel's limit before it returns.
            allow_more_time(float(response.headers.get("X-RateLimit-Reset-After", 0)))

    async def _refused(self, response: aiohttp.ClientResponse) -> None:
        for observer in self.observers:
            observer()
        if response.headers.get("X-RateLimit-Global"):
            wait = float(response.headers.get("Retry-After", 1))
            self._free_at = max(self._free_at, asyncio.get_running_loop().time() + wait)
        if _priority.get() is not None:
            raise discord.HTTPException(response, await discord.http.json_or_text(response))
