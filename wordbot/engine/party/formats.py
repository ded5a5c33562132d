"""What turns a party's points into places: each for themselves, in teams, or by knockout."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar, Literal, Self

from wordbot.engine.contest import Context
from wordbot.engine.party.awards import Award
from wordbot.engine.races.standings import Standing, ranked
from wordbot.engine.seats.seating import Seating

Scores = Mapping[int, int]
"""By player."""


@dataclass(frozen=True)
class RoundEnd:
    """All that a format learns of a round."""

    number: int
    rounds_left: int
    seating: Seating
    gains: Scores
    """Of those who were there, and have tried in this round or an earlier one."""
    multiplier: int
    """It is already in `gains`."""
    totals: Scores
    """With this round's points."""
    averages: Mapping[int, float]
    """Each player's points for a round that they were there for, before any doubling."""
    times: Mapping[int, timedelta]
    """When each made their last try."""
    was_skipped: bool = False


class Format:
    """A frozen dataclass, which is stored with its party. By default the most points win."""

    type: str
    has_teams: ClassVar[bool] = False
    has_climbers: ClassVar[bool] = True
    """Whether its standings follow the points, so that places gained by those mean something."""

    def arranged(self, before: Seating, seating: Seating, context: Context) -> Seating:
        """The lobby's seats, after any change to them."""
        return seating

    def teams(self, seating: Seating) -> range:
        return range(0)

    def team_for_newcomer(self, seating: Seating) -> int:
        return 0

    def after_round(self, end: RoundEnd) -> Self:
        return self

    def standings(self, totals: Scores, seating: Seating) -> list[Standing]:
        """Of the players in `totals`, each with those points."""
        return ranked(totals)

    def side(self, player: int, seating: Seating) -> int:
        """Whose place in the `table` is theirs."""
        return player

    def table(self, totals: Scores, seating: Seating) -> list[Standing]:
        """Of the sides that compete for the party, with each as a standing's `player`."""
        return self.standings(totals, seating)

    def awards(self, seating: Seating) -> list[Award]:
        return []


@dataclass(frozen=True)
class Points(Format):
    type: Literal["points"] = "points"
