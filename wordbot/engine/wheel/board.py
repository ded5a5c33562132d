"""Wheel's puzzle board: a secret, and what has been tried on it."""

from dataclasses import dataclass, replace

from wordbot.engine.refusals import AlreadyGuessed
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.puzzles import letters_of
from wordbot.engine.words.secret import HIDDEN, SecretWord


def masked(secret: str, guessed: str) -> str:
    """The secret as players see it. Spaces and punctuation always show."""
    return "".join(HIDDEN if c.isalpha() and c not in guessed else c for c in secret)


@dataclass(frozen=True)
class Board:
    secret: SecretWord
    guesses: str = ""
    """Every letter called or handed out, in order."""
    wrong_solutions: tuple[str, ...] = ()
    solved: bool = False

    @property
    def pattern(self) -> str:
        return self.secret.text if self.solved else masked(self.secret.text, self.guesses)

    @property
    def hidden(self) -> set[str]:
        return (
            set() if self.solved else set(filter(str.isalpha, self.secret.text)) - {*self.guesses}
        )

    @property
    def hits(self) -> str:
        return "".join(letter for letter in self.guesses if self.secret.match(letter))

    @property
    def misses(self) -> str:
        return "".join(letter for letter in self.guesses if not self.secret.match(letter))

    @property
    def miss_count(self) -> int:
        return len(self.misses) + len(self.wrong_solutions)

    @property
    def done(self) -> bool:
        return not self.hidden

    @property
    def position(self) -> WheelPosition:
        wrong = tuple(map(letters_of, self.wrong_solutions))
        return WheelPosition(self.pattern, self.guesses, wrong)

    def guess(self, letter: str) -> "Board":
        if letter in self.guesses:
            raise AlreadyGuessed(letter)
        return replace(self, guesses=self.guesses + letter)

    def solve(self, solution: str) -> "Board":
        if self.secret.is_spelt(solution):
            return replace(self, solved=True)
        if letters_of(solution) in self.position.wrong:
            raise AlreadyGuessed(solution)
        return replace(self, wrong_solutions=(*self.wrong_solutions, solution))
