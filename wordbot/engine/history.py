"""How each secret of a finished game was played, turn by turn, for its analysis."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import singledispatch
from typing import Any, Generic, TypeVar

from wordbot.engine.contest import Contest
from wordbot.engine.game import Game
from wordbot.engine.refusals import Illegal
from wordbot.engine.words.secret import SecretWord

Position = TypeVar("Position")

Tries = Sequence[tuple[int | None, str]]
"""A game's guesses and solutions in order, each with its player, or None for one who was erased."""

MOST_TURNS = 50
"""For one secret. Each costs more to review than the last."""


class How(Enum):
    MOVE = auto()
    """A word, a letter or a solution."""
    PICKS = auto()
    """Several letters, chosen before any of them was shown."""
    HINT = auto()
    MEANING = auto()
    """A hint that rules out no word."""
    GIVEN = auto()
    """Letters that the rules handed out."""

    @property
    def is_a_move(self) -> bool:
        return self in (How.MOVE, How.PICKS)


@dataclass(frozen=True)
class Turn(Generic[Position]):
    player: int | None
    """None if nobody chose it, or the game did not record who."""
    text: str
    before: Position
    after: Position
    how: How = How.MOVE
    offered: str | None = None
    """The letters that could have been called, where the rules narrowed the choice."""


@dataclass(frozen=True)
class History(Generic[Position]):
    """One secret on one board. Each kind of game has a subclass, which `analyse` dispatches on."""

    secret: SecretWord
    start: Position
    turns: tuple[Turn[Position], ...]
    left_out: int = 0
    """How many moves came after the last of `turns`."""
    number: int = 1
    """Which of the game's secrets it is."""
    owner: int | None = None
    """Whose board it is, if each player had their own."""
    rank: int = 1
    """Its place among such boards."""
    is_challenge: bool = False
    is_show: bool = False
    """Whether the wheel and the purses limited the calls, so that no line of them is the best."""
    is_partial: bool = False
    """Whether earlier play in the game went unrecorded."""
    spelling: str = field(default="", repr=False, kw_only=True)
    """The secret as the game reveals it."""


@singledispatch
def histories(contest: Contest, game: Game) -> Sequence[History[Any]]:
    """Dispatches on the contest's type. Boards that have owners come in order of merit."""
    return []


def analysable_boards(game: Game) -> Sequence[History[Any]]:
    if game.can_be_analysed and (boards := histories(game.contest, game)):
        return [replace(board, spelling=game.spelt(board.secret.text)) for board in boards]
    raise Illegal("Only a finished game with a move in it can be analysed.")


def worth_showing(boards: Sequence[History[Any]], viewer: int | None) -> list[int]:
    """The boards' indexes. Where players had their own: the viewer's, and the best other one."""
    shared = [index for index, board in enumerate(boards) if board.owner is None]
    own = [index for index, board in enumerate(boards) if viewer and board.owner == viewer]
    others = [index for index, board in enumerate(boards) if board.owner not in (None, viewer)]
    return shared + own + others[:1]
