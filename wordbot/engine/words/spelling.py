"""Words as the games see them, in lower case. The defaults are those of English."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from string import ascii_lowercase

ALPHABET = ascii_lowercase
SLIPPING_VOWELS = "aeiouy"

# Unicode treats these as letters in their own right, so it will not decompose them.
_PLAIN_SPELLINGS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l", "ħ": "h", "ı": "i"}
)
_JOINERS = str.maketrans(dict.fromkeys("‘’‛ʼ`´′", "'") | dict.fromkeys("‐‑", "-"))
_AROUND = "\"'“”„‘’‚«»*`| \u00a0\u202f"
"""Quotes, with the spaces that French puts inside them, and markdown."""
# U+FFFD stands for a damaged letter: it must spoil its word rather than cut it in two.
_TOKEN = re.compile(r"(?:[^\W_]|\ufffd)+(?:['-](?:[^\W_]|\ufffd)+)*")


def fold(text: str) -> str:
    """Text as typed on any keyboard, trimmed, in lower case and without accents."""
    if text.isascii():
        return text.lower().strip()
    # Case goes second, because styled letters such as 𝐀 decompose into capitals.
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_SPELLINGS)
    return "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf")).strip()


def without_stops(text: str) -> str:
    """With no closing punctuation, which a phone may add by itself, nor any marks around it."""
    return text.strip().lstrip(f"¿¡{_AROUND}").rstrip(f".,;:!?…。！？{_AROUND}")


def is_word(text: str) -> bool:
    """Whether folded text is one run of the letters a to z."""
    return text.isascii() and text.isalpha()


def fold_case(text: str) -> str:
    """Like `fold`, but with the accents left on, for text whose language is not yet known."""
    if text.isascii():
        return text.lower().strip()
    composed = unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).casefold())
    return "".join(c for c in composed if unicodedata.category(c) not in ("Mn", "Cf")).strip()


def as_written(text: str) -> str:
    """Like `fold_case`, but ß stays, since this is to be shown and not matched."""
    composed = unicodedata.normalize("NFKC", text).lower()
    return "".join(c for c in composed if unicodedata.category(c) not in ("Mn", "Cf")).strip()


def tiles_of(text: str) -> str:
    """Only the letters of text that is already folded, in any language."""
    return "".join(filter(str.isalpha, text.lower()))


def tokens(text: str, fold: Callable[[str], str] = fold) -> Iterator[str]:
    """A text's pieces, folded. Any mark parts them except an apostrophe or a single hyphen."""
    for chunk in dict.fromkeys(text.split()):
        if is_word(chunk):
            yield fold(chunk)
        else:
            yield from _TOKEN.findall(fold(chunk.translate(_JOINERS).replace("™", " ")))


def unpunctuated(token: str) -> str:
    return token.replace("'", "").replace("-", "")


def common_slips(word: str, vowels: str = SLIPPING_VOWELS) -> Iterator[str]:
    """The word with two letters swapped, one doubled or undoubled, or a vowel changed."""
    cuts = _cuts(word)
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1)
    yield from (head + tail[0] + tail for head, tail in cuts)
    yield from (head + tail[1:] for head, tail in cuts if head.endswith(tail[0]))
    for head, tail in cuts:
        if tail[0] in vowels:
            yield from (head + vowel + tail[1:] for vowel in vowels)


def slips(word: str, letters: str = ALPHABET, vowels: str = SLIPPING_VOWELS) -> Iterator[str]:
    """Every spelling one typing slip away, the likelier first."""
    cuts = _cuts(word)
    yield from common_slips(word, vowels)
    yield from (head + letter + tail for head, tail in [(word, ""), *cuts] for letter in letters)
    yield from (head + tail[1:] for head, tail in cuts)
    yield from (head + letter + tail[1:] for head, tail in cuts for letter in letters)


def _cuts(word: str) -> list[tuple[str, str]]:
    """Each split into head and tail, last first: people seldom get the start of a word wrong."""
    return [(word[:i], word[i:]) for i in reversed(range(len(word)))]
