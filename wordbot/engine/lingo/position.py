"""What a Lingo board shows, which is all that a computer player is ever told."""

from dataclasses import dataclass, replace

from wordbot.engine.prompt import Prompt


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
class LingoPrompt(Prompt):
    position: LingoPosition


@dataclass(frozen=True)
class BoardsPrompt(Prompt):
    position: tuple[LingoPosition, ...]
    """Of each unsolved board."""
