"""Who is playing, in what order, and whose turn it is.

A player is an integer: positive for a person, negative for a computer.
"""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordbot.engine.skill import Skill

MISSED_TURNS_TO_BENCH = 2


def is_computer(player: int) -> bool:
    return player < 0


@dataclass(frozen=True)
class Seat:
    player: int
    team: int = 0
    missed: int = 0
    """Turns in a row that ran out."""
    skill: Skill | None = None
    carried: bool = field(default=False, kw_only=True)
    """Kept from the last game, for someone who has yet to show that they are still here."""
    picked_team: bool = field(default=False, kw_only=True)
    """In a game that deals its own teams, they have chosen theirs."""

    @property
    def benched(self) -> bool:
        return self.missed >= (1 if self.carried else MISSED_TURNS_TO_BENCH)


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...] = ()
    current: int | None = None

    @cached_property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats]

    @cached_property
    def people(self) -> list[int]:
        return [player for player in self.players if not is_computer(player)]

    @property
    def computers(self) -> list[int]:
        return [player for player in self.players if is_computer(player)]

    @cached_property
    def active(self) -> list[int]:
        return [seat.player for seat in self.seats if not seat.benched]

    @cached_property
    def active_people(self) -> list[int]:
        return [player for player in self.active if not is_computer(player)]

    def team(self, number: int) -> list[int]:
        return [seat.player for seat in self.seats if seat.team == number]

    @cached_property
    def _by_player(self) -> dict[int, Seat]:
        return {seat.player: seat for seat in self.seats}

    def __contains__(self, player: object) -> bool:
        return player in self._by_player

    def __getitem__(self, player: int) -> Seat:
        return self._by_player[player]

    def seat(self, seat: Seat) -> "Seating":
        """Update a player's seat, or add it at the end."""
        if seat.player not in self:
            return Seating((*self.seats, seat), self.current)
        seats = tuple(seat if old.player == seat.player else old for old in self.seats)
        return Seating(seats, self.current)

    def without(self, player: int) -> "Seating":
        seats = tuple(seat for seat in self.seats if seat.player != player)
        return Seating(seats, None if self.current == player else self.current)

    def with_missed(self, player: int, missed: int) -> "Seating":
        seat = self[player]
        return self if seat.missed == missed else self.seat(replace(seat, missed=missed))

    def with_present(self, player: int) -> "Seating":
        """The player has acted, so they are not away."""
        seat = self[player]
        was_away = seat.missed or seat.carried
        return self.seat(replace(seat, missed=0, carried=False)) if was_away else self

    def give_turn(self, player: int | None) -> "Seating":
        return self if player == self.current else Seating(self.seats, player)

    def after(self, player: int | None, among: Container[int] | None = None) -> int | None:
        """The next active player round the table, who may be `player` again."""
        order, active = self.players, set(self.active)
        start = order.index(player) + 1 if player is not None and player in order else 0
        for candidate in order[start:] + order[:start]:
            if candidate in active and (among is None or candidate in among):
                return candidate
        return None

    def pass_turn(self, among: Container[int] | None = None) -> "Seating":
        return self.give_turn(self.after(self.current, among))
