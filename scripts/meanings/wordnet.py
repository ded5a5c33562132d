"""Reads WordNet's database files, whose format is in the manual page wndb(5)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_PARTS = dict(zip("12345", "nvara", strict=True))

Address = tuple[str, str]
"""A synset's part of speech and its offset in that part's file."""


@dataclass(frozen=True)
class Pointer:
    symbol: str
    target: Address
    from_word: int
    to_word: int
    """Both count from one. Zero stands for the whole synset."""


@dataclass(frozen=True)
class Synset:
    part: str
    category: int
    """The number of its lexicographer's file, such as 5 for animals. See lexnames(5)."""
    words: tuple[str, ...]
    pointers: tuple[Pointer, ...]
    gloss: str


@dataclass(frozen=True)
class Sense:
    word: str
    synset: Synset
    rank: int
    """Among the word's senses in this part of speech, from zero."""
    count: int
    """How often it was met in WordNet's tagged texts."""


class WordNet:
    def __init__(self) -> None:
        self.synsets = {
            (part, line[:8]): _synset(part, line)
            for part, name in _FILES.items()
            for line in _lines(f"data.{name}")
        }
        counts = {}
        for key, number, count in map(str.split, _lines("cntlist.rev")):
            word, _, rest = key.partition("%")
            counts[word, _SENSE_KEY_PARTS[rest[0]], int(number) - 1] = int(count)
        self.senses: defaultdict[str, list[Sense]] = defaultdict(list)
        self.irregular: defaultdict[str, list[str]] = defaultdict(list)
        """For a form such as `geese`, each word that it comes from."""
        for part, name in _FILES.items():
            for word, _part, total, *rest in map(str.split, _lines(f"index.{name}")):
                for rank, offset in enumerate(rest[-int(total) :]):
                    count = counts.get((word, part, rank), 0)
                    self.senses[word].append(Sense(word, self.synsets[part, offset], rank, count))
            for form, *bases in map(str.split, _lines(f"{name}.exc")):
                self.irregular[form] += bases

    def linked(self, sense: Sense, symbols: str) -> Iterator[tuple[Synset, str]]:
        """The synsets that these pointers lead to from the sense, each with the word pointed at."""
        for pointer in sense.synset.pointers:
            is_ours = (
                not pointer.from_word or sense.synset.words[pointer.from_word - 1] == sense.word
            )
            if pointer.symbol in symbols.split() and is_ours:
                target = self.synsets[pointer.target]
                yield target, target.words[max(0, pointer.to_word - 1)]


def _lines(name: str) -> list[str]:
    """Without the licence, whose lines are indented."""
    lines = (FOLDER / name).read_text(encoding="ascii").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def licence() -> str:
    lines = (FOLDER / "data.adv").read_text(encoding="ascii").splitlines()
    return "".join(f"{line[4:].strip()}\n" for line in lines if line.startswith(" "))


def _synset(part: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    _offset, category, _type, size, *rest = head.split()
    end = 2 * int(size, 16)
    words = tuple(re.sub(r"\(\w+\)$", "", word) for word in rest[:end:2])
    fields = rest[end + 1 : end + 1 + 4 * int(rest[end])]
    pointers = tuple(
        Pointer(symbol, (to.replace("s", "a"), offset), int(ends[:2], 16), int(ends[2:], 16))
        for symbol, offset, to, ends in zip(*[iter(fields)] * 4, strict=True)
    )
    return Synset(part, int(category), words, pointers, gloss.strip())
