"""Which games have people at them now, so that those can go before any backlog."""

import math
from collections import OrderedDict

from wordbot.runtime.clock import Clock, monotonic

_SECONDS = 600


class Attendance:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_seen: OrderedDict[int, float] = OrderedDict()

    def note(self, game_id: int) -> None:
        """A person has just done something in the game."""
        now = self._last_seen[game_id] = monotonic(self._clock)
        self._last_seen.move_to_end(game_id)
        while next(iter(self._last_seen.values())) < now - _SECONDS:
            self._last_seen.popitem(last=False)

    def __contains__(self, game_id: int) -> bool:
        return self._last_seen.get(game_id, -math.inf) >= monotonic(self._clock) - _SECONDS
