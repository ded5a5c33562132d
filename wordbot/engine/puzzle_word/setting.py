"""Setting a puzzle word: its scramble, the order in which its letters move, and its clue."""

import re
from collections.abc import Callable, Iterator
from random import Random
from typing import TypeVar

from wordbot.engine.puzzle_word.position import with_places
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.meanings import MASK
from wordbot.engine.words.secret import HIDDEN

T = TypeVar("T")

NEVER_PLACED = 3
_TRIES = 200
_SHORTEST_RUN = 3
_STEM = 5


def scramble(word: str, lexicon: Lexicon, rng: Random) -> str:
    """It spells no word anywhere in it, since some that the dictionary accepts are rude too."""
    pieces = set(_runs(word))

    def faults(letters: str) -> Iterator[bool]:
        runs = list(_runs(letters))
        yield letters == word
        yield _has_unfit(runs, lexicon)
        yield not pieces.isdisjoint(runs)
        yield sum(map(str.__eq__, letters, word)) > len(word) // 4
        yield any(run in lexicon for run in runs)

    return _best(lambda: "".join(rng.sample(sorted(word), len(word))), faults)


def placing_order(word: str, lexicon: Lexicon, rng: Random) -> tuple[int, ...]:
    """Avoids any that would leave a blocked word standing between blanks."""

    def faults(order: tuple[int, ...]) -> Iterator[bool]:
        patterns = (with_places(word, order[: step + 1]) for step in range(len(order)))
        yield any(_has_unfit(each.split(HIDDEN), lexicon) for each in patterns)

    count = max(len(word) - NEVER_PLACED, 1)
    return _best(lambda: tuple(rng.sample(range(len(word)), count)), faults)


def clue(word: str, lexicon: Lexicon) -> str:
    """Its meaning, if it has one, masked wherever it starts like the word or spells part of it."""
    if not (lexicon.language.has_meanings and (meaning := lexicon.meanings.get(word))):
        return ""

    def masked(found: re.Match[str]) -> str:
        other = found[0].lower()
        shares_stem = other[:_STEM] == word[:_STEM] or word in other
        return MASK if shares_stem or (len(other) >= _STEM and other in word) else found[0]

    return lexicon.filter.without_blocked(re.sub("[A-Za-z]+", masked, meaning.masked))


def _has_unfit(runs: list[str], lexicon: Lexicon) -> bool:
    return any(run in lexicon.blocked or run in lexicon.filter for run in runs)


def _runs(text: str) -> Iterator[str]:
    for length in range(_SHORTEST_RUN, len(text) + 1):
        yield from (text[at : at + length] for at in range(len(text) - length + 1))


def _best(make: Callable[[], T], faults: Callable[[T], Iterator[bool]]) -> T:
    """The first with no fault, or else one whose first fault, of those listed, comes latest."""
    tried: list[tuple[int, T]] = []
    for _ in range(_TRIES):
        made = make()
        if (first := next((n for n, fault in enumerate(faults(made)) if fault), None)) is None:
            return made
        tried.append((first, made))
    return max(tried, key=lambda pair: pair[0])[1]
