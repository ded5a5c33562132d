"""What one cell holds, and what it would mean as a heading in any of the languages."""

import html
import re
from collections.abc import Iterable
from functools import cache

from wordbot.engine.words.languages import languages
from wordbot.engine.words.spelling import fold, tiles_of

TOTAL = "totals"
OF_A_LIST = ("words", "phrases")
OF_ENTRIES = (*OF_A_LIST, "answers")
"""The last are ordinary words too, so they head only a table, and give way to the others."""

_WITH_APOSTROPHE = re.compile("[a-zA-Z]+'[a-zA-Z]+")
_ENTITY = re.compile(r"&#?\w{1,32};")
_BREAKING_TAG = re.compile(r"(?i)</?(?:br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z]+(?:\s[^<>]*)?/?>")
_NOTE = re.compile(r"(?<!\w)\([^()]*\)|\(s\)|\s# [^\t;|,]*$|\[sound:[^\[\]]*\]")


def role(cell: str) -> str:
    """Its key in `Language.headings`, or nothing."""
    return _roles(tuple(languages())).get(tiles_of(fold(cleaned(cell[:60]))), "")


@cache
def _roles(codes: tuple[str, ...]) -> dict[str, str]:
    tables = (languages()[code].headings for code in reversed(codes))
    return {fold(name): key for table in tables for key, names in table for name in names.split()}


def without_html(text: str) -> str:
    if "<" in text:
        text = _TAG.sub("", _BREAKING_TAG.sub(" ", text))
    # A quote has no tile, and must not be taken for the end of a cell.
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace('"', " "), text)


def is_bare(text: str) -> bool:
    """One word with nothing to clean off. A quarter of a spelling list may be possessives."""
    return text.isalpha() or _WITH_APOSTROPHE.fullmatch(text) is not None


def cleaned(text: str) -> str:
    """Without HTML, a note in brackets, a flash card's sound or a closing comment."""
    return text if text.isalpha() else _NOTE.sub("", without_html(text))


def word_count(text: str) -> int:
    """Numbers and bullets do not count."""
    return 1 if text.isalpha() else sum(any(map(str.isalpha, each)) for each in text.split())


def is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not word_count(cell)


def share(tests: Iterable[object]) -> float:
    results = [bool(test) for test in tests]
    return sum(results) / len(results) if results else 0.0


def most(tests: Iterable[object]) -> bool:
    return share(tests) > 0.5
