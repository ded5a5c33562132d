"""Lettered tiles and keys. Shape says as much as colour: a square is exact, a disc misplaced."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from typing import Literal, NamedTuple

from wordbot.engine.lingo.scoring import Mark, marks
from wordbot.engine.words.secret import HIDDEN
from wordbot.render.pictures.canvas import Canvas
from wordbot.render.pictures.palette import Ink, Pixels


class _Look(NamedTuple):
    shape: Literal["flat", "raised", "underlined", "disc", "outline", "struck"]
    letter: Ink
    face: Ink
    edge: Ink = Ink.NIGHT


class TileStyle(Enum):
    EXACT = _Look("raised", Ink.NIGHT, Ink.HIT, Ink.HIT_EDGE)
    MISPLACED = _Look("disc", Ink.NIGHT, Ink.NEAR, Ink.NEAR_EDGE)
    ABSENT = _Look("flat", Ink.MUTED, Ink.WELL)
    OPEN = _Look("outline", Ink.FAINT, Ink.NIGHT, Ink.MUTED)
    UNUSED = _Look("flat", Ink.FAINT, Ink.WELL)
    PUZZLE = _Look("raised", Ink.NIGHT, Ink.WHITE, Ink.WHITE_EDGE)
    FRESH = _Look("underlined", Ink.NIGHT, Ink.NEAR, Ink.NEAR_EDGE)
    ANSWER = _Look("outline", Ink.WHITE, Ink.MISS_EDGE, Ink.MISS)
    BACKDROP = _Look("flat", Ink.WHITE, Ink.BOARD)
    UNTRIED = _Look("flat", Ink.WHITE, Ink.KEY)
    RULED_OUT = _Look("flat", Ink.FAINT, Ink.NIGHT)
    MISSED = _Look("struck", Ink.MISS, Ink.NIGHT, Ink.MISS_EDGE)


TileRow = Sequence[tuple[str, TileStyle]]

SCORED = {
    Mark.EXACT: TileStyle.EXACT,
    Mark.MISPLACED: TileStyle.MISPLACED,
    Mark.ABSENT: TileStyle.ABSENT,
}


def scored_row(guess: str, status: str) -> TileRow:
    return [(letter, SCORED[mark]) for letter, mark in zip(guess, marks(status), strict=True)]


def plain_row(letters: str, style: TileStyle) -> TileRow:
    return [(letter, style) for letter in letters]


def draw_row(canvas: Canvas, row: TileRow, left: int, top: int, width: int, height: int) -> None:
    """Tiles side by side, each in a cell of that width and height."""
    for place, (letter, style) in enumerate(row):
        canvas.paste(_tile(letter, style, width, height), left + place * width, top)


def draw_keys(
    canvas: Canvas,
    rows: Iterable[str],
    tried: Mapping[str, TileStyle],
    centre: int,
    top: int,
    width: int,
    height: int,
) -> None:
    for number, letters in enumerate(rows):
        keys = [(letter, tried.get(letter, TileStyle.UNTRIED)) for letter in letters]
        draw_row(
            canvas, keys, centre - len(keys) * width // 2, top + number * height, width, height
        )


# A cell is at most 13 KB, so this holds 10 MB at worst.
@lru_cache(maxsize=768)
def _tile(letter: str, style: TileStyle, cell_width: int, cell_height: int) -> Pixels:
    look = style.value
    cell = Canvas(cell_width, cell_height)
    inset = max(1, round(min(cell_width, cell_height) / 22))
    width, height = cell_width - 2 * inset, cell_height - 2 * inset
    side = min(width, height)
    x, y, radius, lip = cell_width // 2, cell_height // 2, side // 7, max(1, side // 15)
    match look.shape:
        case "flat":
            cell.box(inset, inset, width, height, radius, look.face)
        case "raised" | "underlined":
            cell.box(inset, inset + lip, width, height - lip, radius, look.edge)
            cell.box(inset, inset, width, height - lip, radius, look.face)
            y -= lip // 2
            if look.shape == "underlined":
                cell.box(x - side // 4, y + height * 3 // 10, side // 2, lip + 1, lip, look.letter)
        case "disc":
            # A row squeezed flat has no room for its letter in a true circle.
            across = width if width > side * 1.25 else side - lip // 2 * 2
            left, top = x - across // 2, y - side // 2
            cell.box(left, top + lip, across, side - lip, side, look.edge)
            cell.box(left, top, across, side - lip, side, look.face)
            y -= lip // 2
        case "outline":
            line = max(2, side // 26)
            cell.box(inset, inset, width, height, radius, look.edge)
            inner = inset + line
            cell.box(inner, inner, width - 2 * line, height - 2 * line, radius - line, look.face)
        case "struck":
            reach = side * 0.38
            cell.stroke([(x - reach, y + reach), (x + reach, y - reach)], side / 10, look.edge)
    if letter != HIDDEN:
        # Small tiles give more of themselves to the letter.
        size = min(round(height * 0.46) + 9, round(height * 0.85), round(width * 0.82))
        cell.text(letter.upper(), x, y, size, look.letter)
    return cell.pixels
