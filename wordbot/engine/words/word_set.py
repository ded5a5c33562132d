"""A set of words, indexed by length."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from wordbot.engine.words.spelling import is_word, tokens, unpunctuated


class WordSet:
    """The distinct words of a text or a list, stripped of punctuation and lower-cased."""

    def __init__(self, source: str | Iterable[str] = ()) -> None:
        text = source if isinstance(source, str) else " ".join(source)
        # Not a set: most lists come sorted, and are then ten times as quick to sort again.
        self._words = dict.fromkeys(filter(is_word, map(unpunctuated, tokens(text))))

    @classmethod
    def of_clean(cls, words: Iterable[str]) -> "WordSet":
        """Wrap words that are already folded, without the cost of checking them."""
        word_set = WordSet()
        word_set._words = dict.fromkeys(words)
        return word_set

    def words(self) -> list[str]:
        return sorted(self)

    def of_length(self, length: int) -> Sequence[str]:
        """The words of that length, sorted."""
        return self._by_length.get(length, ())

    def filter(self, keep: Callable[[str], object]) -> "WordSet":
        return WordSet.of_clean(word for word in self if keep(word))

    def with_words(self, words: Iterable[str]) -> "WordSet":
        """They must be folded already."""
        return WordSet.of_clean([*self, *words])

    def frequency(self) -> Counter[str]:
        """How often each letter occurs over all the words."""
        return Counter("".join(self))

    @cached_property
    def _by_length(self) -> dict[int, tuple[str, ...]]:
        groups: dict[int, list[str]] = {}
        for word in self._words:
            groups.setdefault(len(word), []).append(word)
        return {length: tuple(sorted(group)) for length, group in groups.items()}

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)
