"""What has been chosen about a game, and the options that several games share."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self, cast

from wordbot.engine.option_types import Choice, Length, Number, Option
from wordbot.engine.skill import Skill
from wordbot.i18n import N_, Message

MIN_LENGTH = 3
MAX_COMPUTERS = 5


class _Extensible(StrEnum):
    """Takes any name, so that a game defined elsewhere can bring its own: `Kind("anagram")`.

    The registry, not the enum, says which can be played.
    """

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str):
            return None
        member = str.__new__(cls, value)
        member._name_, member._value_ = value.upper(), value
        return cast(Self, cls._value2member_map_.setdefault(value, member))


class Kind(_Extensible):
    """A family of games, with one command."""

    LINGO = "lingo"
    WHEEL = "wheel"
    PARTY = "party"


class Rules(_Extensible):
    CLASSIC = N_("classic")
    SHOW = N_("show")
    RACE = N_("race")


class Mode(StrEnum):
    REGULAR = "regular"
    CHALLENGE = "challenge"
    DAILY = "daily"


class Turns(StrEnum):
    ROTATE = N_("rotate")
    OPEN = N_("open")
    SOLO = N_("solo")


class Picker(StrEnum):
    BOT = N_("bot")
    ME = N_("me")


class Pace(StrEnum):
    LIVE = N_("live")
    SLOW = N_("slow")


class Games(StrEnum):
    """What a party's rounds are."""

    MIXED = N_("mixed")
    LINGO = N_("lingo")
    WHEEL = N_("wheel")


Key = tuple[Kind, Rules, Mode]

DECLARED: dict[Key, Mapping[str, Option]] = {}
"""Each game's options by name. The registry fills this in."""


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
    games: Games | None = None
    """None is mixed, and takes no room in a control's id."""
    language: str = "en"
    """Of the words. Every game takes it, without declaring it."""

    @property
    def key(self) -> Key:
        return self.kind, self.rules, self.mode

    @property
    def declared(self) -> Mapping[str, Option]:
        """The options that mean something under these rules."""
        return DECLARED[self.key]

    @property
    def turn_order(self) -> Turns:
        return self.turns if TURNS.name in self.declared else Turns.ROTATE

    @property
    def length_limits(self) -> Length:
        return cast(Length, self.declared.get(LENGTH.name, LENGTH))

    @property
    def max_length(self) -> int:
        return self.length_limits.most


RULES = Choice(
    "rules",
    Message("Rules"),
    Message("classic (the default), the TV show, or a race for any number"),
    (),
)
"""Its values are the registered rules of the kind."""
LENGTH = Length(
    "length", Message("Length"), Message("Letters in the word (default: any)"), MIN_LENGTH, 28
)
TURNS = Choice(
    "turns",
    Message("Turns"),
    Message("rotate (the default): in order; open: anyone, any time; solo: only you"),
    tuple(Turns),
)
PICKER = Choice(
    "picker",
    Message("Picker"),
    Message("Who picks the secret: the bot (the default) or me"),
    tuple(Picker),
    can_be_default=False,
)
PACE = Choice(
    "pace",
    Message("Pace"),
    Message("live (the default): minutes a turn; slow: 12 hours a turn"),
    tuple(Pace),
)
BOTS = Number(
    "bots", Message("Bots"), Message("Computer players to seat (default: 0)"), 0, MAX_COMPUTERS
)
SKILL = Choice(
    "skill",
    Message("Skill"),
    Message("How well computer players play (default: normal)"),
    tuple(Skill),
)
LANGUAGE = Choice(
    "language",
    Message("Language"),
    Message("The language of the words"),
    (),
    can_be_default=False,
)
"""Its values are the languages on offer. A server has one default for all its games."""
PACK = Option(
    "pack",
    Message("Pack"),
    Message("Play with one of this server's own packs"),
    can_be_default=False,
)
