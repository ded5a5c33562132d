"""A member's rating in one server: who a race or party rates, and how it moves them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordbot.engine.game import Game
from wordbot.engine.party.party import Party
from wordbot.engine.races.race import Simultaneous
from wordbot.engine.races.standings import Standing, ranked
from wordbot.engine.scores.results import is_fair
from wordbot.engine.seats.seating import is_computer

SETTLED_AFTER = 5
"""Rated games. Until then a rating is provisional."""
TREND_GAMES = 5
FIRST_SCORE = 1000
_FIRST_MU, _POINTS_A_MU = 25.0, 20


class Rating(NamedTuple):
    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3
    games: int = 0

    @property
    def score(self) -> int:
        """What players see. It leaves out `sigma`, which would raise it for playing and losing."""
        return round(FIRST_SCORE + _POINTS_A_MU * (self.mu - _FIRST_MU))


class Finish(NamedTuple):
    player: int
    place: int
    """Lower is better."""
    counts: bool = True
    """False for someone who is only there for the others to be rated by, as when cut off."""


def finishes(game: Game) -> list[Finish]:
    """Of the people in a game that has ended. Empty if it rates nobody."""
    contest, outcome = game.contest, game.outcome
    if not (outcome and isinstance(contest, Simultaneous) and is_fair(game)):
        return []
    if isinstance(contest, Party) and not outcome.ending.is_cut_short:
        found = _of_party(contest, game)
    elif outcome.stopped_by is not None:
        found = _of_stopped(contest, game, outcome.stopped_by)
    else:
        found = [] if outcome.ending.is_cut_short else _in_order(contest.standings(game.seating))
    people = [finish for finish in found if not is_computer(finish.player)]
    if isinstance(contest, Party):
        people = [_unless_quitting_ahead(each, people, contest.called_off_by) for each in people]
    return people if people[1:] and any(finish.counts for finish in people) else []


def _unless_quitting_ahead(own: Finish, field: Sequence[Finish], stopper: int | None) -> Finish:
    """Or a starter could set many rounds, and stop at whichever they were leading after."""
    if own.player != stopper:
        return own
    lead = sum((other.place > own.place) - (other.place < own.place) for other in field)
    return own._replace(counts=lead <= 0)


def _in_order(standings: Sequence[Standing]) -> list[Finish]:
    """A game in which nobody scored says nothing of who is better."""
    if not any(each.points for each in standings if not is_computer(each.player)):
        return []
    return [Finish(each.player, each.rank) for each in standings]


def _of_party(party: Party, game: Game) -> list[Finish]:
    """Each by their own place, even in a team, since teams are dealt to be even."""
    standings = party.standings(game.seating)
    if party.is_running and party.called_off_by is not None:
        # The unfinished round counts only against whoever ended it.
        merits = {each.player: -2 * each.rank for each in standings}
        for each in party.finish(game.seating).contest.standings(game.seating):
            if each.player == party.called_off_by and -2 * each.rank < merits.get(each.player, 0):
                merits[each.player] = -2 * each.rank - 1
        standings = [each._replace(points=party.points(each.player)) for each in ranked(merits)]
    return _in_order([each for each in standings if not party.came_late(each.player)])


def _of_stopped(contest: Simultaneous, game: Game, stopper: int) -> list[Finish]:
    """Whoever stopped it comes last. It counts for them, and for any who had finished a race."""
    race, is_decided = contest.race_in_hand, contest.rounds == 1
    standings = race.standings(game.seating)
    return [
        Finish(player, len(standings) + 1)
        if player == stopper
        else Finish(player, rank, counts=is_decided and race.is_done(player))
        for rank, player, _points in standings
    ]


def rate(found: Sequence[Finish], before: Mapping[int, Rating]) -> dict[int, Rating]:
    """Everyone's rating after that game. Its cost grows with the square of their number.

    Each player moves by the mean of a duel with every other, so a crowd moves nobody further than
    one rival could. openskill's other models add the duels up or share a change among all who tie.
    """
    from openskill.models import BradleyTerryPart  # slow to import

    after = {finish.player: before.get(finish.player, Rating()) for finish in found}
    if len(found) < 2:  # the rest have been voided or forgotten
        return after
    model = BradleyTerryPart(window_size=len(found))
    teams = [[model.rating(old.mu, old.sigma)] for old in after.values()]
    rated = model.rate(teams, ranks=[finish.place for finish in found])
    for finish, (new,) in zip(found, rated, strict=True):
        if finish.counts:
            after[finish.player] = Rating(new.mu, new.sigma, after[finish.player].games + 1)
    return after
