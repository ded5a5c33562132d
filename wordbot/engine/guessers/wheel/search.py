"""The Wheel letter that leads to the fewest misses on average."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import itemgetter
from struct import Struct
from typing import TypeAlias

import numpy as np

from wordbot.engine.guessers.search import UNBOUNDED, RankedMove, Search
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.language import ENGLISH, Language

# How many letters to try at each turn. Among few words it tries them all: this many words on the
# turn being played, and this many on a later one.
_WIDEST = 3
_EXHAUSTIVE_NOW = 48
_EXHAUSTIVE_LATER = 12
_WORK_A_WORD = 3
"""To set a search up."""

_Words: TypeAlias = tuple[int, ...]


def fitting(pool: Pool, position: WheelPosition) -> Array:
    """The ids of the listed words that a board of one word allows."""
    return np.arange(0) if position.unlisted else pool.fitting(position.pattern, position.guessed)


def likeliest(scores: Iterable[float], among: str, language: Language = ENGLISH) -> str:
    """The letter of `among` that scores highest, the earliest winning a tie."""
    return max(among, key=dict(zip(language.alphabet, scores, strict=True)).__getitem__)


def best_letter(pool: Pool, ids: Array, among: str, work: int) -> str:
    """The best against these words, `among` every letter not yet called."""
    return obvious_letter(pool, ids, among, work) or next(plan(pool, ids, work))[1]


def obvious_letter(pool: Pool, ids: Array, among: str, work: int) -> str | None:
    """The commonest letter, if no search with that much work could do better."""
    held = pool.letter_weights(ids).tolist()
    first = likeliest(held, among, pool.language)
    if len(ids) <= 2 or _WORK_A_WORD * len(ids) >= work:
        return first
    return first if held[pool.index_of(first)] in (0, pool.weights[ids].sum()) else None


def plan(pool: Pool, ids: Array, work: int) -> Iterator[tuple[Array, str]]:
    """These words and their best letter, then the same for each later choice while work lasts.

    The first choice has costed most of the later ones, so they come cheaply. Each is the letter
    that a search of its own would find. `work` is roughly in microseconds.
    """
    for words, letter in _WheelSearch(pool, ids, work).choices():
        yield ids.take(words), pool.language.alphabet[letter]


class _WheelSearch(Search[_Words]):
    """A move is a letter. A cost is misses times weight."""

    def __init__(self, pool: Pool, ids: Array, work: int) -> None:
        super().__init__(work - _WORK_A_WORD * len(ids))
        places, weights = pool.places[:, ids], pool.weights[ids]
        self._places: list[list[int]] = places.tolist()
        self._weights: list[int] = weights.tolist()
        # A word's weight sits in one lane of a long integer for each letter that it holds, and in
        # a last lane for the total, so a single sum tallies them all.
        lanes = np.column_stack([(places != 0).T * weights[:, None], weights]).astype("<u4")
        self._tally = Struct(f"<{len(places) + 1}I")
        self._tallies = [int.from_bytes(row.tobytes(), "little") for row in lanes]
        self._ranked: dict[_Words, tuple[RankedMove, ...]] = {}
        self._pairs: dict[_Words, int] = {}

    def choices(self) -> Iterator[tuple[_Words, int]]:
        everything = tuple(range(len(self._weights)))
        waiting = [everything]
        while waiting:
            words = waiting.pop()
            ranked = self._splitting(words)
            misses, letter = ranked[0]
            if misses:
                self.least = UNBOUNDED
                breadth = len(ranked) if len(words) <= _EXHAUSTIVE_NOW else _WIDEST
                passes = [(_WIDEST, 1), (breadth, _WIDEST)]
                letter = self.choose(words, [move for _, move in ranked], passes)
                if self.work_left < 0 and words is not everything:
                    return
                yield words, letter
            waiting += self.outcomes(words, letter)[1]

    def floor(self, state: _Words) -> int:
        return (self._ranked.get(state) or self._rank(state))[0][0]

    def options(self, state: _Words, width: int) -> tuple[RankedMove, ...]:
        ranked = self._ranked.get(state) or self._rank(state)
        return ranked if width == _WIDEST else ranked[:width]

    def _rank(self, words: _Words) -> tuple[RankedMove, ...]:
        self.work_left -= 8 + len(words) // 8
        options = self._splitting(words)
        ranked = tuple(options if len(words) <= _EXHAUSTIVE_LATER else options[:_WIDEST])
        self._ranked[words] = ranked
        return ranked

    def _splitting(self, words: _Words) -> list[RankedMove]:
        """The letters that tell any of the words apart, each with its misses, the fewest first."""
        pick = itemgetter(*words)
        *tally, total = self._tally.unpack(
            sum(pick(self._tallies)).to_bytes(self._tally.size, "little")
        )
        options = []
        for letter, held in enumerate(tally):
            if held == total:
                # A letter that every word holds costs nothing, so no other is worth trying.
                places = pick(self._places[letter])
                if places.count(places[0]) < len(places):
                    return [(0, letter)]
            elif held:
                options.append((total - held, letter))
        options.sort()
        return options

    def outcomes(self, state: _Words, move: int) -> tuple[int, list[_Words]]:
        self.work_left -= 4 + len(state) // 8
        places, weights = self._places[move], self._weights
        groups: defaultdict[int, list[int]] = defaultdict(list)
        misses = 0
        for word in state:
            groups[places[word]].append(word)
        for word in groups.get(0, ()):
            misses += weights[word]
        children = []
        for group in groups.values():
            if len(group) > 2:
                children.append(tuple(group))
            elif len(group) == 2:
                misses += self._misses_between(tuple(group))
        if len(children) > 1:
            children.sort(key=len, reverse=True)
        return misses, children

    def _misses_between(self, pair: _Words) -> int:
        """One letter settles a pair, so the lower bound is the cost."""
        if pair not in self._pairs:
            self.work_left -= 8
            self._pairs[pair] = self._splitting(pair)[0][0]
        return self._pairs[pair]
