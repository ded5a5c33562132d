"""Servers in which Discord takes no uploads. Text has all the facts, so they get that."""

import math
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from wordbot.discord_ui.interaction.errors import Code
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.discord_ui.interaction.timeouts import timed

T = TypeVar("T")

_REMEMBERED_SECONDS = 3600


class Uploads:
    def __init__(self) -> None:
        self._refused_until: dict[int | None, float] = {}

    def are_refused(self, guild_id: int | None) -> bool:
        return self._refused_until.get(guild_id, -math.inf) > time.monotonic()

    async def send(
        self, guild_id: int | None, screen: Screen, send: Callable[[Screen], Awaitable[T]]
    ) -> T:
        """One timed request, or a second if the first has to do without its pictures."""
        if not self.are_refused(guild_id):
            try:
                async with timed(screen.upload_bytes):
                    return await send(screen)
            except discord.HTTPException as error:
                if error.code != Code.UPLOADS_LIMITED:
                    raise
                self._refused_until[guild_id] = time.monotonic() + _REMEMBERED_SECONDS
        async with timed(screen.without_pictures().upload_bytes):
            return await send(screen.without_pictures())
