"""A word set in under a tenth of the memory, for keeping many large packs at hand."""

import hashlib
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, islice
from typing import Self, overload

from wordbot.engine.words.word_set import WordSet

_BLOCK_WORDS = 256
_BLOCK_OVERHEAD = 120
"""Bytes of Python objects around a block and its first word."""


class PackedList(Sequence[str]):
    """Sorted words of one length, in compressed blocks. A look-up unpacks only one block."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        blocks, firsts, rest = [], [], iter(words)
        self._length = self._count = 0
        while block := list(islice(rest, _BLOCK_WORDS)):
            blocks.append(_pack(block))
            # Copied, or these few strings would pin the memory of all those made alongside them.
            firsts.append(block[0].encode())
            self._length, self._count = len(block[0]), self._count + len(block)
        self.blocks, self._firsts = tuple(blocks), tuple(firsts)
        self.nbytes = sum(len(block) + _BLOCK_OVERHEAD for block in self.blocks)

    def __len__(self) -> int:
        return self._count

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        after = bisect_right(self._firsts, word.encode(errors="replace"))
        return after > 0 and word in self._block(after - 1)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self._block, range(len(self.blocks))))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return list(self)[index]
        block, place = divmod(range(self._count)[index], _BLOCK_WORDS)
        return self._block(block)[place]

    def _block(self, number: int) -> list[str]:
        return _unpack(self.blocks[number], self._length)


def _pack(words: Sequence[str]) -> bytes:
    """All the first letters, then all the second, and so on, which makes long runs of one."""
    text, length = "".join(words), len(words[0])
    columns = "".join(text[place::length] for place in range(length))
    compressor = zlib.compressobj(strategy=zlib.Z_RLE)
    return compressor.compress(columns.encode()) + compressor.flush()


# Spelling suggestions look up many words that begin alike.
@lru_cache(maxsize=64)
def _unpack(block: bytes, length: int) -> list[str]:
    columns = zlib.decompress(block).decode()
    count = len(columns) // length
    return [columns[word::count] for word in range(count)]


class PackedWords(WordSet):
    def __init__(self, words: Iterable[str]) -> None:
        """The words must be folded and distinct already."""
        groups: dict[int, list[str]] = {}
        for word in words:
            groups.setdefault(len(word), []).append(word)
        self._keep({length: PackedList(sorted(groups[length])) for length in sorted(groups)})

    @classmethod
    def of_sorted(cls, words: Iterable[str]) -> Self:
        """Of words sorted by length and then by code point, which are never all held at once."""
        packed = cls(())
        packed._keep({length: PackedList(group) for length, group in groupby(words, len)})
        return packed

    def _keep(self, lists: dict[int, PackedList]) -> None:
        self._lists = lists
        self.nbytes = sum(packed.nbytes for packed in self._lists.values())
        digest = hashlib.sha256()
        for length, packed in self._lists.items():
            digest.update(b"".join([b"%d:" % length, *packed.blocks]))
        self.digest = digest.digest()
        """Names these words to another process."""

    def of_length(self, length: int) -> PackedList:
        return self._lists.get(length, _NO_WORDS)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.of_length(len(word))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self._lists.values())

    def __len__(self) -> int:
        return sum(map(len, self._lists.values()))


_NO_WORDS = PackedList()
