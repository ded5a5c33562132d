"""The words that one place keeps out of its games, or out of view."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.spelling import unpunctuated

MASK = "•"
"""Stands for each letter of a word that is kept out of view."""

_LETTERS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class WordFilter:
    """Its words are in the tiles of its language."""

    language: Language = ENGLISH
    blocked: frozenset[str] = frozenset()
    """The server's own. They are never played or dealt."""
    explicit: frozenset[str] = frozenset()
    """Plainly sexual or hateful. They are played only in private, and masked if that is shown."""
    is_public: bool = False
    """Whether what is played is shown to others at once."""

    def __bool__(self) -> bool:
        return bool(self.blocked or self.explicit)

    def __contains__(self, word: object) -> bool:
        return word in self.blocked or word in self.explicit

    def blocks(self, text: str) -> bool:
        """Whether text that the bot would deal or quote has a blocked word."""
        if not self.blocked:
            return False
        text = self.language.fold(text)
        words = self.language.words_in(f"{text} {unpunctuated(text)}")
        return not self.blocked.isdisjoint(words)

    def without_blocked(self, text: str) -> str:
        return mask(text, self.blocks) if self.blocked else text


def as_tiles(words: Iterable[str], language: Language) -> frozenset[str]:
    """Every way in which the language could read those words, as they were typed."""
    return frozenset(tiles for word in words for tiles in language.readings(language.fold(word)))


def mask(text: str, hides: Callable[[str], bool] = bool) -> str:
    """`hides` is asked about each word, in lower case. By default all are hidden."""
    return _LETTERS.sub(lambda w: MASK * len(w[0]) if hides(w[0].lower()) else w[0], text)
