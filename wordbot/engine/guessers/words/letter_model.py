"""Guesses at unlisted words, from which letters tend to follow which."""

from collections.abc import Iterable
from heapq import nlargest

import numpy as np

from wordbot.engine.guessers.words.pool import Array
from wordbot.engine.guessers.words.weighted import encode
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN

_CONTEXT = 3
_EDGE = " "
# How many sightings a shorter context is worth, when mixed into a longer one.
_SMOOTHING = 10
_BEAM = 50


class LetterModel:
    """The chance of each letter, or of the word ending, given the three letters before it."""

    def __init__(self, words: Iterable[str], language: Language = ENGLISH) -> None:
        self._alphabet = language.alphabet
        self._edge = len(self._alphabet)
        count = self._edge + 1
        padding = _EDGE * _CONTEXT
        text = padding + padding.join(words) + _EDGE
        symbols = np.frombuffer(encode(text, language), dtype=np.uint8).astype(np.int32) - ord("a")
        symbols[symbols < 0] = self._edge
        runs = np.lib.stride_tricks.sliding_window_view(symbols, _CONTEXT + 1)
        shape = (count,) * (_CONTEXT + 1)
        counts = np.bincount(np.ravel_multi_index(tuple(runs.T), shape), minlength=np.prod(shape))
        counts = counts.reshape(shape)
        counts[..., -1, -1] = 0  # Padding that follows padding is no part of a word.

        chances: Array = np.full(count, 1 / count)
        for forgotten in range(_CONTEXT, -1, -1):
            seen = counts.sum(axis=tuple(range(forgotten))) + _SMOOTHING * chances
            chances = seen / seen.sum(axis=-1, keepdims=True)
        self._chances = chances
        self.nbytes = chances.nbytes

    def letter_chances(self, pattern: str, guessed: str) -> Array:
        """[hidden place, letter]: the chance that it stands there, given the whole pattern."""
        choices = self._choices(pattern, guessed)
        steps = []
        for first in range(len(choices) - _CONTEXT):
            window = choices[first : first + _CONTEXT + 1]
            # Slicing out the known letters first spares copying most of the table.
            step = self._chances[tuple(slice(c[0], c[-1] + 1) for c in window)]
            for axis, letters in enumerate(window):
                if len(letters) < step.shape[axis]:
                    step = step.take(np.subtract(letters, letters[0]), axis=axis)
            steps.append(step)

        # The forward-backward algorithm, whose state is the last three letters.
        forward = [np.ones((1,) * _CONTEXT)]
        for step in steps:
            forward.append(np.einsum("abc,abcd->bcd", forward[-1], step))
        backward = np.ones_like(forward[-1])
        chances = np.zeros((len(pattern), len(self._alphabet)))
        for place in reversed(range(len(pattern))):
            backward = np.einsum("abcd,bcd->abc", steps[place + 1], backward)
            here = (forward[place + 1] * backward).sum(axis=(0, 1))
            chances[place, choices[place + _CONTEXT]] = here / here.sum()
        return chances[[letter == HIDDEN for letter in pattern]]

    def hit_chances(self, pattern: str, guessed: str) -> Array:
        """For each letter, about how likely it is to be hidden somewhere."""
        chances: Array = 1 - (1 - self.letter_chances(pattern, guessed)).prod(axis=0)
        return chances.round(12)

    def spellings(self, pattern: str, guessed: str, count: int) -> list[str]:
        """The likeliest ways to fill the pattern."""
        beam = [(1.0, (self._edge,) * _CONTEXT)]
        for letters in self._choices(pattern, guessed)[_CONTEXT:]:
            longer = (
                (chance * self._chances[start[-_CONTEXT:]].item(letter), (*start, letter))
                for chance, start in beam
                for letter in letters
            )
            beam = nlargest(max(count, _BEAM), longer)
        return ["".join(self._alphabet[i] for i in word[_CONTEXT:-1]) for _, word in beam[:count]]

    def _choices(self, pattern: str, guessed: str) -> list[list[int]]:
        """The symbols that each place could hold, with the word's edges."""
        index_of = (self._alphabet + _EDGE).index
        unguessed = [index_of(letter) for letter in self._alphabet if letter not in guessed]
        padded = _EDGE * _CONTEXT + pattern + _EDGE
        return [unguessed if symbol == HIDDEN else [index_of(symbol)] for symbol in padded]
