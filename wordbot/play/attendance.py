"""Which games have people at them now, so that those can go before any backlog."""

import math

from cachetools import TTLCache

from wordbot.runtime.clock import Clock

_SECONDS = 600


class Attendance:
    def __init__(self, clock: Clock) -> None:
        self._seen = TTLCache[int, None](math.inf, _SECONDS, clock.monotonic)

    def note(self, game_id: int) -> None:
        """A person has just done something in the game."""
        self._seen[game_id] = None

    def __contains__(self, game_id: int) -> bool:
        return game_id in self._seen
