"""Words of one length, as arrays that can be filtered all at once."""

import hashlib
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import ALPHABET

Array: TypeAlias = NDArray[Any]


def index_of(letter: str) -> int:
    return ord(letter) - ord("a")


class Pool:
    """A word's id is its place in `words`: heaviest first, then in alphabetical order.

    A weight says how likely the word is to be the secret. One of zero can only be a guess.
    """

    def __init__(self, length: int, weights: Mapping[str, int]) -> None:
        self.length = length
        self.words = tuple(sorted(sorted(weights), key=weights.__getitem__, reverse=True))
        self.weights = np.array([weights[word] for word in self.words], dtype=np.int64)
        text = " ".join(self.words).encode()
        digest = hashlib.sha256(text + self.weights.astype("<i8").tobytes())
        self.fingerprint = digest.hexdigest()[:16]

        ids = np.arange(len(self.words))
        flat = np.frombuffer(text.replace(b" ", b""), dtype=np.uint8) - ord("a")
        self.letters = np.ascontiguousarray(flat.reshape(len(ids), length).T)
        """[place, word]: the letter there, from 0 to 25."""
        self.places = np.zeros((len(ALPHABET), len(ids)), np.min_scalar_type(2**length - 1))
        """[letter, word]: a bit for each place that holds the letter."""
        for place in range(length):
            self.places[self.letters[place], ids] |= 1 << place

    @property
    def nbytes(self) -> int:
        strings = len(self.words) * (64 + self.length)
        return strings + self.weights.nbytes + self.letters.nbytes + self.places.nbytes

    def spell(self, ids: Array) -> list[str]:
        return [self.words[word] for word in ids.tolist()]

    def showing(self, pattern: str) -> Array:
        """Whether each word has the pattern's letters in their places."""
        fits = np.ones(len(self.words), dtype=bool)
        for place, letter in enumerate(pattern):
            if letter != HIDDEN:
                fits &= self.letters[place] == index_of(letter)
        return fits

    def fitting(self, pattern: str, guessed: str) -> Array:
        """The ids of the words that a Wheel board allows: a called letter shows everywhere."""
        expected = dict.fromkeys(guessed, 0)
        for place, letter in enumerate(pattern):
            if letter != HIDDEN:
                expected[letter] = expected.get(letter, 0) | 1 << place
        fits = np.ones(len(self.words), dtype=bool)
        for letter, places in expected.items():
            fits &= self.places[index_of(letter)] == places
        return np.flatnonzero(fits)

    def scoring(self, guess: str, status: str) -> Array:
        """Whether each word, as the secret, would give the guess this well-formed status."""
        fits = np.ones(len(self.words), dtype=bool)
        for letter in set(guess):
            tried = [place for place in range(self.length) if guess[place] == letter]
            exact = sum(1 << place for place in tried if status[place].isupper())
            places = self.places[index_of(letter)]
            fits &= places & sum(1 << place for place in tried) == exact
            found, count = status.lower().count(letter), np.bitwise_count(places)
            fits &= count == found if found < len(tried) else count >= found
        return fits

    def holding(self, letters: str) -> Array:
        """Whether each word has every one of the letters, as often as they are listed."""
        fits = np.ones(len(self.words), dtype=bool)
        for letter in set(letters):
            fits &= np.bitwise_count(self.places[index_of(letter)]) >= letters.count(letter)
        return fits

    def letter_weights(self, ids: Array) -> Array:
        """For each letter, the weight of those words that hold it."""
        weights: Array = (self.places[:, ids] != 0) @ self.weights[ids]
        return weights
