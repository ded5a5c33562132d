"""What a computer is told on its turn, which is only what the public board shows."""

from dataclasses import dataclass
from typing import Any

from wordbot.engine.skill import Skill


@dataclass(frozen=True)
class Prompt:
    """Each game extends this, and registers how to answer it with `guessers.deciding.decide`."""

    player: int
    skill: Skill
    position: Any
    """The board, in the form that the game's guesser takes."""
