"""The verdict on a finished game. docs/guessers.md defines skill and luck."""

from dataclasses import dataclass

MOST_MOVES_REVIEWED = 50
"""About as many as a message has room to list. Each review costs more than the last."""


@dataclass(frozen=True)
class MoveReview:
    played: str
    before: int
    """How many accepted words fitted the board before the move."""
    after: int
    best: str
    """What the computer would have played, at its best."""
    skill: int
    """0 to 100."""
    luck: int
    """0 to 100, where 50 is ordinary."""


@dataclass(frozen=True)
class Analysis:
    moves: tuple[MoveReview, ...]
    computer: tuple[str, ...]
    """The computer's own moves against the same secret, from the first position."""
    computer_misses: int
    unreviewed: int = 0
    """How many moves came after those in `moves`."""
