"""A race's answer, and a party's podium. Names go in the text beside them."""

from collections.abc import Sequence

from wordbot.engine.races.race import Standing
from wordbot.i18n import number
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.tiles import TileStyle, draw_row, plain_row

_LARGEST_TILE = 112
_PODIUM_HEIGHT = 330
_STEP_WIDTH = 200
_STEPS = {1: (220, Ink.NEAR), 2: (165, Ink.WHITE_EDGE), 3: (120, Ink.ORANGE)}
"""Height and colour, by rank."""
_PLACES = (0, -1, 1)
"""From the middle, for the first, second and third."""


def answer_banner(word: str, *, solved: bool, high_contrast: bool) -> bytes:
    tile = min(_LARGEST_TILE, INNER_WIDTH // len(word) // 4 * 4)
    canvas = Canvas(WIDTH, tile + 2 * MARGIN)
    row = plain_row(word, TileStyle.EXACT if solved else TileStyle.ANSWER)
    draw_row(canvas, row, (WIDTH - tile * len(word)) // 2, MARGIN, tile, tile)
    return canvas.png(high_contrast)


def podium(leaders: Sequence[Standing], *, high_contrast: bool) -> bytes:
    canvas = Canvas(WIDTH, _PODIUM_HEIGHT)
    floor = _PODIUM_HEIGHT - MARGIN
    for place, standing in zip(_PLACES, leaders, strict=False):
        height, ink = _STEPS[standing.rank]
        centre, top = WIDTH // 2 + place * (_STEP_WIDTH + 12), floor - height
        canvas.box(centre - _STEP_WIDTH // 2, top, _STEP_WIDTH, height, 16, ink)
        canvas.text(number(standing.rank), centre, top + 58, 76, Ink.NIGHT)
        canvas.text(number(standing.points), centre, top - 36, 44, Ink.WHITE, within=_STEP_WIDTH)
    return canvas.png(high_contrast)
