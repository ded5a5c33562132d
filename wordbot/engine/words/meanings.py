"""What words mean. A word list need not have meanings, and any word may lack one."""

import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

MASK = "___"
"""The same for any word, so that it tells nothing of the length."""
_RELATIVE = re.compile(r"\[([^\]]*)\]")


@dataclass(frozen=True)
class Meaning:
    marked: str = field(repr=False)
    """With the word and its relatives in brackets: `someone who [bakes] bread`."""

    @property
    def text(self) -> str:
        return _RELATIVE.sub(r"\1", self.marked)

    @property
    def masked(self) -> str:
        return _RELATIVE.sub(MASK, self.marked)


class Meanings:
    """Sorted lines of UTF-8, each a word, a tab and its meaning, read when first needed.

    They are searched as they stand, since a dict of them would take several times the memory.
    """

    def __init__(self, read: Callable[[], bytes] = bytes) -> None:
        self._read = read

    @cached_property
    def _lines(self) -> bytes:
        return self._read()

    def get(self, word: str) -> Meaning | None:
        key = f"{word}\t".encode()
        line = self._line_at(bisect_left(range(len(self._lines)), key, key=self._line_at))
        return Meaning(line[len(key) :].decode().strip()) if line.startswith(key) else None

    def _line_at(self, offset: int) -> bytes:
        """The line that has this byte."""
        start, end = self._lines.rfind(b"\n", 0, offset) + 1, self._lines.find(b"\n", offset)
        return self._lines[start:end] if end >= 0 else self._lines[start:]
