"""Limits on how fast one member can ask for things, so that they cannot crowd others out."""

import math
from dataclasses import dataclass

from wordbot.engine.refusals import NotAllowed
from wordbot.i18n import Plural
from wordbot.runtime.app import App


@dataclass(frozen=True)
class Limit:
    burst: int
    """How many are allowed at once."""
    seconds_each: float
    """How long it takes to earn another."""


REQUESTS = Limit(burst=40, seconds_each=1)
MOVE_REFUND = 0.9
"""The share of a request given back when it was a move that counted, which is hardly flooding."""
CHALLENGES = Limit(burst=20, seconds_each=10)
HEAVY_WORK = Limit(burst=5, seconds_each=15)
"""Analyses and exports."""
REACTIONS = Limit(burst=20, seconds_each=2)
WARNINGS = Limit(burst=1, seconds_each=60)
"""Telling a member to slow down, where nothing obliges the bot to answer at all."""


class TooFast(NotAllowed):
    def __init__(self, wait: float) -> None:
        super().__init__(
            Plural(
                "That's a lot at once. Please wait {n} second and try again.",
                "That's a lot at once. Please wait {n} seconds and try again.",
                math.ceil(wait),
            )
        )


class FloodGate:
    """A leaky bucket for each member and limit, kept as the time when it will be empty."""

    def __init__(self, app: App) -> None:
        self._clock = app.clock
        self._empty_at: dict[tuple[int, Limit], float] = {}
        self._prune_above = 1000

    def admit(self, player: int, limit: Limit) -> None:
        if wait := self._take(player, limit):
            raise TooFast(wait)

    def allows(self, player: int, limit: Limit) -> bool:
        return not self._take(player, limit)

    def should_warn(self, player: int) -> bool:
        return self.allows(player, WARNINGS)

    def refund(self, player: int, limit: Limit, share: float) -> None:
        if (player, limit) in self._empty_at:
            self._empty_at[player, limit] -= share * limit.seconds_each

    def _take(self, player: int, limit: Limit) -> float:
        """Zero if there was room for one more, or else the seconds until there will be."""
        now = self._clock.monotonic()
        empty_at = max(now, self._empty_at.get((player, limit), now)) + limit.seconds_each
        excess = empty_at - now - limit.burst * limit.seconds_each
        if excess > 0:
            return excess
        self._empty_at[player, limit] = empty_at
        if len(self._empty_at) > self._prune_above:
            self._empty_at = {key: at for key, at in self._empty_at.items() if at > now}
            self._prune_above = 1000 + 2 * len(self._empty_at)
        return 0
