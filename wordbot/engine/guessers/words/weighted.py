"""Words of one length with their weights, in a form that merges without a loop in Python."""

from codecs import charmap_build, charmap_decode, charmap_encode
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wordbot.engine.words.language import ENGLISH, Language

_BATCH = 4096


@dataclass(frozen=True, eq=False)
class WeightedWords:
    spellings: NDArray[np.bytes_]
    """In alphabetical order."""
    weights: NDArray[Any]

    @classmethod
    def of(cls, length: int, weights: Mapping[str, int], language: Language = ENGLISH) -> Self:
        words = sorted(weights)
        return cls(
            _spell(length, words, language), np.array([weights[w] for w in words], dtype=np.int64)
        )

    @classmethod
    def alike(
        cls, length: int, words: Collection[str], weight: int, language: Language = ENGLISH
    ) -> Self:
        """The words must be sorted."""
        return cls(_spell(length, words, language), np.full(len(words), weight, dtype=np.int64))

    @property
    def nbytes(self) -> int:
        return self.spellings.nbytes + self.weights.nbytes

    def heavier_than(self, weight: int) -> "WeightedWords":
        kept = self.weights > weight
        return WeightedWords(self.spellings[kept], self.weights[kept])

    def __or__(self, other: "WeightedWords") -> "WeightedWords":
        """The words of both. One that is in both has the greater weight."""
        if not self.spellings.size:
            return other
        places = self.spellings.searchsorted(other.spellings)
        shared = self.spellings.take(places, mode="clip") == other.spellings
        weights, new = self.weights.copy(), ~shared
        weights[places[shared]] = np.maximum(weights[places[shared]], other.weights[shared])
        return WeightedWords(
            np.insert(self.spellings, places[new], other.spellings[new]),
            np.insert(weights, places[new], other.weights[new]),
        )


def encode(text: str, language: Language) -> bytes:
    """A byte for each tile, counting from that of `a`, so that words still sort alike."""
    return charmap_encode(text, "strict", _encoding(language.alphabet))[0]


def decode(data: bytes, language: Language) -> str:
    return charmap_decode(data, "strict", _decoding(language.alphabet))[0]


@cache
def _decoding(alphabet: str) -> str:
    below = "".join(map(chr, range(ord("a"))))
    return (below + alphabet).ljust(256, "\ufffe")


@cache
def _encoding(alphabet: str) -> Any:
    return charmap_build(_decoding(alphabet))


def _spell(length: int, words: Collection[str], language: Language) -> NDArray[np.bytes_]:
    # A batch at a time, since a packed list's words would take ten times the room as strings.
    rest = iter(words)
    batches = iter(lambda: encode("".join(islice(rest, _BATCH)), language), b"")
    return np.frombuffer(b"".join(batches), dtype=f"S{max(length, 1)}")
