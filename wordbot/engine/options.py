"""What has been chosen about a game, and the options that several games share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self, cast

from wordbot.engine.option_types import (
    Choice,
    Length,
    Number,
    NumberChoice,
    Option,
    OptionValue,
    Value,
)
from wordbot.engine.registered import registered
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
    PUZZLE = N_("puzzle")


class Mode(StrEnum):
    REGULAR = "regular"
    CHALLENGE = "challenge"
    DAILY = "daily"
    ALWAYS_ON = "always-on"
    BOARDS = "boards"
    """Only in a `Key`, where it tells a regular game on several boards from the same on one."""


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


Key = tuple[Kind, Rules, Mode]


@dataclass(frozen=True, init=False)
class Options:
    """The fields are those that shared code acts on. Any other keyword sets a game's own option."""

    kind: Kind
    rules: Rules = Rules.CLASSIC
    mode: Mode = Mode.REGULAR
    length: int | None = None
    """None leaves it to the word list."""
    turns: Turns = Turns.ROTATE
    bots: int = 0
    skill: Skill = Skill.NORMAL
    picker: Picker = Picker.BOT
    pace: Pace = Pace.LIVE
    turn_seconds: int = 120
    """The length of a turn at the live pace."""
    pack: int | None = None
    language: str = "en"
    """Of the words. Every game takes it, without declaring it."""
    boards: int = 1
    own: Mapping[str, OptionValue] = field(default_factory=dict, hash=False)
    """By name. A game reads one as `options[HARD]`, which is typed, or as `options.hard`."""

    def __init__(
        self, kind: Kind, rules: Rules = Rules.CLASSIC, mode: Mode = Mode.REGULAR, **values: Any
    ) -> None:
        shared = {name: values.pop(name, default) for name, default in _SHARED.items()}
        own = {**values.pop("own", {}), **values}
        vars(self).update(kind=kind, rules=rules, mode=mode, **shared, own=own)

    def __getitem__(self, option: Option[Value]) -> Value:
        if option.name in self.own:
            return cast(Value, option.restore(self.own[option.name]))
        return cast(Value, vars(self).get(option.name, option.default))

    if not TYPE_CHECKING:  # so that mypy still catches a misspelt field

        def __getattr__(self, name):
            for game in registered().values():
                if name in game.declared:
                    return self[self.declared.get(name, game.declared[name])]
            raise AttributeError(name)

    def beyond(self, in_force: "Options") -> "Options | None":
        """These options, if some were left out when they were settled as `in_force`."""
        return None if replace(self, own={**in_force.own, **self.own}) == in_force else self

    @property
    def key(self) -> Key:
        if self.boards > 1 and self.mode is Mode.REGULAR:
            several = self.kind, self.rules, Mode.BOARDS
            if several in registered():
                return several
        return self.kind, self.rules, self.mode

    @property
    def declared(self) -> Mapping[str, Option[Any]]:
        """The options that mean something under these rules."""
        declared: Mapping[str, Option[Any]] = registered()[self.key].declared
        return declared

    @property
    def turn_order(self) -> Turns:
        return self.turns if TURNS.name in self.declared else Turns.ROTATE

    @property
    def length_limits(self) -> Length:
        return cast(Length, self.declared.get(LENGTH.name, LENGTH))

    @property
    def max_length(self) -> int:
        return self.length_limits.most


_SHARED = {each.name: each.default for each in fields(Options)[3:-1]}
"""The defaults of the fields between the key and `own`."""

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
BOARDS = NumberChoice(
    "boards",
    Message("Boards"),
    Message("Words to find at once, with the same guesses (default: 1)"),
    (1, 2, 4),
    can_be_default=False,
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
BOTS: Number[int] = Number(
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
PACK: Option[int | None] = Option(
    "pack",
    Message("Pack"),
    Message("Play with one of this server's own packs"),
    can_be_default=False,
)
