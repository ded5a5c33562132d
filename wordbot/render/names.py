"""People in a list go by name, since a client shows a mention of a stranger as a raw id."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from wordbot.engine.words.cleaning import clean_text
from wordbot.render.markdown import COMPUTER_MARK, name, plain
from wordbot.render.voice import COMPUTER_NAMES

_LONGEST = 16
"""In UTF-16 units, once escaped. As many wide letters as a phone has room for on a line."""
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
    text = clean_text(display_name.replace(COMPUTER_MARK, ""))
    return _fitted(text) if text and not _LIKE_A_COMPUTER.match(text) else None


def _fitted(text: str) -> str:
    # Unless it is isolated, right-to-left text pulls the figures beside it out of order.
    is_right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    frame = "\u2068{}\u2069" if is_right_to_left else "{}"
    entry = frame.format(plain(text))
    while (excess := len(entry.encode("utf-16-le")) // 2 - _LONGEST) > 0:
        text = text[: -max(1, excess // 2)].rstrip()  # a character takes up to two units
        entry = frame.format(plain(f"{text}…"))
    return entry
