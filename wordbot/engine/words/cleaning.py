"""Free text from a user, such as a name or a category, made fit to store and to show."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"
"""The only invisible characters to stay, as Persian, Indic scripts and emoji need them."""
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
"""Letters and symbols that draw nothing."""
_MOST_MARKS = 3
"""On one letter. A taller stack runs into the lines around it."""


def clean_text(text: str) -> str:
    """One line, with no character that controls a display, turns text round or cannot be stored."""
    if not (text.isascii() and text.isprintable()):
        text = _visible(_BLANKS.sub(" ", text))
    return " ".join(text.split())


def _visible(text: str) -> str:
    kept: list[str] = []
    marks = 0
    for character in text:
        category = unicodedata.category(character)
        if character in _JOINERS or category.startswith("M"):
            marks += 1
            if kept and marks <= _MOST_MARKS:
                kept.append(character)
        elif character.isspace():
            kept += " " if kept else ""
        elif category not in ("Cc", "Cf", "Cs"):
            kept.append(character)
            marks = 0
    return "".join(kept)
