"""Time as discord.py keeps it, which is what lets a simulated Discord run the clocks."""

import asyncio
import time
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace

import aiohttp
import discord

from wordbot.runtime.checked_clock import CheckedClock

_WAKE = "wordbot_wake"
_read_date = lru_cache(maxsize=1)(parsedate_to_datetime)  # it changes once a second


class DiscordClock:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def now(self) -> datetime:
        return discord.utils.utcnow()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for(_WAKE, timeout=seconds)
        # Python 3.11's wait_for swallows a cancellation that comes together with its result.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError

    def wake(self) -> None:
        self._client.dispatch(_WAKE)


def checked_clock(client: discord.Client, trace: aiohttp.TraceConfig) -> CheckedClock:
    """It reads Discord's time off the answers to the requests that `trace` sees."""
    clock = CheckedClock(DiscordClock(client))

    async def note_sent(_session: object, context: SimpleNamespace, _request: object) -> None:
        context.sent_at = clock.monotonic()

    async def note_date(
        _session: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        # An attachment may come from a cache, with the date on which it was first served.
        if "/api/" in request.url.path and (date := request.response.headers.get("Date")):
            rounding, trip = 1, clock.monotonic() - context.sent_at
            clock.note_discord_time(_read_date(date), within=rounding + trip)

    trace.on_request_start.append(note_sent)
    trace.on_request_end.append(note_date)
    return clock
