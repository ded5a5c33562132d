"""All that a player can see of a puzzle word."""

from dataclasses import dataclass

from wordbot.engine.words.secret import HIDDEN

MOVED = "·"
"""Stands in the scramble for a letter that has gone to its place."""


@dataclass(frozen=True)
class Scramble:
    letters: str
    """All of the word's, in the order in which they were first shown."""
    pattern: str

    @property
    def loose(self) -> str:
        """The rest keep their spots, so that no new run of letters appears."""
        loose = self.letters
        for letter in self.pattern.replace(HIDDEN, ""):
            loose = loose.replace(letter, MOVED, 1)
        return loose

    @property
    def hidden_share(self) -> float:
        return self.pattern.count(HIDDEN) / len(self.pattern)

    def has_letters_of(self, word: str) -> bool:
        return sorted(word) == sorted(self.letters)

    def clash(self, word: str) -> tuple[str, str] | None:
        """The first letter in place that a word of its length differs from, and that word's."""
        pairs = zip(self.pattern, word, strict=True)
        return next(((tile, own) for tile, own in pairs if tile not in (HIDDEN, own)), None)

    def fits(self, word: str) -> bool:
        return self.has_letters_of(word) and not self.clash(word)


def with_places(word: str, places: tuple[int, ...]) -> str:
    return "".join(letter if at in places else HIDDEN for at, letter in enumerate(word))
