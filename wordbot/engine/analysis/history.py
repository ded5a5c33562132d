"""How each secret of a finished game was played, turn by turn, for its analysis."""

from collections.abc import Collection, Sequence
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
    board: int = 0
    """Which of several boards that share their guesses, counting from one."""
    owner: int | None = None
    """Whose board it is, if each player had their own."""
    rank: int | None = None
    """Where its owner came, if the game had a winner."""
    is_round: bool = False
    """Whether it is of one round in a party."""
    is_challenge: bool = False
    is_show: bool = False
    """Whether the wheel and the purses limited the calls, so that no line of them is the best."""
    is_partial: bool = False
    """Whether earlier play in the game went unrecorded."""
    spelling: str = field(default="", repr=False, kw_only=True)
    """The secret as the game reveals it."""


@singledispatch
def histories(contest: Contest, game: Game) -> Sequence[History[Any]]:
    """Dispatches on the contest's type."""
    return []


@singledispatch
def recalled(
    contest: Contest, game: Game, tries: Tries, owners: Collection[int] | None
) -> Sequence[History[Any]]:
    """As `histories`, for a contest that leaves its earlier tries to the game's log.

    It need only rebuild the boards of the `owners`, if they are given.
    """
    return histories(contest, game)


def analysable_boards(
    game: Game, tries: Tries = (), owners: Collection[int] | None = None
) -> list[History[Any]]:
    """The shared boards, and those of the `owners` or else of everyone."""
    if not game.can_be_analysed:
        return []
    ranks = _ranks(game) if game.outcome and game.outcome.winners else {}
    return [
        replace(board, spelling=game.spelt(board.secret.text), rank=ranks.get(board.owner))
        for board in recalled(game.contest, game, tries, owners)
        if owners is None or board.owner is None or board.owner in owners
    ]


def worth_showing(game: Game, tries: Tries, viewer: int | None) -> list[History[Any]]:
    """Where players had their own boards, the viewer's and those of the best other player."""
    played = {player for player, _ in tries}
    others = [*_ranks(game), *sorted(filter(None, played))]
    rival = next((p for p in others if p in played and p != viewer), None)
    if boards := analysable_boards(game, tries, set(filter(None, (viewer, rival)))):
        return sorted(boards, key=lambda board: (board.number, board.owner != viewer, board.board))
    raise Illegal("Only a finished game with a move in it can be analysed.")


def _ranks(game: Game) -> dict[int | None, int]:
    return dict(game.definition.ranks(game.contest, game.seating).items())
