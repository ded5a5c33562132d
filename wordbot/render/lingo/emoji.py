"""A status with no letters, which gives nothing of the word away."""

from collections.abc import Iterable

from wordbot.engine.lingo.scoring import Mark

# By `Mark`. As on the board, a misplaced letter is a disc and an exact one a square.
_TILES = "⬛🟡🟩"
_HIGH_CONTRAST_TILES = "⬛🔵🟧"


def emoji_row(marks: Iterable[Mark], *, high_contrast: bool) -> str:
    tiles = _HIGH_CONTRAST_TILES if high_contrast else _TILES
    return "".join(tiles[mark] for mark in marks)
