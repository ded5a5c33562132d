"""What the public board shows, which is all that a computer player is ever told."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

Openings: TypeAlias = Mapping[str, Mapping[str, str]]
"""First moves, by the fingerprint of the words of one length and then by position."""


@dataclass(frozen=True)
class LingoPosition:
    given: str
    """The letters handed out, as a pattern: `_____` or `g__v_`."""
    clues: tuple[tuple[str, str], ...] = ()
    """Each guess so far, with its status."""
    hard: bool = False
    attempts_left: int | None = None
    rivals: int = 0
    """How many other players guess on this board before the computer's next turn."""

    def after(self, guess: str, status: str) -> "LingoPosition":
        attempts_left = self.attempts_left and self.attempts_left - 1
        return replace(self, clues=(*self.clues, (guess, status)), attempts_left=attempts_left)


@dataclass(frozen=True)
class WheelPosition:
    pattern: str
    """`_` for each hidden letter. A phrase also shows its spaces and punctuation."""
    guessed: str = ""
    """Every letter called so far, hit or miss."""
    wrong: tuple[str, ...] = ()
    """Failed solutions, letters only."""


@dataclass(frozen=True)
class Possible:
    """The accepted words that still fit a position."""

    count: int
    words: tuple[str, ...] = ()
    """All of them, likeliest first, when there are ten or fewer."""
