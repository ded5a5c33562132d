"""The bar chart of how many guesses a player's wins took."""

from collections.abc import Sequence

from wordbot.i18n import _, number
from wordbot.render.pictures.canvas import MARGIN, MAX_HEIGHT, WIDTH, Canvas
from wordbot.render.pictures.lettering import drawable, text_width
from wordbot.render.pictures.palette import Ink

_TOP = 76
_TALLEST_ROW = 58
_WIDEST_LABEL = 180


def distribution_chart(bars: Sequence[tuple[str, int]], *, high_contrast: bool = False) -> bytes:
    """A PNG with a bar for each (label, count). The longest stands out."""
    pitch = min(_TALLEST_ROW, (MAX_HEIGHT - _TOP - MARGIN) // max(len(bars), 1))
    canvas = Canvas(WIDTH, _TOP + len(bars) * pitch + MARGIN)
    canvas.text(_("GUESS DISTRIBUTION"), MARGIN, 42, 26, Ink.MUTED, "left")

    size, thickness = min(32, pitch * 3 // 4), pitch * 4 // 5
    labels = [drawable(label) for label, _count in bars]
    label_width = min(max((text_width(label, size) for label in labels), default=0), _WIDEST_LABEL)
    most = max((count for _label, count in bars), default=0)
    left = MARGIN + label_width + 16
    track = WIDTH - MARGIN - left
    longest = track - text_width(number(most), size) - 32
    for row, (label, (_label, count)) in enumerate(zip(labels, bars, strict=True)):
        top = _TOP + row * pitch
        y = top + thickness // 2
        canvas.text(label, left - 16, y, size, Ink.WHITE, "right", within=label_width)
        canvas.box(left, top, track, thickness, 10, Ink.WELL)
        length = max(longest * count // most, 8) if count else 0
        canvas.box(left, top, length, thickness, 10, Ink.HIT if count == most else Ink.FAINT)
        ink = Ink.WHITE if count else Ink.FAINT
        canvas.text(number(count), left + length + 14, y, size, ink, "left")
    return canvas.png(high_contrast)
