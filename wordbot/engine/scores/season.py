"""A season: which parties count, what a place is worth, and how a month's points add up."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import accumulate
from math import inf, log2
from statistics import fmean
from typing import NamedTuple

from wordbot.engine.calendar import DAY, Calendar
from wordbot.engine.contest import Result
from wordbot.engine.seats.seating import is_computer

FEWEST_PEOPLE = 3
COUNTED = 6
"""A member's best so many parties make their total."""
FOR_PLAYING = 10
FOR_HALVING = 20
"""For finishing in the top half, again for the top quarter, and so on."""
GRACE = timedelta(hours=2)
"""How long after a month's end a party that was started in it may still count for it."""


class Finish(NamedTuple):
    """Among the people at a party. Computers take no place."""

    place: int
    tied: int
    """How many share it, as teammates do."""
    field_size: int

    @property
    def points(self) -> int:
        """A tie shares out the places that it covers, so every format gives as much in all."""
        places = range(self.place, self.place + self.tied)
        return FOR_PLAYING + round(fmean(FOR_HALVING * log2(self.field_size / n) for n in places))

    @property
    def is_win(self) -> bool:
        return self.place == 1 and self.tied < self.field_size

    def without(self, voided: "Finish") -> "Finish":
        """Those behind move up. The field keeps its size, so that a void costs nobody else."""
        if voided.place == self.place:
            return self._replace(tied=self.tied - 1)
        return self._replace(place=self.place - (voided.place < self.place))


def finishes(
    results: Sequence[Result],
    played: Iterable[int] = (),
    stopper: int | None = None,
    passengers: Container[int] = (),
) -> dict[int, Finish]:
    """Nobody's, if the game does not count.

    Whoever gave up their seat is last, as is the `stopper`, who could otherwise stop whenever they
    led. So is anyone who `played` and has no result, as after a kick: they get nothing, but the
    field does not shrink for the others. A team's `passengers` come behind all who played it out,
    or one guess for the leading team would be worth a whole evening.
    """

    def rank_of(result: Result) -> float:
        if not result.placing or result.player == stopper:
            return inf
        rank, sides = result.placing
        return rank + sides * (result.player in passengers)

    ranks = {each.player: rank_of(each) for each in results}
    gone = [inf for player in played if player not in ranks and not is_computer(player)]
    order = sorted([*ranks.values(), *gone])
    if len(order) < FEWEST_PEOPLE or order[0] == inf:
        return {}
    return {
        player: Finish(1 + order.index(rank), order.count(rank), len(order))
        for player, rank in ranks.items()
    }


def total(points: Sequence[int]) -> int:
    return sum(sorted(points, reverse=True)[:COUNTED])


class Ranks:
    """Given how many members have each total. Equal totals share a rank, and the title."""

    def __init__(self, members: Mapping[int, int]) -> None:
        self._totals = sorted(members)
        self._up_to = list(accumulate(members[points] for points in self._totals))
        self.size = sum(members.values())

    def of(self, points: int) -> int:
        at = bisect_left(self._totals, points + 1)
        return 1 + self.size - (self._up_to[at - 1] if at else 0)


@dataclass(frozen=True, order=True)
class Month:
    first: date

    @classmethod
    def of(cls, day: date) -> "Month":
        return cls(day.replace(day=1))

    def __str__(self) -> str:
        return self.first.isoformat()[:-3]

    @classmethod
    def named(cls, name: str) -> "Month":
        return cls(date.fromisoformat(f"{name}-01"))

    @property
    def last(self) -> date:
        return Month.of(self.first + 31 * DAY).first - DAY

    @property
    def previous(self) -> "Month":
        return Month.of(self.first - DAY)


def month_for(started_at: datetime, ended_at: datetime, calendar: Calendar) -> Month:
    """That in which a party was started, unless it dragged on for too long after that."""
    month = Month.of(calendar.today(started_at))
    is_in_time = ended_at < calendar.end_of(month.last) + GRACE
    return month if is_in_time else Month.of(calendar.today(ended_at))
