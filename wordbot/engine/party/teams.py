"""The teams format: the bot evens out two to four teams, and each scores its members' mean."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean, pstdev
from typing import Literal, Self

from wordbot.engine.contest import Context
from wordbot.engine.party.formats import Format, RoundEnd, Scores
from wordbot.engine.races.standings import Standing, ranked
from wordbot.engine.refusals import Illegal
from wordbot.engine.seats.seating import Seat, Seating

FEWEST_TEAMS = 2
_PLAYERS_FOR_ANOTHER_TEAM = (9, 16)
_DEALS = 30
"""The evenest of so many random deals is kept."""
_BLUR = 0.25
"""Of the spread of the strengths. Without it, a few friends would always get the same teams."""


@dataclass(frozen=True)
class Teams(Format):
    """Each seat has its team."""

    scores: Mapping[int, int] = field(default_factory=dict)
    """By team."""
    gains: Mapping[int, int] = field(default_factory=dict)
    """By team, in the last round."""
    type: Literal["teams"] = "teams"
    last_missed: Mapping[int, int] = field(default_factory=dict)
    """The latest round that each was away for, if any."""

    has_teams = True

    def arranged(self, before: Seating, seating: Seating, context: Context) -> Seating:
        """Deal again as people come and go, but never move anyone who has picked a team."""
        count = _teams_for(len(seating.seats))
        if seating.players != before.players:
            return _dealt(seating, count, context)
        if any(seat.team not in range(count) for seat in seating.seats):
            raise Illegal("That team is gone, as there are fewer players now.")
        if len({seat.team for seat in seating.seats}) >= min(count, len(seating.seats)):
            return seating
        if not _can_fill(seating.seats, count):
            raise Illegal("That would leave a team with nobody in it.")
        return _dealt(seating, count, context)

    def team_for_newcomer(self, seating: Seating) -> int:
        """The one with the fewest who are still playing. Of several, the one that is behind."""
        sizes = Counter(seat.team for seat in seating.seats if not seat.benched)
        return min(self.teams(seating), key=lambda team: (sizes[team], self.scores.get(team, 0)))

    def teams(self, seating: Seating) -> range:
        highest = max([*self.scores, *(seat.team for seat in seating.seats)], default=0)
        return range(max(highest + 1, FEWEST_TEAMS))

    def after_round(self, end: RoundEnd) -> Self:
        absent = (p for p in end.seating.players if p in end.averages and p not in end.gains)
        away = {player: self._stand_in(player, end) for player in absent}
        gains = {t: _mean(end.seating.team(t), end.gains, away) for t in self.teams(end.seating)}
        scores = {team: self.scores.get(team, 0) + gain for team, gain in gains.items()}
        last_missed = {**self.last_missed, **dict.fromkeys(away, end.number)}
        return replace(self, scores=scores, gains=gains, last_missed=last_missed)

    def _stand_in(self, player: int, end: RoundEnd) -> float:
        """Someone away counts at their own average.

        A zero would sink the team, and leaving them out would pay its weakest to walk away. But an
        absence starts with a zero unless it is their first and they tapped Leave, or it would pay
        to keep quiet, or to step out, whenever they were stumped.
        """
        went_again = self.last_missed.get(player, end.number) < end.number - 1
        is_unexcused = went_again or end.seating[player].missed == 1
        return 0 if is_unexcused else end.averages[player] * end.multiplier

    def side(self, player: int, seating: Seating) -> int:
        return seating[player].team

    def table(self, totals: Scores, seating: Seating) -> list[Standing]:
        return ranked({team: self.scores.get(team, 0) for team in self.teams(seating)})


def _mean(members: Sequence[int], gains: Scores, away: Mapping[int, float]) -> int:
    """Nobody who is away counts for more than their teammates got."""
    if not (present := [gains[player] for player in members if player in gains]):
        return 0
    mean = fmean(present)
    return round(fmean([*present, *(min(away[p], mean) for p in members if p in away)]))


def _teams_for(players: int) -> int:
    return FEWEST_TEAMS + sum(players >= needed for needed in _PLAYERS_FOR_ANOTHER_TEAM)


def _can_fill(seats: Sequence[Seat], count: int) -> bool:
    picked = {seat.team for seat in seats if seat.picked_team}
    return len(picked) + sum(not seat.picked_team for seat in seats) >= min(count, len(seats))


def _dealt(seating: Seating, count: int, context: Context) -> Seating:
    seats = [
        seat if seat.team in range(count) else replace(seat, picked_team=False)
        for seat in seating.seats
    ]
    if not _can_fill(seats, count):
        seats = [replace(seat, picked_team=False) for seat in seats]
    picked = {seat.player: seat.team for seat in seats if seat.picked_team}
    free = [seat.player for seat in seats if not seat.picked_team]
    strengths = _blurred(seating.players, context.strengths, context.rng)
    sizes, openings = Counter(picked.values()), []
    for _player in free:
        openings.append(team := min(range(count), key=sizes.__getitem__))
        sizes[team] += 1

    def deal() -> dict[int, int]:
        return picked | dict(zip(context.rng.sample(free, len(free)), openings, strict=True))

    def unevenness(teams: Mapping[int, int]) -> tuple[int, float]:
        """Computers have no record to go by, so they are shared out first."""
        computers = Counter(teams[player] for player in seating.computers)
        means = dict.fromkeys(sizes, 0.0)
        for player, team in teams.items():
            means[team] += strengths[player] / sizes[team]
        gap = max(means.values(), default=0) - min(means.values(), default=0)
        return max(computers.values(), default=0), gap

    teams = min((deal() for _ in range(_DEALS)), key=unevenness)
    return replace(seating, seats=tuple(replace(seat, team=teams[seat.player]) for seat in seats))


def _blurred(players: Sequence[int], given: Mapping[int, float], rng: Random) -> dict[int, float]:
    """On any scale. Whoever has no strength is taken to be average."""
    known = [given[player] for player in players if player in given] or [0]
    usual, blur = fmean(known), _BLUR * pstdev(known)
    return {player: rng.gauss(given.get(player, usual), blur) for player in players}
