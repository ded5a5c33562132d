"""Going through a large text without a Python object for each of its millions of words."""

import re
import zlib
from collections.abc import Iterator
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")

BLOCK = 2**16
"""Characters handled at once."""
_BUCKETS = 64
_SURE_BREAK = re.compile(r"[\s,;]")
_ANY_BREAK = re.compile(r"[^\w'’-]|_|--|\Z")


def blocks(text: str) -> Iterator[str]:
    """The text in pieces, cut between words. A word longer than a block loses its end."""
    start = 0
    while start < len(text):
        least, most = start + BLOCK, start + 2 * BLOCK
        cut = _SURE_BREAK.search(text, least, most) or _ANY_BREAK.search(text, least)
        assert cut
        yield text[start : min(cut.start(), most)]
        start = cut.start()


class Distinct:
    """A set of words that is held as bytes, and made into strings one bucket at a time.

    Each bucket keeps the order in which its words came, so a sorted file is quick to sort again.
    """

    def __init__(self) -> None:
        self._recent: dict[str, None] = {}
        self._buckets = [bytearray() for _ in range(_BUCKETS)]

    def add(self, word: str) -> None:
        self._recent[word] = None
        if len(self._recent) == BLOCK:
            self._put_away()

    def has_just_had(self, word: str) -> bool:
        """If not, it may still have the word in a bucket."""
        return word in self._recent

    def __iter__(self) -> Iterator[str]:
        if not any(self._buckets):
            return iter(self._recent)
        self._put_away()
        return chain.from_iterable(dict.fromkeys(each.decode().split()) for each in self._buckets)

    def _put_away(self) -> None:
        for word in self._recent:
            self._buckets[hash(word) % _BUCKETS] += f"{word} ".encode()
        self._recent.clear()


class Sample(Generic[T]):
    """At most `limit` entries. Beyond it, those whose keys hash lowest, for an even spread."""

    def __init__(self, limit: int | None) -> None:
        self._limit = limit
        self._entries: dict[str, T] = {}
        self._offered = 0
        self._highest = 2**32

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def add(self, key: str, entry: T) -> None:
        self._offered += 1
        if not self._limit or _rank(key) <= self._highest:
            self._entries[key] = entry
            if self._limit and len(self._entries) > 1.25 * self._limit:
                self._trim()

    def finish(self) -> tuple[list[T], int]:
        """The entries in the order that they came, and how many were left out."""
        self._trim()
        return list(self._entries.values()), self._offered - len(self._entries)

    def _trim(self) -> None:
        if self._limit and len(self._entries) > self._limit:
            ranked = sorted(self._entries, key=_rank)
            self._highest = _rank(ranked[self._limit - 1])
            for key in ranked[self._limit :]:
                del self._entries[key]


def _rank(key: str) -> int:
    return zlib.crc32(key.encode())
