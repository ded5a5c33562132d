"""Guesses at a word that is known to be missing from a list."""

from collections.abc import Collection, Iterator
from math import prod
from typing import NamedTuple

import numpy as np

from wordbot.engine.guessers.words.letter_model import CONTEXT, LetterModel, symbols_of
from wordbot.engine.guessers.words.pool import Array
from wordbot.engine.words.language import ENGLISH, Language

_STEM_WEIGHT = 2
"""A stem weighs this, divided by the number of words, where a start from nothing weighs 1."""
_STRUCK_OUT = 1 - 1e-6
"""Not wholly, so that some spelling always fits."""


class _Stems(NamedTuple):
    """The stems of one length that fit a board."""

    parents: Array
    """Each one's index among the stems that are a letter shorter."""
    symbols: Array
    states: Array
    """Each one's last three symbols, as a flat index into `shape`."""
    weights: Array
    """Negative for a whole word, to cancel the weight that reaches it."""
    shape: tuple[int, ...]

    def by_state(self) -> Array:
        return np.bincount(self.states, self.weights, prod(self.shape)).reshape(self.shape)


class UnlistedModel(LetterModel):
    """A new word is often kin to an old one, as a plural, a compound or a pun is.

    So a spelling may also set out from a stem, which is any beginning of a listed word, and go on
    by the letter model. The listed words themselves are struck out.
    """

    def __init__(self, words: Collection[str], language: Language = ENGLISH) -> None:
        super().__init__(words, language)
        self._stem_weight = _STEM_WEIGHT / (len(words) or 1)
        self._trie = list(_trie(symbols_of(words, language), self._edge))
        self.nbytes += sum(parents.nbytes + symbols.nbytes for parents, symbols in self._trie)

    def _weights(self, choices: list[list[int]]) -> Array:
        levels = list(self._fitting(choices))
        weights, onward = self._forward_backward(choices, [level.by_state() for level in levels])

        # That counted each stem from its last letter on. Its earlier letters count as much.
        of_longer: Array | int = 0
        for place in reversed(range(1, len(levels))):
            stems, shorter = levels[place], levels[place - 1]
            through = of_longer + stems.weights * onward[place].take(stems.states)
            of_longer = np.bincount(stems.parents, through, len(shorter.symbols))
            weights[place - 1] += np.bincount(shorter.symbols, of_longer, self._edge + 1)
        return weights

    def _fitting(self, choices: list[list[int]]) -> Iterator[_Stems]:
        """Down the trie, a place at a time."""
        count = self._edge + 1
        # Of every stem: its index among those that fit, or -1.
        index = np.zeros(1, dtype=np.int32)
        # Of those that fit: its last symbols as a number, its state, and the weight that gets
        # that far.
        runs, states, reaching = np.array([count**CONTEXT - 1]), np.array([0]), np.ones(1)
        for place, (all_parents, all_symbols) in enumerate(self._trie[: len(choices) - CONTEXT]):
            window = choices[place + 1 : place + 1 + CONTEXT]
            shape = tuple(map(len, window))
            choice = np.full(count, -1)
            choice[window[-1]] = range(shape[-1])

            fit = np.flatnonzero(index.take(all_parents) >= 0)
            fit = fit[choice[all_symbols[fit]] >= 0]
            parents, symbols = index[all_parents[fit]], all_symbols[fit]
            index = np.full(len(all_parents), -1, dtype=np.int32)
            index[fit] = np.arange(len(fit))

            runs = runs[parents] % count**CONTEXT * count + symbols
            states = (states[parents] * shape[-1] + choice[symbols]) % prod(shape)
            reaching = reaching[parents] * self._chances.take(runs)
            weights = np.where(symbols == self._edge, -_STRUCK_OUT * reaching, self._stem_weight)
            reaching += weights
            yield _Stems(parents, symbols, states, weights, shape)


def _trie(symbols: Array, edge: int) -> Iterator[tuple[Array, Array]]:
    """For each length, every stem's parent and last symbol. A whole word ends in an edge."""
    cursors = np.flatnonzero((symbols[:-1] == edge) & (symbols[1:] != edge)) + 1
    stems: Array = np.zeros(len(cursors), dtype=np.int32)
    while cursors.size:
        here = symbols[cursors]
        keys, stems = np.unique(stems * (edge + 1) + here, return_inverse=True)
        yield (keys // (edge + 1)).astype(np.int32), (keys % (edge + 1)).astype(np.uint8)
        cursors, stems = cursors[here != edge] + 1, stems[here != edge]
