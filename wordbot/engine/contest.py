"""The state of play under one set of rules.

A contest decides what a move does and who plays next. Seats, clocks and whether it is a player's
turn at all are the business of its `Flow`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto
from random import Random
from typing import Generic, NamedTuple, Self, TypeVar

from wordbot.engine.actions import Move
from wordbot.engine.events import Event
from wordbot.engine.reading import Reading, read_as_word
from wordbot.engine.seats.seating import Seating
from wordbot.engine.words.language import Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.secret import SecretWord
from wordbot.engine.words.seen import Seen


@dataclass(frozen=True)
class Context:
    """Everything from outside that a move depends on."""

    lexicon: Lexicon
    now: datetime
    rng: Random
    downtime: timedelta = timedelta()
    """How long its players have been cut off since the game's clock last started."""
    seen: Seen = field(default_factory=Seen)
    """What its server has been shown, where secrets are to be dealt."""
    strengths: Mapping[int, float] = field(default_factory=dict)
    """How well each member with a record plays, on any one scale, where teams are to be dealt."""


class Ending(StrEnum):
    WON = auto()
    DRAWN = auto()
    FORFEIT = auto()
    OUT_OF_TRIES = auto()
    GAVE_UP = auto()
    STOPPED = auto()
    ABANDONED = auto()
    IDLE = auto()

    @property
    def is_cut_short(self) -> bool:
        return self in (Ending.STOPPED, Ending.ABANDONED, Ending.IDLE)


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    winners: tuple[int, ...] = ()
    stopped_by: int | None = field(default=None, compare=False, kw_only=True)


class Placing(NamedTuple):
    rank: int
    field_size: int
    """How many were ranked: players, computers included, or else teams."""


@dataclass(frozen=True)
class Result:
    """One person's result in a finished game."""

    player: int
    won: bool
    effort: int | None
    """The game's guesses in classic Lingo, or its misses in classic Wheel."""
    winnings: int
    against_computer: bool
    ranked: bool
    stumper: str | None = field(default=None, repr=False)
    """A challenge's word, if it may be ranked."""
    placing: Placing | None = None


AnyContest = TypeVar("AnyContest", covariant=True)


@dataclass(frozen=True)
class Step(Generic[AnyContest]):
    contest: AnyContest
    seating: Seating
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    def following(self, *earlier: Event) -> "Step[AnyContest]":
        if not earlier:
            return self
        return Step(self.contest, self.seating, (*earlier, *self.events), self.outcome)


class Contest(ABC):
    """A frozen dataclass, which is stored as JSON."""

    type: str
    """Tags the JSON, so each subclass gives it a `Literal` of its own."""

    @property
    def answer(self) -> SecretWord:
        """The secret, in a contest that has one at a time. Shared code reads `secrets`."""
        raise NotImplementedError("A contest must define `answer` or `secrets`.")

    @property
    def secrets(self) -> tuple[SecretWord, ...]:
        """All that players are guessing now."""
        return (self.answer,)

    @property
    def secrets_to_come(self) -> tuple[SecretWord, ...]:
        """Those that it was dealt, and has yet to play."""
        return ()

    @property
    def number(self) -> int:
        """Counts from one, and goes up each time that `secrets` changes."""
        return 1

    @property
    def is_running(self) -> bool:
        """False in a break, when its secrets are out and the next have yet to come."""
        return True

    @property
    def time_limit(self) -> timedelta | None:
        """A limit that holds whatever the pace, even for a lone player."""
        return None

    @abstractmethod
    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        """Apply a move by the player who has the turn."""

    def read(self, player: int, text: str, language: Language) -> Reading:
        """What typed text would do here. By default, a move is a word as long as a secret."""
        return read_as_word(player, text, language, self.secrets)

    def begin(self, seating: Seating, context: Context) -> Step[Self]:
        return Step(self, seating.pass_turn())

    def lose_turn(self, seating: Seating, context: Context) -> Step[Self]:
        """The player who has the turn ran out of time."""
        return Step(self, seating.pass_turn())

    def leave_turn(self, seating: Seating, context: Context) -> Step[Self]:
        """The player who has the turn is leaving. `seating` has them benched."""
        return self.lose_turn(seating, context)

    def wake(self, seating: Seating, player: int) -> Step[Self]:
        """Called when `player` joins or returns while nobody has the turn."""
        return Step(self, seating.give_turn(player))

    def walkover(self, seating: Seating) -> Outcome | None:
        """The outcome, if too few are left to play on."""
        return None

    def places(self, seating: Seating) -> dict[int, Placing]:
        """By player, in a contest whose results keep them."""
        return {}

    # For a contest that deals its own teams.

    @property
    def deals_teams(self) -> bool:
        return False

    def arranged(self, before: Seating, seating: Seating, context: Context) -> Seating:
        """The lobby's seats, after any change to them. It may refuse the change."""
        return seating

    def team_for_newcomer(self, seating: Seating) -> int:
        return 0
