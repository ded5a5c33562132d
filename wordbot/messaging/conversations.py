"""Channels in which people are playing by typing, and how their few requests are shared out.

A typed move has no token. Each board that follows one is a post and then a deletion, out of the
five or so requests that Discord allows a channel in five seconds. A burst that spent them all would
freeze the board until the limit reset, so some are kept back.
"""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import LRUCache, TTLCache

from wordbot.messaging.reply import Client
from wordbot.runtime.app import App

PRESENT_SECONDS = 120
"""For how long after a typed move its player is taken to be watching the channel."""
_GAMES_REMEMBERED = 8
_LONGEST_GAP = 2.5
"""Seconds between two boards, however busy the channel."""


class Conversation:
    def __init__(self, app: App, channel_id: int) -> None:
        self._limiter = app[Client].limiter
        self._channel_id = channel_id
        self.present = TTLCache[int, bool](math.inf, PRESENT_SECONDS, app.clock.monotonic)
        self.asked = LRUCache[int, int](_GAMES_REMEMBERED)
        """For a game, the newest message that its board has to get below."""
        self.to_clear: set[int] = set()
        """Messages that will each take a request to delete."""
        self.posts_at_once = 1
        """Two where a game's last board is followed straight away by the next one's first."""
        self.queue = asyncio.Lock()
        """Keeps the last board of one game ahead of the first of the next."""
        self._deleting = 0
        self._last_board_at = -math.inf

    async def wait_for_room(self, *, is_new: bool = False) -> None:
        """For a board, with the `queue` held. One that comes early lets deletions go first."""
        now = asyncio.get_running_loop().time
        while True:
            spare, wait = self._spare()
            early_by = 0 if is_new else self._last_board_at + _LONGEST_GAP - now()
            if spare > (len(self.to_clear) if early_by > 0 else 0):
                return
            await asyncio.sleep(min(wait, early_by) if early_by > 0 else wait)

    def note_board(self) -> None:
        self._last_board_at = asyncio.get_running_loop().time()

    @asynccontextmanager
    async def deleting(self, message_id: int) -> AsyncIterator[None]:
        """Waits until no board needs the request."""
        while True:
            async with self.queue:
                pass  # and then to the back again, behind any board that has come since
            async with self.queue:
                spare, wait = self._spare()
                if spare > 0:
                    self._deleting += 1
                    self.to_clear.discard(message_id)
                    break
            await asyncio.sleep(wait)
        try:
            yield
        finally:
            self._deleting -= 1

    def _spare(self) -> tuple[float, float]:
        """Requests that later boards will not need before the reset, and the seconds until more."""
        if (room := self._limiter.room_in(self._channel_id)) is None:
            return math.inf, 0
        left, seconds = room
        gaps = math.ceil(seconds / _LONGEST_GAP) - 1
        return left - self._deleting - gaps * self.posts_at_once, seconds - gaps * _LONGEST_GAP


class Conversations:
    def __init__(self, app: App) -> None:
        self._app = app
        timer = app.clock.monotonic
        self._recent = TTLCache[int | None, Conversation](math.inf, PRESENT_SECONDS, timer)

    def get(self, channel_id: int | None) -> Conversation | None:
        return self._recent.get(channel_id)

    def note_message(self, channel_id: int) -> Conversation:
        conversation = self.get(channel_id) or Conversation(self._app, channel_id)
        self._recent[channel_id] = conversation
        return conversation
