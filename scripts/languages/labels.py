"""Read the files of labels in scripts/word_labels/."""

import fnmatch
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

LABELS = Path(__file__).parent.parent / "word_labels"


def _entries(line: str) -> Iterator[str]:
    """`+s -o+a: cubano` gives cubano, cubanos and cubana."""
    endings, _, words = line.partition("#")[0].rpartition(":")
    for word in words.split():
        yield word
        for ending in endings.split():
            strip, plus, add = ending.removeprefix("-").partition("+")
            if not plus or not word.endswith(strip):
                raise ValueError(f"{word} cannot take the ending {ending}")
            yield word.removesuffix(strip) + add


def read_labels(text: str, among: Iterable[str] = ()) -> set[str]:
    """The entries, with their endings. Those with * or [] stand for their matches in `among`."""
    entries = {entry for line in text.splitlines() for entry in _entries(line)}
    words = set(filter(str.isalpha, entries))
    if patterns := [fnmatch.translate(entry) for entry in entries - words]:
        words.update(filter(re.compile("|".join(patterns)).match, among))
    return words


def labelled(code: str, name: str, among: Iterable[str] = ()) -> set[str]:
    """The words of one of a language's files. Those of English are in the top folder."""
    folder = LABELS if code == "en" else LABELS / code
    return read_labels((folder / f"{name}.txt").read_text(encoding="utf-8"), among)
