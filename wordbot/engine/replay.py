"""Play again: who keeps their seat from a finished game, and in what order they play."""

from collections.abc import Container
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from wordbot.engine.contest import Ending
from wordbot.engine.definition import Carries
from wordbot.engine.game import SLOW_TURN, Game
from wordbot.engine.options import Pace, Turns
from wordbot.engine.seats.seating import Seat, is_computer
from wordbot.engine.seats.series import Series

TABLE_KEPT_FOR = {Pace.LIVE: timedelta(minutes=10), Pace.SLOW: SLOW_TURN}


@dataclass(frozen=True)
class CarriedTable:
    """What one game hands to the next."""

    seats: tuple[Seat, ...]
    """In the order that they will play."""
    series: Series = field(default_factory=Series)


def carried_table(
    game: Game, starter: int, ended_at: datetime, now: datetime, known: Container[int]
) -> CarriedTable | None:
    """The table of a finished game, unless it has broken up. `starter` starts the next one.

    People who are not `known` have been banned or forgotten, and are left out.
    """
    if game.outcome is None or game.outcome.ending in (Ending.IDLE, Ending.ABANDONED):
        return None
    if game.definition.carries is Carries.NOTHING:
        return None
    if now - ended_at > TABLE_KEPT_FOR[game.options.pace]:
        return None
    if game.options.turn_order is Turns.SOLO and starter not in (*game.seating.people, game.picker):
        return None
    seats = [seat for seat in _in_next_order(game) if seat.player == starter or _stays(game, seat)]
    if game.picker and game.picker != starter and game.options.turn_order is not Turns.SOLO:
        seats.insert(0, Seat(game.picker))  # it is their turn to guess
    series = game.series_so_far
    people = {p for p in (*(seat.player for seat in seats), *series.wins) if not is_computer(p)}
    forgotten = {player for player in people if player not in known}
    kept = (
        Seat(s.player, s.team, skill=s.skill, carried=s.player in people and s.player != starter)
        for s in seats
        if s.player not in forgotten
    )
    return CarriedTable(tuple(kept), series.without(forgotten))


def _has_rotation(game: Game) -> bool:
    return game.definition.carries is Carries.ROTATION and game.options.turn_order is not Turns.OPEN


def _stays(game: Game, seat: Seat) -> bool:
    """With no turns to miss, sitting through a whole game is what shows that someone has gone."""
    return not seat.benched and (_has_rotation(game) or not seat.carried)


def _in_next_order(game: Game) -> list[Seat]:
    """People whose turn never came go first, then the rest from after whoever had the last."""
    seating = game.seating
    if not _has_rotation(game):
        return list(seating.seats)
    start = seating.players.index(seating.current) + 1 if seating.current is not None else 0
    had_turn = {*game.movers, *seating.computers, *(s.player for s in seating.seats if s.missed)}
    waiting = [seat for seat in seating.seats if seat.player not in had_turn]
    rotated = seating.seats[start:] + seating.seats[:start]
    return waiting + [seat for seat in rotated if seat.player in had_turn]
