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
_JOINERS = str.maketrans(dict.fromkeys("‘’‛ʼ`´′", "'") | dict.fromkeys("‐‑", "-"))
# U+FFFD stands for a damaged letter: it must spoil its word rather than cut it in two.
_TOKEN = re.compile(r"(?:[^\W_]|\ufffd)+(?:['-](?:[^\W_]|\ufffd)+)*")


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


def tokens(text: str) -> Iterator[str]:
    """A text's pieces, folded. Any mark parts them except an apostrophe or a single hyphen."""
    for chunk in dict.fromkeys(text.split()):
        if is_word(chunk):
            yield chunk.lower()
        else:
            yield from _TOKEN.findall(fold(chunk.translate(_JOINERS).replace("™", " ")))


def unpunctuated(token: str) -> str:
    return token.replace("'", "").replace("-", "")


def common_slips(word: str) -> Iterator[str]:
    """The word with two letters swapped, one doubled or undoubled, or a vowel changed."""
    cuts = _cuts(word)
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1)
    yield from (head + tail[0] + tail for head, tail in cuts)
    yield from (head + tail[1:] for head, tail in cuts if head.endswith(tail[0]))
    for head, tail in cuts:
        if tail[0] in _VOWELS:
            yield from (head + vowel + tail[1:] for vowel in _VOWELS)


def slips(word: str) -> Iterator[str]:
    """Every spelling one typing slip away, the likelier first."""
    cuts = _cuts(word)
    yield from common_slips(word)
    yield from (head + letter + tail for head, tail in [(word, ""), *cuts] for letter in ALPHABET)
    yield from (head + tail[1:] for head, tail in cuts)
    yield from (head + letter + tail[1:] for head, tail in cuts for letter in ALPHABET)


def _cuts(word: str) -> list[tuple[str, str]]:
    """From the end, because people seldom get the start of a word wrong."""
    return [(word[:i], word[i:]) for i in reversed(range(len(word)))]


class WordSet:
    """The distinct words of a text or a list, stripped of punctuation and lower-cased."""

    def __init__(self, source: str | Iterable[str] = ()) -> None:
        text = source if isinstance(source, str) else " ".join(source)
        self._words = frozenset(filter(is_word, map(unpunctuated, tokens(text))))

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
