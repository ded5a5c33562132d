"""Channels in which people are playing by typing, and how their few requests are shared out.

A typed move has no token. Each board that follows one is a post and then a deletion, out of the
five or so requests that Discord allows a channel in five seconds.
"""

import asyncio
import math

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
        self.to_clear: set[int | None] = set()
        """Messages that will each take a request to delete."""
        self.queue = asyncio.Lock()
        """Keeps the last board of one game ahead of the first of the next."""

    async def wait_for_room(self) -> None:
        """A burst must leave enough requests for a board now and then, until the limit resets."""
        while True:
            left, seconds = self._limiter.room_in(self._channel_id)
            boards = math.ceil(max(0, left - len(self.to_clear)) / 2)
            if (wait := seconds - boards * _LONGEST_GAP) <= 0:
                return
            await asyncio.sleep(wait)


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
