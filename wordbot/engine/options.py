"""What a starter can choose about a game."""

from dataclasses import dataclass
from enum import StrEnum

from wordbot.engine.guessers.skill import Skill

MIN_LENGTH = 3
MAX_LINGO_LENGTH = 12
MAX_WHEEL_LENGTH = 28
DEFAULT_LINGO_LENGTH = 5
MAX_COMPUTERS = 5


class Kind(StrEnum):
    LINGO = "lingo"
    WHEEL = "wheel"


class Rules(StrEnum):
    CLASSIC = "classic"
    SHOW = "show"


class Mode(StrEnum):
    REGULAR = "regular"
    CHALLENGE = "challenge"
    """A person picks the word and watches the computer guess it."""
    DAILY = "daily"


class Turns(StrEnum):
    ROTATE = "rotate"
    OPEN = "open"
    SOLO = "solo"


class Picker(StrEnum):
    BOT = "bot"
    ME = "me"


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


@dataclass(frozen=True)
class Options:
    """For `length`, `attempts` and `misses`, None means no preference or no limit."""

    kind: Kind
    rules: Rules = Rules.CLASSIC
    mode: Mode = Mode.REGULAR
    length: int | None = None
    turns: Turns = Turns.ROTATE
    attempts: int | None = None
    hard: bool = False
    first_letter: bool = False
    misses: int | None = None
    rounds: int = 3
    bots: int = 0
    skill: Skill = Skill.NORMAL
    picker: Picker = Picker.BOT
    pace: Pace = Pace.LIVE
    turn_seconds: int = 120
    """The length of a turn at the live pace."""
    pack: int | None = None

    @property
    def unused(self) -> tuple[str, ...]:
        """The start options that mean nothing under these rules."""
        if self.rules is Rules.CLASSIC:
            return ("rounds",)
        if self.kind is Kind.WHEEL:
            return ("length", "misses")
        return ("turns", "attempts", "hard", "first_letter")

    @property
    def turn_order(self) -> Turns:
        is_classic_lingo = self.kind is Kind.LINGO and self.rules is Rules.CLASSIC
        return self.turns if is_classic_lingo else Turns.ROTATE

    @property
    def needs_puzzles(self) -> bool:
        return self.kind is Kind.WHEEL and self.rules is Rules.SHOW

    @property
    def max_length(self) -> int:
        return MAX_LINGO_LENGTH if self.kind is Kind.LINGO else MAX_WHEEL_LENGTH
