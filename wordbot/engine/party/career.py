"""A member's record over their earlier parties in one server."""

from dataclasses import dataclass

from wordbot.engine.party.tally import Tally


@dataclass(frozen=True)
class Career:
    rounds: int = 0
    """Those that they were there for."""
    points: int = 0
    """In those rounds, before any doubling."""
    fastest: int | None = None
    """Their fastest solve, in seconds."""
    best: int = 0
    """Their highest score in a party."""

    @property
    def average(self) -> float:
        """Points a round, for someone who has played one."""
        return self.points / self.rounds

    def after(self, tally: Tally) -> "Career":
        times = (time for time in (self.fastest, tally.fastest_seconds) if time is not None)
        return Career(
            self.rounds + tally.evening.rounds,
            self.points + tally.evening.points,
            min(times, default=None),
            max(self.best, tally.points),
        )
