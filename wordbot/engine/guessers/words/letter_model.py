"""Guesses at unlisted words, from which letters tend to follow which."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import chain, repeat

import numpy as np

from wordbot.engine.guessers.words.pool import Array
from wordbot.engine.guessers.words.weighted import encode
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN

CONTEXT = 3
_EDGE = " "
# How many sightings a shorter context is worth, when mixed into a longer one.
_SMOOTHING = 10
_BEAM = 50


def symbols_of(words: Iterable[str], language: Language) -> Array:
    """The words in a row, between edges. An edge counts as the letter after the last."""
    padding = _EDGE * CONTEXT
    text = encode(padding + padding.join(words) + _EDGE, language)
    # An edge wraps round to a large number.
    symbols: Array = np.frombuffer(text, dtype=np.uint8) - np.uint8(ord("a"))
    return symbols.clip(max=len(language.alphabet))


def hit_chances(by_place: Array) -> Array:
    """For each letter, about how likely it is to stand in any of the places."""
    chances: Array = 1 - (1 - by_place).prod(axis=0)
    return chances.round(12)


class LetterModel:
    """The chance of each letter, or of the word ending, given the three letters before it."""

    def __init__(self, words: Iterable[str], language: Language = ENGLISH) -> None:
        self._alphabet = language.alphabet
        self._edge = len(self._alphabet)
        count = self._edge + 1
        symbols = symbols_of(words, language)
        runs = np.lib.stride_tricks.sliding_window_view(symbols, CONTEXT + 1)
        shape = (count,) * (CONTEXT + 1)
        counts = np.bincount(np.ravel_multi_index(tuple(runs.T), shape), minlength=np.prod(shape))
        counts = counts.reshape(shape)
        counts[..., -1, -1] = 0  # Padding that follows padding is no part of a word.

        chances: Array = np.full(count, 1 / count)
        for forgotten in range(CONTEXT, -1, -1):
            seen = counts.sum(axis=tuple(range(forgotten))) + _SMOOTHING * chances
            chances = seen / seen.sum(axis=-1, keepdims=True)
        self._chances = chances
        self.nbytes = chances.nbytes

    def letter_chances(self, pattern: str, guessed: str) -> Array:
        """[hidden place, letter]: the chance that it stands there, given the whole pattern."""
        hidden = [place for place, shown in enumerate(pattern) if shown == HIDDEN]
        weights = self._weights(self._choices(pattern, guessed))[hidden, : self._edge]
        chances: Array = weights / weights.sum(axis=1, keepdims=True)
        return chances

    def _weights(self, choices: list[list[int]]) -> Array:
        """[place, symbol]: the weight of the spellings that have it there."""
        return self._forward_backward(choices)[0]

    def _forward_backward(
        self, choices: list[list[int]], added: Iterable[Array] = ()
    ) -> tuple[Array, list[Array]]:
        """The weights, and for each place the chance of going on from each state to fit the rest.

        A state is the last three symbols, each by its index in `choices`. `added` has, for the
        first places, more weight to set out from each state.
        """
        steps = []
        for first in range(len(choices) - CONTEXT):
            window = choices[first : first + CONTEXT + 1]
            # Slicing out the known letters first spares copying most of the table.
            step = self._chances[tuple(slice(c[0], c[-1] + 1) for c in window)]
            for axis, letters in enumerate(window):
                if len(letters) < step.shape[axis]:
                    step = step.take(np.subtract(letters, letters[0]), axis=axis)
            steps.append(step)

        forward = [np.ones((1,) * CONTEXT)]
        for step, more in zip(steps, chain(added, repeat(0)), strict=False):
            forward.append(np.einsum("abc,abcd->bcd", forward[-1], step) + more)
        backward = [np.ones_like(forward[-1])]
        for step in steps[:0:-1]:
            backward.insert(0, np.einsum("abcd,bcd->abc", step, backward[0]))
        weights = np.zeros((len(steps), self._edge + 1))
        for place, onward in enumerate(backward):
            weights[place, choices[place + CONTEXT]] = (forward[place + 1] * onward).sum((0, 1))
        return weights, backward

    def spellings(self, pattern: str, guessed: str, count: int) -> list[str]:
        """The likeliest ways to fill the pattern."""
        beam = [(1.0, (self._edge,) * CONTEXT)]
        for letters in self._choices(pattern, guessed)[CONTEXT:]:
            longer = (
                (chance * self._chances[start[-CONTEXT:]].item(letter), (*start, letter))
                for chance, start in beam
                for letter in letters
            )
            beam = nlargest(max(count, _BEAM), longer)
        return ["".join(self._alphabet[i] for i in word[CONTEXT:-1]) for _, word in beam[:count]]

    def _choices(self, pattern: str, guessed: str) -> list[list[int]]:
        """The symbols that each place could hold, with the word's edges."""
        index_of = (self._alphabet + _EDGE).index
        unguessed = [index_of(letter) for letter in self._alphabet if letter not in guessed]
        padded = _EDGE * CONTEXT + pattern + _EDGE
        return [unguessed if symbol == HIDDEN else [index_of(symbol)] for symbol in padded]
