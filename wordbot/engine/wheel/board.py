"""Wheel's puzzle board: a secret, and what has been tried on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordbot.engine.refusals import AlreadyGuessed, Illegal, Miscounted, Refusal
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.parsing import read_solution
from wordbot.engine.words.secret import HIDDEN, SecretWord
from wordbot.engine.words.spelling import tiles_of
from wordbot.i18n import Message, Plural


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
        return "".join(letter for letter in self.guesses if letter in self.secret.text)

    @property
    def misses(self) -> str:
        return "".join(letter for letter in self.guesses if letter not in self.secret.text)

    @property
    def miss_count(self) -> int:
        return len(self.misses) + len(self.wrong_solutions)

    @property
    def done(self) -> bool:
        return not self.hidden

    @property
    def position(self) -> WheelPosition:
        wrong = tuple(map(self.on_tiles, self.wrong_solutions))
        return WheelPosition(self.pattern, self.guesses, wrong)

    def on_tiles(self, solution: str) -> str:
        """A solution's letters, less each "and" that stands for the board's ampersand."""
        letters = tiles_of(solution)
        tiles = [
            tile for tile in self.secret.text.replace("&", "&&&") if tile.isalpha() or tile == "&"
        ]
        if len(letters) != len(tiles):
            return letters
        return "".join(letter for letter, tile in zip(letters, tiles, strict=True) if tile != "&")

    def guess(self, letter: str) -> "Board":
        if letter in self.guesses:
            raise AlreadyGuessed(letter)
        return replace(self, guesses=self.guesses + letter)

    def _require_possible(self, solution: str, tile_rules: Sequence[Message] = ()) -> None:
        """Refuse a solution of the wrong length, with a missed letter, or unlike what shows."""
        letters = tiles_of(solution)
        shapes = [
            [tile for tile in spelling if tile.isalpha() or tile == HIDDEN]
            for spelling in (self.pattern, self.pattern.replace("&", "and"))
        ]
        tiles = next((shape for shape in shapes if len(shape) == len(letters)), None)
        if tiles is None:
            raise Miscounted(
                Plural(
                    "The answer has {n} letter, and yours has {given}.",
                    "The answer has {n} letters, and yours has {given}.",
                    len(shapes["and" in solution.split()]),
                    given=len(letters),
                ),
                tile_rules,
            )
        for tile, letter in zip(tiles, letters, strict=True):
            if tile not in (HIDDEN, letter):
                raise Illegal(
                    "That doesn't fit: the board has {tile} where yours has {letter}.",
                    tile=tile.upper(),
                    letter=letter.upper(),
                )
        for tile, letter in zip(tiles, letters, strict=True):
            if tile == HIDDEN and letter in self.misses:
                raise Illegal("That doesn't fit: there is no {letter}.", letter=letter.upper())

    def require_no_extra_hits(self, solution: str) -> None:
        """Refuse one with more of a letter than is showing. Classic rules count that as a miss."""
        tiles = self.on_tiles(solution)
        for letter in self.hits:
            if tiles.count(letter) > self.pattern.count(letter):
                raise Illegal("That doesn't fit: every {letter} is showing.", letter=letter.upper())

    def fits(self, solution: str) -> bool:
        try:
            self._require_possible(solution)
        except Refusal:
            return False
        return True

    def read_solution(self, text: str, lexicon: Lexicon) -> str:
        solution = read_solution(text, lexicon, self.secret)
        if lexicon.language.stand_ins and not self.secret.is_spelt(solution):
            typed = set(solution.split())
            readings = (
                reading
                for reading in lexicon.language.readings(solution)
                if all(word in typed or word in lexicon for word in reading.split())
            )
            solution = next(filter(self.fits, readings), solution)
        if self.on_tiles(solution) not in self.position.wrong:  # `solve` has a better reason
            self._require_possible(solution, lexicon.language.tile_rules(text))
        return solution

    def solve(self, solution: str) -> "Board":
        if self.secret.is_spelt(solution):
            return replace(self, solved=True)
        if self.on_tiles(solution) in self.position.wrong:
            raise AlreadyGuessed(solution)
        return replace(self, wrong_solutions=(*self.wrong_solutions, solution))
