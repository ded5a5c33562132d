"""People in a list go by name, since a client shows a mention of a stranger as a raw id."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from wordbot.render.markdown import COMPUTER_MARK, name, plain
from wordbot.render.voice import COMPUTER_NAMES

_LONGEST = len(name(2**64 - 1))
"""In UTF-16 units, once escaped. No longer than a mention, so that every board still fits."""
_JOINERS = "\u200c\u200d"
"""The only invisible characters to stay, as Persian, Indic scripts and emoji need them."""
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
"""Letters and symbols that draw nothing."""
_MOST_MARKS = 3
"""On one letter. A taller stack runs into the lines around it."""
_LIKE_A_COMPUTER = re.compile(rf"\W*({'|'.join(COMPUTER_NAMES)})\W*(\(|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Names:
    """Call it with a player for their entry in a list. Without a usable name that is a mention."""

    known: Mapping[int, str | None] = field(default_factory=dict)

    def __call__(self, player: int) -> str:
        return _entry(self.known.get(player) or "") or name(player)


MENTIONS = Names()


@lru_cache(maxsize=4096)
def _entry(display_name: str) -> str | None:
    text = _visible(display_name)
    return _fitted(text) if text and not _LIKE_A_COMPUTER.match(text) else None


def _visible(text: str) -> str:
    kept: list[str] = []
    marks = 0
    for character in " ".join(_BLANKS.sub(" ", text).replace(COMPUTER_MARK, "").split()):
        category = unicodedata.category(character)
        if character in _JOINERS or category.startswith("M"):
            marks += 1
            if kept and marks <= _MOST_MARKS:
                kept.append(character)
        elif category not in ("Cc", "Cf") and (kept or character != " "):
            kept.append(character)
            marks = 0
    return "".join(kept).rstrip()


def _fitted(text: str) -> str:
    # Unless it is isolated, right-to-left text pulls the figures beside it out of order.
    is_right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    frame = "\u2068{}\u2069" if is_right_to_left else "{}"
    entry = frame.format(plain(text))
    while (excess := len(entry.encode("utf-16-le")) // 2 - _LONGEST) > 0:
        text = text[: -max(1, excess // 2)].rstrip()  # a character takes up to two units
        entry = frame.format(plain(f"{text}…"))
    return entry
