"""Words of one length, as arrays that can be filtered all at once."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordbot.engine.guessers.words.weighted import WeightedWords, decode, encode
from wordbot.engine.lingo.scoring import score
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN

Array: TypeAlias = NDArray[Any]

# Up to this many words, scoring each in Python is quicker than calling NumPy.
_FEW_WORDS = 12


class Pool:
    """A word's id is its place in `words`: heaviest first, then in alphabetical order.

    A weight says how likely the word is to be the secret. One of zero can only be a guess.
    """

    def __init__(
        self, length: int, weights: Mapping[str, int] | WeightedWords, language: Language = ENGLISH
    ) -> None:
        if isinstance(weights, Mapping):
            weights = WeightedWords.of(length, weights, language)
        order = (-weights.weights).argsort(kind="stable")
        self.length = length
        self.language = language
        self.index_of = language.alphabet.index
        self.weights: Array = weights.weights[order]
        self._spellings = weights.spellings[order]

        self.letters = np.ascontiguousarray(self._rows().T) - np.uint8(ord("a"))
        """[place, word]: the letter there, by its place in the alphabet."""
        self.places = np.zeros(
            (len(language.alphabet), self.size), np.min_scalar_type(2**length - 1)
        )
        """[letter, word]: a bit for each place that holds the letter."""
        alphabet = np.arange(len(language.alphabet), dtype=np.uint8)[:, None]
        for letters in self.letters[::-1]:
            self.places += self.places
            self.places |= letters == alphabet

    @property
    def size(self) -> int:
        return len(self.weights)

    @property
    def words(self) -> tuple[str, ...]:
        """Spelt afresh each time, since strings would double the pool's memory."""
        return tuple(self.spell(np.arange(self.size)))

    @cached_property
    def fingerprint(self) -> str:
        text = np.pad(self._rows(), [(0, 0), (0, 1)], constant_values=ord(" ")).tobytes()[:-1]
        if self.language != ENGLISH:  # whose fingerprints are stored with its openings
            text += self.language.code.encode()
        return hashlib.sha256(text + self.weights.astype("<i8").tobytes()).hexdigest()[:16]

    @property
    def nbytes(self) -> int:
        return sum(a.nbytes for a in (self._spellings, self.weights, self.letters, self.places))

    def word(self, word_id: int) -> str:
        spelling: bytes = self._spellings[word_id]
        return decode(spelling, self.language)

    def spell(self, ids: Array) -> list[str]:
        return decode(b" ".join(self._spellings[ids].tolist()), self.language).split()

    def among(self, words: Iterable[str]) -> Array:
        """Whether each word is one of these."""
        listed = [encode(word, self.language) for word in words if len(word) == self.length]
        return np.isin(self._spellings, np.array(listed, dtype=self._spellings.dtype))

    def without(self, words: Iterable[str]) -> "Pool":
        kept = ~self.among(filter(self.language.is_word, words))
        left = WeightedWords(self._spellings[kept], self.weights[kept])
        return Pool(self.length, left, self.language)

    def _rows(self) -> Array:
        return self._spellings.view(np.uint8).reshape(self.size, self.length)

    def showing(self, pattern: str) -> Array:
        """Whether each word has the pattern's letters in their places."""
        fits = np.ones(self.size, dtype=bool)
        for place, letter in enumerate(pattern):
            if letter != HIDDEN:
                fits &= self.letters[place] == self.index_of(letter)
        return fits

    def fitting(self, pattern: str, guessed: str) -> Array:
        """The ids of the words that a Wheel board allows: a called letter shows everywhere."""
        expected = dict.fromkeys(guessed, 0)
        for place, letter in enumerate(pattern):
            if letter != HIDDEN:
                expected[letter] = expected.get(letter, 0) | 1 << place
        rows = self.places.take([self.index_of(letter) for letter in expected], axis=0)
        rows ^= np.array(list(expected.values()), dtype=rows.dtype)[:, None]
        return np.flatnonzero(np.bitwise_or.reduce(rows, axis=0) == 0)

    def scoring(self, guess: str, status: str, ids: Array | None = None) -> Array:
        """Whether each word, or each of `ids`, would give the guess this well-formed status."""
        if ids is not None and len(ids) <= _FEW_WORDS:
            return np.array([score(word, guess) == status for word in self.spell(ids)], dtype=bool)
        fits = np.ones(self.size if ids is None else len(ids), dtype=bool)
        for letter in set(guess):
            places = self.places[self.index_of(letter)]
            places = places if ids is None else places.take(ids)
            if not (found := status.lower().count(letter)):
                fits &= places == 0
                continue
            tried = [place for place in range(self.length) if guess[place] == letter]
            exact = sum(1 << place for place in tried if status[place].isupper())
            fits &= places & sum(1 << place for place in tried) == exact
            count = np.bitwise_count(places)
            fits &= count == found if found < len(tried) else count >= found
        return fits

    def holding(self, letters: str) -> Array:
        """Whether each word has every one of the letters, as often as they are listed."""
        fits = np.ones(self.size, dtype=bool)
        for letter in set(letters):
            fits &= np.bitwise_count(self.places[self.index_of(letter)]) >= letters.count(letter)
        return fits

    def letter_weights(self, ids: Array) -> Array:
        """For each letter, the weight of those words that hold it."""
        weights: Array = (self.places[:, ids] != 0) @ self.weights[ids]
        return weights
