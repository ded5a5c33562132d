"""A status with no letters, which gives nothing of the word away."""

from wordbot.engine.lingo.scoring import marks

_TILES = "⬛🟡🟩"
_HIGH_CONTRAST_TILES = "⬛🔵🟧"


def emoji_row(status: str, *, high_contrast: bool) -> str:
    tiles = _HIGH_CONTRAST_TILES if high_contrast else _TILES
    return "".join(tiles[mark] for mark in marks(status))
