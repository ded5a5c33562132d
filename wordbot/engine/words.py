"""Words as the games see them: lower-case ASCII letters."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from string import ascii_lowercase

ALPHABET = ascii_lowercase
_VOWELS = "aeiouy"

# Unicode treats these as letters in their own right, so it will not decompose them.
_PLAIN_SPELLINGS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l", "ħ": "h", "ı": "i"}
)


def fold(text: str) -> str:
    """Text as typed on any keyboard, trimmed, in lower case and without accents."""
    if text.isascii():
        return text.lower().strip()
    # Case goes second, because styled letters such as 𝐀 decompose into capitals.
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_SPELLINGS)
    return "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf")).strip()


def is_word(text: str) -> bool:
    """Whether folded text is one run of the letters a to z."""
    return text.isascii() and text.isalpha()


def slips(word: str) -> Iterator[str]:
    """Every spelling one typing slip away, the likelier kinds of slip first."""
    cuts = [(word[:i], word[i:]) for i in reversed(range(len(word) + 1))]
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1)
    yield from (head + tail[0] + tail for head, tail in cuts if tail)
    yield from (head + tail[1:] for head, tail in cuts if tail and head.endswith(tail[0]))
    for head, tail in cuts:
        if tail.startswith(tuple(_VOWELS)):
            yield from (head + vowel + tail[1:] for vowel in _VOWELS)
    yield from (head + letter + tail for head, tail in cuts for letter in ALPHABET)
    yield from (head + tail[1:] for head, tail in cuts if tail)
    yield from (head + letter + tail[1:] for head, tail in cuts if tail for letter in ALPHABET)


class WordSet:
    """The distinct words of a text or a list, stripped of punctuation and lower-cased."""

    def __init__(self, source: str | Iterable[str] = ()) -> None:
        text = source if isinstance(source, str) else " ".join(source)
        tokens = (re.sub(r"[\W_]", "", fold(token)) for token in set(text.split()))
        self._words = frozenset(filter(is_word, tokens))

    @classmethod
    def of_clean(cls, words: Iterable[str]) -> "WordSet":
        """Wrap words that are already folded, without the cost of checking them."""
        word_set = cls()
        word_set._words = frozenset(words)
        return word_set

    def words(self) -> list[str]:
        return sorted(self._words)

    def of_length(self, length: int) -> tuple[str, ...]:
        """The words of that length, sorted."""
        return self._by_length.get(length, ())

    def filter(self, keep: Callable[[str], object]) -> "WordSet":
        return WordSet.of_clean(word for word in self._words if keep(word))

    def frequency(self) -> Counter[str]:
        """How often each letter occurs over all the words."""
        return Counter("".join(self._words))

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
