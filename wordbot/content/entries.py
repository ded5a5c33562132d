"""What every reader of a file gives: its entries, and an account of how they were found."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from wordbot.content.streams import blocks
from wordbot.engine.words.spelling import fold_case, tokens
from wordbot.i18n import N_, Message

HEADING = Message("a title or header")
AS_LIST = Message("I read it as a list.")

_ENTITY = re.compile(r"&#?\w{1,32};")
_BREAKING_TAG = re.compile(r"(?i)</?(?:br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z]+(?:\s[^<>]*)?/?>")
_NOTE = re.compile(r"(?<!\w)\([^()]*\)|\(s\)|\s# [^\t;|,]*$")

Example = str | Message
"""Text from the file, or our own words for a part of it, such as "line 4"."""


class Format(StrEnum):
    LIST = N_("list")
    TABLE = N_("table")
    BOOK = N_("book")


@dataclass(frozen=True)
class ReadOptions:
    """What the uploader said about the file, which overrules what it looks like."""

    format: Format | None = None
    column: str | None = None
    pasted: bool = False
    """It came from a form, which has none of these options."""


class Entry(NamedTuple):
    """One word or one phrase, as it was written."""

    text: str
    line: int = 0
    """0 where the file has no lines to point to."""
    category: str = ""


@dataclass(frozen=True)
class Contents:
    entries: Iterable[Entry]
    """Read as it is iterated, which can be done once."""
    reading: Sequence[Message]
    """Sentences that say how the file was read."""
    left_out: Iterable[tuple[Message, Example]] = ()
    """Parts of the file that hold no entries, each after the reason. Whole once those are read."""
    doubt: Message | None = None
    """Another plausible reading, and how to ask for it."""

    def within(
        self, source: Message | None, left_out: Iterable[tuple[Message, Example]] = ()
    ) -> "Contents":
        """With a sentence that names the file's format, and what its parser left out."""
        reading = [source, *self.reading] if source else self.reading
        return replace(self, reading=reading, left_out=chain(self.left_out, left_out))


class Unreadable(Exception):
    """`cause` is a sentence, to be put after the file's name."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


def read_book(texts: Iterable[str]) -> Contents:
    def words() -> Iterator[Entry]:
        for text in texts:
            for block in blocks(text):
                yield from map(Entry, tokens(without_html(block), fold_case))

    return Contents(words(), [Message("I read it as a book, and took every word.")])


def without_html(text: str) -> str:
    if "<" in text:
        text = _TAG.sub("", _BREAKING_TAG.sub(" ", text))
    # A quote has no tile, and must not be taken for the end of a cell.
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace('"', " "), text)


def cleaned(text: str) -> str:
    """Without HTML, a note in brackets or a closing comment."""
    return text if text.isalpha() else _NOTE.sub("", without_html(text))


def word_count(text: str) -> int:
    """Numbers and bullets do not count."""
    return sum(any(map(str.isalpha, piece)) for piece in text.split())


def share(tests: Iterable[object]) -> float:
    results = [bool(test) for test in tests]
    return sum(results) / len(results) if results else 0.0
