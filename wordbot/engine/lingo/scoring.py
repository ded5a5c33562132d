"""Lingo's status line, and what a series of them reveals.

A status has one mark for each letter of a guess: upper case for the right place, lower case for
the wrong place, and a dash for a letter that the secret lacks or has no more of. A masked letter
stays masked, and says nothing.
"""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from wordbot.engine.words.word_filter import MASK


class Mark(IntEnum):
    """Ordered by how much it says about a letter."""

    ABSENT = 0
    MISPLACED = 1
    EXACT = 2


class Clue(NamedTuple):
    guess: str
    status: str


def score(secret: str, guess: str) -> str:
    """The status of `guess`: `score("guava", "gulag") == "GU-a-"`."""
    if len(secret) != len(guess):
        raise ValueError(f"A guess needs {len(secret)} letters, not {len(guess)}.")
    pairs = list(zip(secret.lower(), guess.lower(), strict=True))
    unmatched = [wanted for wanted, tried in pairs if wanted != tried]
    status = []
    for wanted, tried in pairs:
        if tried == wanted:
            status.append(tried.upper())
        elif tried in unmatched:
            unmatched.remove(tried)
            status.append(tried)
        else:
            status.append(MASK if tried == MASK else "-")
    return "".join(status)


@lru_cache(maxsize=4096)  # each board reads its earlier rows again, several times
def marks(status: str) -> tuple[Mark, ...]:
    return tuple(
        Mark.EXACT if mark.isupper() else Mark.MISPLACED if mark.islower() else Mark.ABSENT
        for mark in status
    )


def keyboard(clues: Iterable[tuple[str, str]]) -> dict[str, Mark]:
    """The best mark that each tried letter has earned."""
    best: dict[str, Mark] = {}
    for guess, status in clues:
        for letter, mark in zip(guess, marks(status), strict=True):
            best[letter] = max(mark, best.get(letter, Mark.ABSENT))
    best.pop(MASK, None)
    return best


def placed_letters(given: str, clues: Iterable[tuple[str, str]]) -> str:
    """The pattern `given` (such as `g____`) with every exact letter found so far filled in."""
    pattern = list(given)
    for _, status in clues:
        for place, mark in enumerate(status):
            if mark.isupper():
                pattern[place] = mark.lower()
    return "".join(pattern)


def required_letters(clues: Iterable[tuple[str, str]]) -> Counter[str]:
    """How many of each letter the secret is known to hold, at least."""
    required: Counter[str] = Counter()
    for _, status in clues:
        required |= Counter(filter(str.isalpha, status.lower()))
    return required
