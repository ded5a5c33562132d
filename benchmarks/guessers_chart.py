"""The bar chart in docs/engineers/guessers.md, as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, MARGIN, ROW = 640, 16, 24
BARS_START, BARS_WIDTH = 124, 440
BEST, OTHER, INK = "#1f6feb", "#afb8c1", "#1f2328"


class Panel(NamedTuple):
    title: str
    values: dict[str, float]
    """Lower is better."""


def draw_chart(panels: Sequence[Panel]) -> str:
    shapes, y = [], MARGIN
    for title, values in panels:
        y += ROW
        shapes.append(f'<text x="{MARGIN}" y="{y - 8}" font-weight="bold">{title}</text>')
        for name, value in sorted(values.items(), key=lambda item: -item[1]):
            width = round(BARS_WIDTH * value / max(values.values()))
            colour = BEST if value == min(values.values()) else OTHER
            shapes += [
                f'<text x="{BARS_START - 8}" y="{y + 15}" text-anchor="end">{name}</text>',
                f'<rect x="{BARS_START}" y="{y + 2}" width="{width}" height="18" fill="{colour}"/>',
                f'<text x="{BARS_START + width + 6}" y="{y + 15}">{value:.3f}</text>',
            ]
            y += ROW
        y += MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" '
            f'viewBox="0 0 {WIDTH} {y}" font-family="sans-serif" font-size="14" fill="{INK}">',
            f'<rect width="{WIDTH}" height="{y}" fill="white"/>',
            *shapes,
            "</svg>\n",
        ]
    )
