"""The stick figure of the classic Wheel board."""

from functools import cache
from math import cos, radians, sin

from wordbot.render.pictures.canvas import Canvas, Point
from wordbot.render.pictures.palette import Ink, Pixels
from wordbot.render.wheel.figure import PARTS

FIGURE_WIDTH, FIGURE_HEIGHT = 208, 196

_HEAD = (84, 52)
_HAND = (134, 82)
_LIMBS: tuple[tuple[Point, ...], ...] = (
    ((84, 78), (84, 134)),
    ((84, 94), (58, 108), (46, 130)),
    ((84, 94), (114, 102), _HAND),
    ((84, 134), (66, 158), (62, 186), (50, 186)),
    ((84, 134), (102, 158), (106, 186), (118, 186)),
)
_BALLOONS = (
    (156, 36, Ink.MISS),
    (184, 56, Ink.BLUE),
    (130, 26, Ink.HIT),
    (180, 24, Ink.ORANGE),
    (186, 88, Ink.NEAR),
)


@cache
def stickman(stage: int) -> Pixels:
    """The figure at a stage of `figure.stage`, over a shadow of the parts still to come."""
    canvas = Canvas(FIGURE_WIDTH, FIGURE_HEIGHT, Ink.WELL)
    balloons = _BALLOONS[: max(stage - PARTS, 0)]
    for x, y, _ in balloons:
        canvas.stroke([_HAND, (x, y)], 1.5, Ink.MUTED)
    for x, y, ink in reversed(balloons):
        canvas.disc(x, y, 16, ink)
    drawn = max(stage - 1, 0)
    for limb in _LIMBS[drawn:]:
        canvas.stroke(limb, 5, Ink.KEY)
    for limb in _LIMBS[:drawn]:
        canvas.stroke(limb, 9, Ink.WHITE)
    _draw_head(canvas, Ink.WHITE if stage else Ink.KEY)
    return canvas.pixels


def _draw_head(canvas: Canvas, ink: Ink) -> None:
    x, y = _HEAD
    canvas.disc(x, y, 30, ink)
    for side in (-10, 10):
        canvas.disc(x + side, y - 5, 4, Ink.WELL)
    smile = [(x + 16 * cos(radians(a)), y + 1 + 16 * sin(radians(a))) for a in range(30, 151, 20)]
    canvas.stroke(smile, 4, Ink.WELL)
