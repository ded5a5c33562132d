"""Smooth shapes and text on an array of palette indexes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from wordbot.render.pictures.lettering import fit, text_mask, text_width
from wordbot.render.pictures.palette import OPAQUE, Ink, Pixels, blends, colours
from wordbot.render.pictures.png import encode

WIDTH = 720
"""Every picture's width: 2.4 pixels to each CSS pixel of a phone's message column."""
MAX_HEIGHT = 840
"""Past this, Discord's limit on height starts to make a picture narrower than that column."""
MARGIN = 24
INNER_WIDTH = WIDTH - 2 * MARGIN

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, width: int, height: int, ground: Ink = Ink.NIGHT) -> None:
        self.pixels: Pixels = np.full((height, width), ground, np.uint8)

    def paste(self, art: Pixels, left: int, top: int) -> None:
        self.pixels[top : top + art.shape[0], left : left + art.shape[1]] = art

    def box(self, left: int, top: int, width: int, height: int, radius: int, ink: Ink) -> None:
        """A rectangle with round corners; a large enough radius makes a pill or a disc."""
        radius = max(0, min(radius, width // 2, height // 2))
        right, bottom = left + width - radius, top + height - radius
        self.pixels[top : top + height, left + radius : right] = ink
        self.pixels[top + radius : bottom, left : left + width] = ink
        corner = _corner(radius)
        self._stamp(corner, right, bottom, ink)
        self._stamp(corner[:, ::-1], left, bottom, ink)
        self._stamp(corner[::-1], right, top, ink)
        self._stamp(corner[::-1, ::-1], left, top, ink)

    def disc(self, x: int, y: int, radius: int, ink: Ink) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, ink)

    def diamond(self, x: int, y: int, radius: int, ink: Ink) -> None:
        across = np.abs(np.arange(-radius, radius) + 0.5)
        depth = (radius - across - across[:, None]) * 0.7
        self._stamp(_coverage(depth), x - radius, y - radius, ink)

    def stroke(self, points: Sequence[Point], thickness: float, ink: Ink) -> None:
        """A line through `points`, with round ends."""
        left, top = (int(min(axis) - thickness) for axis in zip(*points, strict=True))
        right, bottom = (int(max(axis) + thickness) + 1 for axis in zip(*points, strict=True))
        # As complex numbers, a point's place along a segment is the real part of a quotient.
        grid = np.arange(left, right) + 0.5 + 1j * (np.arange(top, bottom)[:, None] + 0.5)
        distance = np.full(grid.shape, np.inf)
        for start, end in pairwise(complex(*point) for point in points):
            along = ((grid - start) / (end - start)).real.clip(0, 1)
            distance = np.minimum(distance, np.abs(grid - start - along * (end - start)))
        self._stamp(_coverage(thickness / 2 - distance), left, top, ink)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        ink: Ink,
        align: Align = "centre",
        *,
        within: int | None = None,
    ) -> None:
        """One line whose capitals are centred on `y`, made to fit the width `within`."""
        if within is not None:
            text, size = fit(text, size, within)
        if align != "centre":
            x += text_width(text, size) // (2 if align == "left" else -2)
        mask = text_mask(text, size)
        self._stamp(mask, x - mask.shape[1] // 2, y - mask.shape[0] // 2, ink)

    def png(self, high_contrast: bool) -> bytes:
        return encode(self.pixels, colours(high_contrast))

    def _stamp(self, mask: Pixels, left: int, top: int, ink: Ink) -> None:
        mask = mask[max(-top, 0) :, max(-left, 0) :]
        under = self.pixels[max(top, 0) :, max(left, 0) :][: mask.shape[0], : mask.shape[1]]
        mask = mask[: under.shape[0], : under.shape[1]]
        under[:] = blends(ink).take(under * np.uint16(OPAQUE + 1) + mask)


def _coverage(depth: NDArray[np.floating]) -> Pixels:
    """A mask from how far inside a shape each pixel's centre lies."""
    return np.asarray((depth + 0.5).clip(0, 1) * OPAQUE + 0.5, np.uint8)


@lru_cache(maxsize=64)
def _corner(radius: int) -> Pixels:
    """The lower right quarter of a disc."""
    across = np.arange(radius) + 0.5
    return _coverage(radius - np.hypot(across, across[:, None]))
