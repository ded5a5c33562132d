"""Time as discord.py keeps it, which is what lets a simulated Discord run the clocks."""

import asyncio
import time
from contextlib import suppress
from datetime import datetime

import discord

_WAKE = "wordbot_wake"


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
