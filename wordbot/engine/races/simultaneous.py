"""A contest that everyone plays at once, against a clock of its own.

No person has the turn. The game's turn clock runs to the contest's next moment, such as a letter
turning over, and `Seating.current` names the computer whose move that moment is, if it is one's.
So a restart or an outage stops this clock in the same way as it stops a turn's.
"""

from abc import abstractmethod
from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple, Self, TypeVar

from wordbot.engine.actions import Move, Pass
from wordbot.engine.contest import Contest, Context, Result, Step
from wordbot.engine.definition import Carries, Definition
from wordbot.engine.prompt import Prompt
from wordbot.engine.refusals import Refusal
from wordbot.engine.seats.seating import Seating, is_computer
from wordbot.engine.skill import Skill

LegalMoves = set[type[Move]]


class Standing(NamedTuple):
    rank: int
    player: int
    points: int


def ranked(points: Mapping[int, int]) -> list[Standing]:
    """Best first. Players who tie share a rank, and keep the order given."""
    standings: list[Standing] = []
    for place, player in enumerate(sorted(points, key=lambda p: -points[p]), start=1):
        is_tied = standings and standings[-1].points == points[player]
        standings.append(Standing(standings[-1].rank if is_tied else place, player, points[player]))
    return standings


class Simultaneous(Contest):
    @property
    def multiplier(self) -> int:
        """How many times over the points of the race in hand count."""
        return 1

    @abstractmethod
    def wait(self, seating: Seating) -> timedelta:
        """The time from its last change until its next moment. Never zero."""

    @abstractmethod
    def after(self, passed: timedelta, seating: Seating) -> Self:
        """With its clock moved on, though never past its next moment."""

    @abstractmethod
    def settle(self, seating: Seating, context: Context) -> Step[Self]:
        """Do what has come due, and give the turn to any computer that moves next."""

    @abstractmethod
    def finish(self, seating: Seating) -> Step[Self]:
        """End it now, with the points as they stand."""

    def called_off(self, seating: Seating, by: int | None) -> Step[Self] | None:
        """How it ends if it is cut short now, provided that enough has been played to count."""
        return None

    @abstractmethod
    def has_tried(self, player: int) -> bool:
        """At the secret in hand."""

    @property
    @abstractmethod
    def played_by(self) -> set[int]:
        """Everyone who has made a try, whether or not they are still seated."""

    @abstractmethod
    def refusal(self, player: int) -> Refusal | None:
        """Why the player cannot move now, if they cannot."""

    @abstractmethod
    def having_seen(self, player: int) -> Self:
        """The player has shown that they are here, without making a move."""

    @abstractmethod
    def is_quiet(self, player: int) -> bool:
        """Whether it needs a sign from the player, if it is to go on waiting for them."""

    @abstractmethod
    def legal_moves(self, player: int) -> LegalMoves: ...

    @abstractmethod
    def prompt(self, player: int, skill: Skill) -> Prompt: ...

    @abstractmethod
    def last_try(self, player: int) -> str: ...

    @abstractmethod
    def points(self, player: int) -> int: ...

    @abstractmethod
    def standings(self, seating: Seating) -> list[Standing]: ...

    def begin(self, seating: Seating, context: Context) -> Step[Self]:
        return self.settle(seating, context)

    def wake(self, seating: Seating, player: int) -> Step[Self]:
        return Step(self, seating)


C = TypeVar("C", bound=Simultaneous)


class SimultaneousRules(Definition[C]):
    """The definition of a game that everyone plays at once, for points."""

    flow = "at_once"
    suits_a_crowd = True
    carries = Carries.SEATS
    needs_a_rival = True

    def legal_moves(self, contest: C, player: int) -> LegalMoves:
        if contest.refusal(player):
            return set()
        return contest.legal_moves(player) | ({Pass} if is_computer(player) else set())

    def prompt(self, contest: C, seating: Seating, player: int, skill: Skill) -> Prompt:
        return contest.prompt(player, skill)

    def ranks(self, contest: C, seating: Seating) -> dict[int, int]:
        return {standing.player: standing.rank for standing in contest.standings(seating)}

    def was_contested(self, contest: C) -> bool:
        return sum(not is_computer(player) for player in contest.played_by) > 1

    def winnings(self, contest: C, player: int) -> int:
        return contest.points(player)

    def ranking_score(self, result: Result) -> int:
        return result.winnings
