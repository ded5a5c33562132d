"""Text as masks, set from cached glyphs because FreeType is slow."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordbot.render.pictures.palette import OPAQUE, Pixels
from wordbot.resources import ASSETS

FONT = ASSETS / "fonts" / "Inter-Bold.otf"
_CAP_HEIGHT = 0.727
_SMALLEST = 14
_NO_SUCH_CHARACTER = "\uffff"


class _Glyph(NamedTuple):
    mask: Pixels
    advance: float


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


def _bleed(size: int) -> int:
    """Room on each side for strokes that reach past a glyph's advance."""
    return size // 8 + 1


@lru_cache(maxsize=1024)
def _glyph(character: str, size: int) -> _Glyph:
    advance = font(size).getlength(character)
    cap, accent = round(size * _CAP_HEIGHT), size // 4 + 1
    image = Image.new("L", (round(advance) + 2 * _bleed(size), cap + 2 * accent))
    ImageDraw.Draw(image).text(
        (_bleed(size), accent + cap), character, fill=255, font=font(size), anchor="ls"
    )
    return _Glyph((np.asarray(image) * (OPAQUE / 255) + 0.5).astype(np.uint8), advance)


def text_width(text: str, size: int) -> int:
    return sum(round(_glyph(character, size).advance) for character in text)


def text_mask(text: str, size: int) -> Pixels:
    """One line, with the middle of its capitals at the middle of the mask."""
    height = _glyph(" ", size).mask.shape[0]
    line = np.zeros((height, text_width(text, size) + 2 * _bleed(size)), np.uint8)
    left = 0
    for character in text:
        mask, advance = _glyph(character, size)
        place = line[:, left : left + mask.shape[1]]
        np.maximum(place, mask, out=place)
        left += round(advance)
    return line


def fit(text: str, size: int, width: int) -> tuple[str, int]:
    """The text and size that fit `width`: shrunk while it stays legible, then cut short."""
    if (natural := text_width(text, size)) > width:
        size = max(min(_SMALLEST, size), size * width // natural)
    while size > _SMALLEST and text_width(text, size) > width:
        size -= 1
    while len(text) > 1 and text_width(text, size) > width:
        text = text[:-2].rstrip() + "…"
    return text, size


def drawable(text: str) -> str:
    """Users' text on one line, without the characters that the font would draw as boxes."""
    missing = _glyph(_NO_SUCH_CHARACTER, 16).mask
    kept = (
        character
        for character in unicodedata.normalize("NFKC", text)
        if character.isspace()
        or (
            unicodedata.category(character)[0] not in "CM"
            and not np.array_equal(_glyph(character, 16).mask, missing)
        )
    )
    return " ".join("".join(kept).split())
