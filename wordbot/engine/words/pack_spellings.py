"""How a pack wrote its entries, in a byte or two for each word that has an accent."""

import zlib
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.packed import PackedWords

_BLOCK_WORDS = 1024
_SAME = "."
_WHOLE = "="


class PackedSpellings:
    def __init__(
        self, words: PackedWords, of_words: Mapping[str, str], of_phrases: Mapping[str, str]
    ) -> None:
        """A word's accents are kept by its place among `words`, so its tiles are not held twice."""
        self._words = words
        self._blocks: dict[tuple[int, int], bytes] = {}
        for length in set(map(len, of_words)):
            rest, start = iter(words.of_length(length)), 0
            while block := list(islice(rest, _BLOCK_WORDS)):
                accents = (_accents(word, of_words.get(word, word)) for word in block)
                self._blocks[length, start] = zlib.compress("\n".join(accents).encode())
                start += _BLOCK_WORDS
        lines = "".join(f"\n{phrase}\t{written}" for phrase, written in of_phrases.items())
        self._phrases = zlib.compress(lines.encode())
        self.nbytes = len(self._phrases) + sum(map(len, self._blocks.values()))

    def get(self, tiles: str, /) -> str | None:
        """None for what the pack lacks. The tiles themselves if it wrote just those."""
        _before, found, after = zlib.decompress(self._phrases).partition(f"\n{tiles}\t".encode())
        if found:
            return after.partition(b"\n")[0].decode() or tiles
        if tiles not in self._words:
            return None
        place = bisect_left(self._words.of_length(len(tiles)), tiles)
        offset = place % _BLOCK_WORDS
        block = self._blocks.get((len(tiles), place - offset))
        return _accented(
            tiles, zlib.decompress(block).decode().split("\n")[offset] if block else ""
        )


@dataclass(frozen=True)
class PackFirst:
    """A pack's spellings, and the language's for the bundled puzzles that fill out a game."""

    pack: PackedSpellings
    lexicon: Lexicon

    def get(self, tiles: str, /) -> str | None:
        return self.pack.get(tiles) or self.lexicon.spellings.get(tiles)


def _accents(tiles: str, written: str) -> str:
    """Only the letters that differ, as in `.çã` for ação, unless the lengths do."""
    if written == tiles:
        return ""
    if len(written) != len(tiles):
        return _WHOLE + written
    pairs = zip(tiles, written, strict=True)
    return "".join(_SAME if tile == letter else letter for tile, letter in pairs).rstrip(_SAME)


def _accented(tiles: str, accents: str) -> str:
    if accents.startswith(_WHOLE):
        return accents.removeprefix(_WHOLE)
    pairs = zip(tiles, accents.ljust(len(tiles), _SAME), strict=True)
    return "".join(tile if letter == _SAME else letter for tile, letter in pairs)
