"""The Wheel letter that leads to the fewest misses on average."""

from collections.abc import Iterable
from struct import Struct
from typing import TypeAlias

import numpy as np

from wordbot.engine.guessers.search import RankedMove, Search
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.words.language import ENGLISH, Language

# How many letters to try at each turn. Among few words it tries them all: this many words on the
# turn being played, and this many on a later one.
_WIDEST = 3
_EXHAUSTIVE_NOW = 48
_EXHAUSTIVE_LATER = 12
_WORK_A_WORD = 3
"""To set a search up."""

_Words: TypeAlias = tuple[int, ...]


def likeliest(scores: Iterable[float], among: str, language: Language = ENGLISH) -> str:
    """The letter of `among` that scores highest, the earliest winning a tie."""
    return max(among, key=dict(zip(language.alphabet, scores, strict=True)).__getitem__)


def best_letter(pool: Pool, ids: Array, among: str, work: int) -> str:
    """The best of the letters `among` against these words. `work` is roughly in microseconds."""
    held = pool.letter_weights(ids).tolist()
    first = likeliest(held, among, pool.language)
    if len(ids) <= 2 or held[pool.index_of(first)] in (0, pool.weights[ids].sum()):
        return first
    if _WORK_A_WORD * len(ids) >= work:  # none would be left to search with
        return first
    moves = sorted((m for m in map(pool.index_of, among) if held[m]), key=lambda move: -held[move])
    breadth = len(moves) if len(ids) <= _EXHAUSTIVE_NOW else _WIDEST
    passes = [(_WIDEST, 1), (breadth, _WIDEST)]
    return pool.language.alphabet[
        _WheelSearch(pool, ids, work).choose(tuple(range(len(ids))), moves, passes)
    ]


class _WheelSearch(Search[_Words]):
    """A move is a letter. A cost is misses times weight."""

    def __init__(self, pool: Pool, ids: Array, work: int) -> None:
        super().__init__(work - _WORK_A_WORD * len(ids))
        places, weights = pool.places[:, ids], pool.weights[ids]
        self._places: list[list[int]] = places.tolist()
        self._weights: list[int] = weights.tolist()
        # A word's weight sits in one lane of a long integer for each letter that it holds, so a
        # single sum tallies all the letters.
        lanes = np.ascontiguousarray((places != 0).T * weights[:, None], dtype="<u4")
        self._tally = Struct(f"<{len(places)}I")
        self._tallies = [int.from_bytes(row.tobytes(), "little") for row in lanes]
        self._ranked: dict[_Words, tuple[RankedMove, ...]] = {}
        self._pairs: dict[_Words, int] = {}

    def floor(self, state: _Words) -> int:
        return self.options(state, 1)[0][0]

    def options(self, state: _Words, width: int) -> tuple[RankedMove, ...]:
        ranked = self._ranked.get(state)
        if ranked is None:
            ranked = self._ranked[state] = self._rank(state)
        return ranked if width == _WIDEST else ranked[:width]

    def _rank(self, words: _Words) -> tuple[RankedMove, ...]:
        self.work_left -= 8 + len(words) // 8
        total = sum(map(self._weights.__getitem__, words))
        tally = sum(map(self._tallies.__getitem__, words))
        options = []
        for letter, held in enumerate(
            self._tally.unpack(tally.to_bytes(self._tally.size, "little"))
        ):
            if held == total:
                # A letter that every word holds costs nothing, so take it if it tells any apart.
                if len(set(map(self._places[letter].__getitem__, words))) > 1:
                    return ((0, letter),)
            elif held:
                options.append((total - held, letter))
        options.sort()
        return tuple(options if len(words) <= _EXHAUSTIVE_LATER else options[:_WIDEST])

    def outcomes(self, state: _Words, move: int) -> tuple[int, list[_Words]]:
        self.work_left -= 4 + len(state) // 8
        places = self._places[move]
        groups: dict[int, list[int]] = {}
        for word in state:
            groups.setdefault(places[word], []).append(word)
        misses = sum(map(self._weights.__getitem__, groups.get(0, ())))
        children = []
        for group in groups.values():
            if len(group) > 2:
                children.append(tuple(group))
            elif len(group) == 2:
                misses += self._misses_between(*group)
        children.sort(key=len, reverse=True)
        return misses, children

    def _misses_between(self, heavier: int, lighter: int) -> int:
        """One letter settles a pair, so the lower bound is the cost."""
        pair = (heavier, lighter)
        if pair not in self._pairs:
            self._pairs[pair] = self._rank(pair)[0][0]
        return self._pairs[pair]
