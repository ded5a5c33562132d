"""What a Wheel board shows, which is all that a computer player is ever told."""

from dataclasses import dataclass

from wordbot.engine.prompt import Prompt


@dataclass(frozen=True)
class WheelPosition:
    pattern: str
    """`_` for each hidden letter. A phrase also shows its spaces and punctuation."""
    guessed: str = ""
    """Every letter called so far, hit or miss."""
    wrong: tuple[str, ...] = ()
    """Failed solutions, letters only."""
    unlisted: bool = False
    """Whether the board says that the word is not in the dictionary."""


@dataclass(frozen=True)
class WheelPrompt(Prompt):
    position: WheelPosition
    may_solve: bool
