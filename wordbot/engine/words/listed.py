"""A word set that stays the text of its file, so it loads at once and takes no more room."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from wordbot.engine.words.word_set import WordSet

_BLOCK_WORDS = 32


class ListedWords(WordSet):
    def __init__(self, text: str) -> None:
        """Whole lines of one word each, sorted by length and then by code point."""

        def length_at(place: int) -> int:
            return text.index("\n", place) - text.rfind("\n", 0, place) - 1

        self._lines: dict[int, str] = {}
        self._firsts: dict[int, list[str]] = {}
        start = 0
        while start < len(text):
            length = length_at(start)
            end = bisect_right(range(len(text)), length, lo=start, key=length_at)
            self._lines[length] = lines = text[start:end]
            blocks = range(0, len(lines), _BLOCK_WORDS * (length + 1))
            self._firsts[length] = [lines[block : block + length] for block in blocks]
            start = end

    def of_length(self, length: int) -> list[str]:
        return self._lines.get(length, "").split()

    def with_words(self, words: Iterable[str]) -> "ListedWords":
        lines = self._lines.copy()
        for length, added in groupby(sorted(words, key=len), len):
            merged = dict.fromkeys(sorted([*self.of_length(length), *added]))
            lines[length] = "\n".join(merged) + "\n"
        return ListedWords("".join(lines[length] for length in sorted(lines)))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or (length := len(word)) not in self._lines:
            return False
        block = _BLOCK_WORDS * (length + 1)
        end = bisect_right(self._firsts[length], word) * block
        return f"{word}\n" in self._lines[length][end - block : end]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self.of_length, self._lines))

    def __len__(self) -> int:
        return sum(len(lines) // (length + 1) for length, lines in self._lines.items())
