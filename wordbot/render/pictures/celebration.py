"""A gold banner and frame, for any game's picture of a solved puzzle."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from random import Random

import numpy as np
from PIL import Image

from wordbot.render.pictures.canvas import Canvas
from wordbot.render.pictures.lettering import fit, text_width
from wordbot.render.pictures.palette import Ink, Pixels
from wordbot.render.pictures.picture import Picture

BANNER_HEIGHT = 66
_FRAME = 6
_CONFETTI = (Ink.NIGHT, Ink.WHITE, Ink.MISS_EDGE, Ink.BOARD)
_CONFETTI_SPACING = 22


def celebrated(picture: Picture, cheer: str, *, high_contrast: bool = False) -> Picture:
    """`picture` is a PNG from a `Canvas`. `cheer` is a word or two, and never a name."""
    board = np.asarray(Image.open(BytesIO(picture.data)))
    height, width = board.shape
    canvas = Canvas(width, BANNER_HEIGHT + height)
    canvas.paste(_banner(cheer, width), 0, 0)
    canvas.paste(board, 0, BANNER_HEIGHT)
    canvas.pixels[:, :_FRAME] = canvas.pixels[:, -_FRAME:] = canvas.pixels[-_FRAME:] = Ink.NEAR
    return replace(picture, data=canvas.png(high_contrast), alt=f"{cheer} {picture.alt}")


@lru_cache(maxsize=8)
def _banner(cheer: str, width: int) -> Pixels:
    canvas, scatter = Canvas(width, BANNER_HEIGHT, Ink.NEAR), Random(1)
    label, size = fit(f"★ {cheer.upper()} ★", 44, width * 3 // 4)
    canvas.text(label, width // 2, BANNER_HEIGHT // 2, size, Ink.NIGHT)
    room = (width - text_width(label, size)) // 2 - _CONFETTI_SPACING
    for piece, inset in enumerate(range(_CONFETTI_SPACING, room, _CONFETTI_SPACING)):
        for x in (inset, width - inset):
            draw = scatter.choice((canvas.disc, canvas.diamond))
            y = scatter.randrange(12, 28) + piece % 2 * 28
            draw(x, y, scatter.randrange(5, 9), scatter.choice(_CONFETTI))
    return canvas.pixels
