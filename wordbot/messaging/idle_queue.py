"""Lets work that can wait take the moments in which no move needs the processor.

The event loop serves all its tasks alike, so near its limit a board would queue behind pings and
clean-up, which are half of the bot's requests.
"""

import asyncio
import heapq
import itertools
import time
from collections.abc import Callable

from wordbot.runtime.scheduler import Scheduler

_QUIET_SECONDS = 0.001
"""A turn of the loop that is over this soon had next to nothing to do."""
_AT_ONCE = 4
"""Jobs of one sort cost less together, but the next move has to wait for all of them."""


class IdleQueue:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._waiting: list[tuple[float, int, Callable[[], None]]] = []
        self._arrivals = itertools.count()

    def call(self, callback: Callable[[], None], patience: float) -> None:
        """Once the loop is idle, or after `patience` seconds. The least patient go first."""
        if not self._waiting:
            self._scheduler.start("waiting for the loop to be idle", self._watch)
        latest = time.perf_counter() + patience
        heapq.heappush(self._waiting, (latest, next(self._arrivals), callback))

    async def _watch(self) -> None:
        try:
            while self._waiting:
                began = time.perf_counter()
                await asyncio.sleep(0)
                now = time.perf_counter()
                room = _AT_ONCE if now - began < _QUIET_SECONDS else 0
                while self._waiting and (room > 0 or self._waiting[0][0] <= now):
                    room -= 1
                    heapq.heappop(self._waiting)[-1]()
        finally:
            self._waiting.clear()
