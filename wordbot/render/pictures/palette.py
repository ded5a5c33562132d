"""The one palette that every picture shares.

A picture is an array of palette indexes, which encodes several times faster and smaller than RGB.
High contrast changes what some indexes look like and nothing else, so cached art serves both.
"""

from enum import IntEnum, auto
from functools import cache

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

OPAQUE = 4
"""A mask's value where ink covers the whole pixel; 0 is where it covers none.

More levels make larger files, and edges that look no smoother at a phone's density.
"""


class Ink(IntEnum):
    NIGHT = 0
    WELL = auto()
    KEY = auto()
    FAINT = auto()
    MUTED = auto()
    WHITE = auto()
    WHITE_EDGE = auto()
    HIT = auto()
    HIT_EDGE = auto()
    NEAR = auto()
    NEAR_EDGE = auto()
    MISS = auto()
    MISS_EDGE = auto()
    BOARD = auto()
    BLUE = auto()
    ORANGE = auto()


_STANDARD = {
    Ink.NIGHT: "141833",
    Ink.WELL: "252b52",
    Ink.KEY: "454e85",
    Ink.FAINT: "6d76ab",
    Ink.MUTED: "adb4dc",
    Ink.WHITE: "ffffff",
    Ink.WHITE_EDGE: "b4bbdb",
    Ink.HIT: "35cf8a",
    Ink.HIT_EDGE: "1c8f5e",
    Ink.NEAR: "ffd24d",
    Ink.NEAR_EDGE: "c79320",
    Ink.MISS: "ff8095",
    Ink.MISS_EDGE: "82294f",
    Ink.BOARD: "14636b",
    Ink.BLUE: "55acff",
    Ink.ORANGE: "ff9838",
}
# Orange and blue stay apart under every common kind of colour blindness.
_HIGH_CONTRAST = _STANDARD | {
    Ink.NIGHT: "000000",
    Ink.WELL: "24262e",
    Ink.KEY: "50545f",
    Ink.FAINT: "9599a6",
    Ink.MUTED: "e0e2ea",
    Ink.HIT: "ff8a2b",
    Ink.HIT_EDGE: "b35309",
    Ink.NEAR: "a3dbff",
    Ink.NEAR_EDGE: "4f97c9",
    Ink.MISS: "ffb8e0",
    Ink.MISS_EDGE: "702a60",
    Ink.BOARD: "17406e",
}

# The inks that often meet get shades between them, for smooth edges. Others borrow the nearest.
_NEIGHBOURS = {
    Ink.NIGHT: tuple(Ink)[1:],
    Ink.WELL: (
        *(Ink.KEY, Ink.FAINT, Ink.MUTED, Ink.WHITE, Ink.HIT, Ink.HIT_EDGE),
        *(Ink.NEAR, Ink.NEAR_EDGE, Ink.MISS, Ink.BLUE, Ink.ORANGE),
    ),
    Ink.WHITE: (Ink.KEY, Ink.WHITE_EDGE, Ink.BLUE, Ink.ORANGE),
    Ink.HIT: (Ink.HIT_EDGE,),
    Ink.NEAR: (Ink.NEAR_EDGE,),
    Ink.MISS: (Ink.MISS_EDGE,),
}


def _shades(theme: dict[Ink, str]) -> NDArray[np.float32]:
    inks = np.array([list(bytes.fromhex(theme[ink])) for ink in Ink], np.float32)
    ramps = [
        np.linspace(inks[under], inks[over], OPAQUE + 1)[1:-1]
        for under, overs in _NEIGHBOURS.items()
        for over in overs
    ]
    return np.vstack([inks, *ramps]).round().astype(np.float32)


# Each index's colour in both themes, so that a shade is near another only if it is near in both.
_SHADES = np.hstack([_shades(_STANDARD), _shades(_HIGH_CONTRAST)])


def colours(high_contrast: bool) -> bytes:
    """The red, green and blue of every index."""
    return (_SHADES[:, 3:] if high_contrast else _SHADES[:, :3]).astype(np.uint8).tobytes()


@cache
def blends(ink: Ink) -> Pixels:
    """At `[index, coverage]`, the index that results from laying that much `ink` over it."""
    mixes = np.linspace(_SHADES, _SHADES[ink], OPAQUE + 1, axis=1, dtype=np.float32)
    # The squared distance to each shade, less a term that is the same for all of them.
    distances = (_SHADES**2).sum(axis=1) - 2 * mixes @ _SHADES.T
    table: Pixels = distances.argmin(axis=2).astype(np.uint8)
    table[:, 0], table[:, OPAQUE] = range(len(_SHADES)), ink
    return table
