"""Write a language's lists as the bot reads them."""

import lzma
from collections.abc import Iterable
from pathlib import Path

from scripts.languages.lists import Lists

# A reader allocates the whole dictionary, and a sorted list gains little from a large one.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 20, "pb": 0}]


def _lines(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


def write(folder: Path, lists: Lists) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    by_length = sorted(sorted(lists.valid), key=len)
    (folder / "valid.txt.xz").write_bytes(lzma.compress(_lines(by_length), filters=_XZ))
    for name in ("familiar", "secrets", "everyday", "blocked"):
        (folder / f"{name}.txt").write_bytes(_lines(sorted(getattr(lists, name))))
