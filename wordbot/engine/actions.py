"""Everything that can be done to a game, by a person, a computer or the clock."""

from dataclasses import dataclass, field

from wordbot.engine.options import Rules
from wordbot.engine.skill import Skill
from wordbot.engine.words.puzzles import Puzzle


@dataclass(frozen=True)
class Guess:
    """A word in Lingo or a letter in Wheel, as it was typed."""

    player: int
    text: str = field(repr=False)


@dataclass(frozen=True)
class Solve:
    player: int
    text: str = field(repr=False)


@dataclass(frozen=True)
class Spin:
    player: int


@dataclass(frozen=True)
class Hint:
    """Asks for a letter."""

    player: int


@dataclass(frozen=True)
class MeaningHint(Hint):
    """Asks what the word means. Every rule about hints holds for it too."""


@dataclass(frozen=True)
class BuyLetter(Hint):
    """In a race, where it is private and costs points."""


@dataclass(frozen=True)
class Pass:
    player: int


Move = Guess | Solve | Spin | Hint | Pass
"""The actions that need the turn."""


@dataclass(frozen=True)
class Join:
    player: int
    team: int | None = None


@dataclass(frozen=True)
class Leave:
    player: int
    for_good: bool = False
    """They are to be forgotten, so the game must not give them a result later."""


@dataclass(frozen=True)
class Kick(Leave):
    """A moderator removes `player`, who gets no result."""

    for_good: bool = True
    bars: bool = True
    """Whether the game keeps them out. A ban does that itself, until it is lifted."""


@dataclass(frozen=True)
class GiveUp:
    """Leave, and see the secret unless someone else is still playing."""

    player: int


@dataclass(frozen=True)
class Arranging:
    """In a scheduled game, these are only for an `organiser`."""

    player: int
    organiser: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class AddComputer(Arranging):
    skill: Skill | None = None


class RemoveComputer(Arranging):
    pass


class Begin(Arranging):
    pass


@dataclass(frozen=True)
class SwitchRules:
    """In a lobby. A switch to a game of phrases, or within a pack, brings its `puzzles`."""

    player: int
    rules: Rules
    puzzles: tuple[Puzzle, ...] = ()


@dataclass(frozen=True)
class Stop(Arranging):
    moderator: bool = False
    replacing: bool = False
    """Anyone may stop a deserted game in order to start another."""


@dataclass(frozen=True)
class Present:
    """A racer has shown that they are there, without making a move."""

    player: int
    answered: bool = False
    """With something that was refused."""


@dataclass(frozen=True)
class Ready:
    """For a party's next round. It seats a newcomer too."""

    player: int


@dataclass(frozen=True)
class HostAction(Arranging):
    """One that only a party's starter or a moderator may take."""

    moderator: bool = False


class Pause(HostAction):
    pass


class Unpause(HostAction):
    pass


class Skip(HostAction):
    """Ends the round or the break that is in hand."""


@dataclass(frozen=True)
class Tick:
    """A deadline has come."""

    player: None = None


@dataclass(frozen=True)
class Resume:
    """Nobody could play for a while, so clocks that ran out or were suspended start again."""

    player: None = None
    afresh: bool = False
    """Whether those still running do too."""


@dataclass(frozen=True)
class Suspend:
    """The player cannot see that it is their turn, so its clock stops until a `Resume`."""

    player: None = None


@dataclass(frozen=True)
class Close:
    """The place where the game was played is gone."""

    player: None = None


SeatAction = Join | Leave | GiveUp | AddComputer | RemoveComputer | Begin | Stop | Close
RaceAction = Present | Ready | HostAction
Action = Move | SeatAction | RaceAction | SwitchRules | Tick | Resume | Suspend
