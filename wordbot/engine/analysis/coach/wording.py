"""Pieces that the coach's sentences share."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import all_of, one_of


@dataclass(frozen=True)
class _Listed:
    """Words or letters in capitals, joined only once the reader's language is known."""

    items: tuple[str, ...]
    either: bool

    def __str__(self) -> str:
        capitals = [item.upper() for item in self.items]
        if self.either:
            return one_of(filter(None, [", ".join(capitals[:-1]), capitals[-1]]))
        return all_of(capitals)


def blanks(pattern: str) -> str:
    """In a sentence, underscores would run together."""
    return pattern.upper().replace(HIDDEN, "•")


def listed(items: Iterable[str]) -> _Listed:
    return _Listed(tuple(items), either=False)


def any_of(items: Iterable[str]) -> _Listed:
    return _Listed(tuple(items), either=True)
