"""The wheel's spin as a GIF, spliced from frames that scripts/build_spins.py has encoded.

Spins pass through the same positions, so they share their frames, and nothing is drawn in play.
"""

import struct
from functools import cache
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from wordbot.engine.wheel.wedges import Wedge, wheel
from wordbot.resources import ASSETS

ARCHIVE = ASSETS / "wheel" / "frames.zip"
HEADER = "header"
"""The archive's entry for what precedes a GIF's frames: its size and palette."""
STEPS_PER_WEDGE = 8
REACH = 3
"""How many wedges can be in view on each side of the one under the pointer."""

# Steps still to go in each frame of the approach, and hundredths of a second to stay there.
_APPROACH = (
    *((steps, 6) for steps in (112, 104, 97, 90, 84, 78, 72, 66, 60, 54, 49, 44, 40, 36)),
    *((steps, 7) for steps in (32, 28, 24, 20, 17, 14, 12, 10, 8)),
    *((6, 8), (4, 10), (2, 10), (1, 12), (0, 16)),
)
_SHORTEST_DELAY = 2  # Browsers stretch anything shorter to a tenth of a second.
_TRAILER = b";"


class Frame(NamedTuple):
    """All that a frame shows. It is named after this, so a changed wheel finds no stale frame."""

    wedges: tuple[Wedge, ...]
    """Those in view, from left to right."""
    offset: int
    """How many steps left of the pointer the middle one is."""
    landed: bool

    @property
    def name(self) -> str:
        return f"{','.join(map(str, self.wedges))}/{'landed' if self.landed else self.offset}"


def spin_frames(round_number: int, wedge: int) -> list[tuple[Frame, int]]:
    """Each frame of a spin, with its delay."""
    wedges = wheel(round_number)

    def frame(steps_to_go: int, landed: bool = False) -> Frame:
        ahead = (steps_to_go + STEPS_PER_WEDGE // 2 - 1) // STEPS_PER_WEDGE
        offset = steps_to_go - ahead * STEPS_PER_WEDGE
        places = range(wedge + ahead - REACH, wedge + ahead + REACH + 1)
        return Frame(tuple(wedges[place % len(wedges)] for place in places), offset, landed)

    result = frame(0, landed=True)
    approach = [(frame(steps), delay) for steps, delay in _APPROACH]
    # With autoplay off a phone shows only the first frame, so the result flashes by there too.
    return [(result, _SHORTEST_DELAY), *approach, (result, _SHORTEST_DELAY)]


def spin_animation(round_number: int, wedge: int) -> bytes:
    """A GIF that plays once and stops on `wheel(round_number)[wedge]`."""
    archive = _archive()
    parts = [archive.read(HEADER)]
    for frame, delay in spin_frames(round_number, wedge):
        parts += [_graphic_control(delay), archive.read(frame.name)]
    return b"".join([*parts, _TRAILER])


def _graphic_control(delay: int) -> bytes:
    return b"\x21\xf9\x04\x04" + struct.pack("<H", delay) + b"\x00\x00"


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(ARCHIVE.read_bytes()))
