"""Servers in which Discord will not take a picture. They get its text instead."""

import logging
import math
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from wordbot.messaging.errors import Code, reason
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import timed
from wordbot.render.pictures.picture import Picture

log = logging.getLogger(__name__)

T = TypeVar("T")

_LIMITED_SECONDS = 3600
_UNEXPLAINED_SECONDS = 600
_SECONDS_BETWEEN_LINES = 3600
"""In the log, for one error, which every server may be getting."""
_NOT_THE_PICTURE = (Code.ALREADY_ACKNOWLEDGED, Code.FOLLOW_UPS_SPENT, Code.ARCHIVED, Code.AUTOMOD)


class Uploads:
    def __init__(self) -> None:
        self._refused_until: dict[int | None, float] = {}
        self._logged_at: dict[int, float] = {}

    def are_refused(self, guild_id: int | None) -> bool:
        return self._refused_until.get(guild_id, -math.inf) > time.monotonic()

    def try_again(self, guild_id: int | None) -> None:
        self._refused_until.pop(guild_id, None)

    async def send(
        self, guild_id: int | None, screen: Screen, send: Callable[[Screen], Awaitable[T]]
    ) -> T:
        """One timed request, or a second if the first has to do without its pictures."""
        refusal, has_pictures = None, any(isinstance(part, Picture) for part in screen.parts)
        if has_pictures and not self.are_refused(guild_id):
            try:
                return await _request(screen, send)
            except discord.HTTPException as error:
                if not _may_be_the_picture(error):
                    raise
                refusal = error
        sent = await _request(screen.without_pictures(), send)
        if refusal:  # only now is it known to have been the picture
            self._note(guild_id, refusal)
        return sent

    def _note(self, guild_id: int | None, refusal: discord.HTTPException) -> None:
        now, is_limited = time.monotonic(), refusal.code == Code.UPLOADS_LIMITED
        seconds = _LIMITED_SECONDS if is_limited else _UNEXPLAINED_SECONDS
        self._refused_until[guild_id] = now + seconds
        if now - self._logged_at.get(refusal.code, -math.inf) > _SECONDS_BETWEEN_LINES:
            self._logged_at[refusal.code] = now
            log.warning("Discord refused a picture, so the message is text: %s", reason(refusal))


async def _request(screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
    with screen.sending() as sent:
        async with timed(screen.upload_bytes):
            return await send(sent)


def _may_be_the_picture(error: discord.HTTPException) -> bool:
    is_bad_request = error.status in (400, 413) and error.code not in _NOT_THE_PICTURE
    return is_bad_request or error.code == Code.UPLOADS_LIMITED
