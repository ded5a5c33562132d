"""An array of palette indexes as a PNG file.

Pillow takes six times as long to compress one, which made that the largest cost of a move.
"""

import struct

import numpy as np
from isal import isal_zlib

from wordbot.render.pictures.palette import Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3
_UP_FILTER = 2
"""Each row is stored less the one above, which in a picture of tiles leaves mostly zeros."""


def encode(pixels: Pixels, colours: bytes) -> bytes:
    height, width = pixels.shape
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[0, 1:] = _UP_FILTER, pixels[0]
    np.subtract(pixels[1:], pixels[:-1], out=rows[1:, 1:])
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE": colours,
        b"IDAT": isal_zlib.compress(rows.data, level=2),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
