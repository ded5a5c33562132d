"""A member's average skill over their latest games, and which way it is going."""

from dataclasses import dataclass
from statistics import fmean

GAMES_AVERAGED = 100
_TREND_GAMES = 10
_LEAST_TREND_GAMES = 2


@dataclass(frozen=True)
class SkillTrend:
    skills: tuple[int, ...] = ()
    """One for each graded game, oldest first."""
    ungraded: tuple[int, ...] = ()
    """The ids of the games that have yet to be graded."""

    @property
    def average(self) -> int:
        return round(fmean(self.skills))

    @property
    def span(self) -> int:
        """How many of the latest games the trend compares with as many before them. May be 0."""
        half = min(len(self.skills) // 2, _TREND_GAMES)
        return half if half >= _LEAST_TREND_GAMES else 0

    @property
    def change(self) -> int:
        span = self.span
        return round(fmean(self.skills[-span:]) - fmean(self.skills[-2 * span : -span]))
