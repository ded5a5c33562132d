"""Words of one length with their weights, in a form that merges without a loop in Python."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class WeightedWords:
    spellings: NDArray[np.bytes_]
    """In alphabetical order."""
    weights: NDArray[Any]

    @classmethod
    def of(cls, length: int, weights: Mapping[str, int]) -> Self:
        words = sorted(weights)
        return cls(_spell(length, words), np.array([weights[w] for w in words], dtype=np.int64))

    @classmethod
    def alike(cls, length: int, words: Collection[str], weight: int) -> Self:
        """The words must be sorted."""
        return cls(_spell(length, words), np.full(len(words), weight, dtype=np.int64))

    @property
    def nbytes(self) -> int:
        return self.spellings.nbytes + self.weights.nbytes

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


def _spell(length: int, words: Collection[str]) -> NDArray[np.bytes_]:
    return np.frombuffer("".join(words).encode(), dtype=f"S{max(length, 1)}")
