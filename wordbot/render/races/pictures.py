"""A party's podium. Names go in the text beside it."""

from collections.abc import Sequence

from wordbot.engine.races.standings import Standing
from wordbot.i18n import number
from wordbot.render.pictures.canvas import MARGIN, WIDTH, Canvas
from wordbot.render.pictures.palette import Ink

_PODIUM_HEIGHT = 250
_STEP_WIDTH = 200
_STEPS = {1: (150, Ink.NEAR), 2: (115, Ink.WHITE_EDGE), 3: (84, Ink.ORANGE)}
"""Height and colour, by rank."""
_PLACES = (0, -1, 1)
"""From the middle, for the first, second and third."""


def podium(leaders: Sequence[Standing], *, high_contrast: bool) -> bytes:
    canvas = Canvas(WIDTH, _PODIUM_HEIGHT)
    floor = _PODIUM_HEIGHT - MARGIN
    for place, standing in zip(_PLACES, leaders, strict=False):
        height, ink = _STEPS[standing.rank]
        centre, top = WIDTH // 2 + place * (_STEP_WIDTH + 12), floor - height
        canvas.box(centre - _STEP_WIDTH // 2, top, _STEP_WIDTH, height, 16, ink)
        canvas.text(number(standing.rank), centre, top + 42, 60, Ink.NIGHT)
        points = number(standing.points) if standing.points else ""
        canvas.text(points, centre, top - 36, 44, Ink.WHITE, within=_STEP_WIDTH)
    return canvas.png(high_contrast)
