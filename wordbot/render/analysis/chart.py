"""The chart that reviews a finished game, a move to a row."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from wordbot.engine.analysis.analysis import Analysis, MoveReview
from wordbot.engine.analysis.history import How
from wordbot.i18n import _, ngettext, number
from wordbot.render.analysis.notation import MoveNotation, remaining
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, MAX_HEIGHT, WIDTH, Canvas
from wordbot.render.pictures.lettering import drawable, text_width
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.tiles import TileRow, draw_row

MAX_MOVES = 30
_TITLE_HEIGHT = 72
_HEADINGS_HEIGHT = 56
_PLAYED_LEFT = MARGIN + 36
_GAP = 14
_STACKED_PITCH = range(58, 79)
_FLAT_PITCH = 52
_SMALLEST_PITCH = 18
_NARROWEST_TILE = 10


class _Cell(NamedTuple):
    left: int
    width: int
    line: int = 0
    """-1 or 1 for the upper or lower line of a row that has two."""


@dataclass(frozen=True)
class _ChartLayout:
    pitch: int
    size: int
    played: _Cell
    words: _Cell
    best: _Cell
    skill: _Cell
    luck: _Cell

    @property
    def stacked(self) -> bool:
        return self.words.line != 0

    @classmethod
    def fitting(
        cls, moves: Sequence[MoveReview], notation: MoveNotation, pitch: int
    ) -> "_ChartLayout":
        """Moves that are words get two lines of large type each, if `pitch` leaves room."""
        if notation.moves_are_words and pitch >= _STACKED_PITCH[0]:
            length = max((len(move.played) for move in moves), default=5)
            played, words, bars = _columns([min(56 * length, 320), 190, 140])
            pairs = (cell._replace(line=line) for cell in (words, bars) for line in (-1, 1))
            return cls(min(pitch, _STACKED_PITCH[-1]), 26, played, *pairs)
        pitch = min(pitch, _FLAT_PITCH)
        size = min(26, pitch - 4)
        tiles = max((len(move.played) for move in moves if notation.moves_are_words), default=1)
        best = max((text_width(notation.label(move.best), size) for move in moves), default=0)
        widths = [min(max(tiles * pitch, 84), 230), 8 * size, min(max(best, 56), 160), 84, 84]
        played, words, *others = _columns(widths)
        # Long counts fill their column, and would read as one phrase with the best move.
        return cls(pitch, size, played, words._replace(width=words.width - _GAP), *others)


def _columns(wanted: list[int]) -> list[_Cell]:
    """Columns that fill the page, in proportion to the widths that they want."""
    room = WIDTH - MARGIN - _PLAYED_LEFT - _GAP * (len(wanted) - 1)
    cells, left = [], _PLAYED_LEFT
    for width in wanted:
        cells.append(_Cell(left, width * room // sum(wanted)))
        left += cells[-1].width + _GAP
    return cells


def draw_analysis(
    analysis: Analysis, notation: MoveNotation, secret: str, *, high_contrast: bool = False
) -> bytes:
    """A PNG of the first `MAX_MOVES` moves, and of how the computer would have played."""
    moves = analysis.moves[:MAX_MOVES]
    replay = _Replay(analysis, notation, secret)
    top = _TITLE_HEIGHT + _HEADINGS_HEIGHT
    lines = len(moves) + sum(notation.needs_own_line(move) for move in moves)
    pitch = max((MAX_HEIGHT - top - replay.height) // max(lines, 1), _SMALLEST_PITCH)
    layout = _ChartLayout.fitting(moves, notation, pitch)
    canvas = Canvas(WIDTH, top + lines * layout.pitch + replay.height)

    _draw_title(canvas, analysis.spelling or secret, len(analysis.moves) + analysis.unreviewed)
    _draw_headings(canvas, layout, _("HIDDEN") if analysis.is_phrase else _("WORDS LEFT"))
    for index, move in enumerate(moves, 1):
        canvas.box(MARGIN, top - 1, INNER_WIDTH, 2, 0, Ink.WELL)
        y = top + layout.pitch // 2
        canvas.text(str(index), _PLAYED_LEFT - 10, y, min(layout.size, 22), Ink.FAINT, "right")
        _draw_played(canvas, layout, y, notation.row(move, secret))
        _draw_verdict(canvas, layout, y, move, remaining(analysis, move), notation)
        top += layout.pitch
        if notation.needs_own_line(move):
            attempt, room = drawable(move.played.upper()), WIDTH - MARGIN - _PLAYED_LEFT
            y = top + layout.pitch * 2 // 5
            canvas.text(attempt, _PLAYED_LEFT, y, layout.size, Ink.WHITE, "left", within=room)
            top += layout.pitch
    replay.draw(canvas, top)
    return canvas.png(high_contrast)


def _draw_title(canvas: Canvas, secret: str, moves: int) -> None:
    count = ngettext("{n} move", "{n} moves", moves)
    if moves > MAX_MOVES:
        count = ngettext(
            "first {shown} of {n} move", "first {shown} of {n} moves", moves, shown=MAX_MOVES
        )
    canvas.text(count, WIDTH - MARGIN, 42, 24, Ink.MUTED, "right")
    room = INNER_WIDTH - text_width(count, 24) - _GAP
    canvas.text(secret.upper(), MARGIN, 42, 40, Ink.WHITE, "left", within=room)


def _draw_headings(canvas: Canvas, layout: _ChartLayout, counted: str) -> None:
    for label, cell, ink in (
        (_("PLAYED"), layout.played, Ink.MUTED),
        (counted, layout.words, Ink.WHITE),
        ("" if layout.stacked else _("BEST"), layout.best, Ink.MUTED),
        (_("SKILL"), layout.skill, Ink.HIT),
        (_("LUCK"), layout.luck, Ink.NEAR),
    ):
        y = _TITLE_HEIGHT + (12 if cell == layout.skill and layout.stacked else 36)
        canvas.text(label, cell.left, y, 19, ink, "left", within=cell.width)


def _draw_played(canvas: Canvas, layout: _ChartLayout, y: int, tiles: TileRow) -> None:
    tallest = min(layout.pitch - 2, 56) // 2 * 2
    tiles = tiles[: layout.played.width // _NARROWEST_TILE]
    width = min(layout.played.width // len(tiles), max(tallest, 32))
    height = min(tallest, width + 8)
    draw_row(canvas, tiles, layout.played.left, y - height // 2, width, height)


def _draw_verdict(
    canvas: Canvas,
    layout: _ChartLayout,
    y: int,
    move: MoveReview,
    counts: tuple[int, int],
    notation: MoveNotation,
) -> None:
    spread, best = layout.pitch * 2 // 9, notation.label(move.best)
    if not move.graded:
        best = _("hint") if move.how in (How.HINT, How.MEANING) else "-"
    elif layout.stacked:
        best = _("best {move}", move=best)
    for text, cell, ink in (
        (" → ".join(map(number, counts)), layout.words, Ink.WHITE),
        (best, layout.best, Ink.MUTED),
    ):
        size = layout.size - 3 * (cell.line > 0)
        canvas.text(text, cell.left, y + cell.line * spread, size, ink, "left", within=cell.width)
    if not move.graded:
        return
    for value, cell, ink in (
        (move.skill, layout.skill, Ink.HIT),
        (move.luck, layout.luck, Ink.NEAR),
    ):
        size = min(layout.size, 22)
        if layout.stacked or layout.pitch < 40:  # The figure follows its bar.
            thickness, track = size * 2 // 3, cell.width - 2 * size - 4
            top = y + cell.line * spread - thickness // 2
            canvas.text(str(value), cell.left + track + 6, top + thickness // 2, size, ink, "left")
        else:  # The figure stands on its bar.
            thickness, track = layout.pitch // 6, cell.width
            top = y + layout.pitch * 2 // 9
            canvas.text(str(value), cell.left, y - layout.pitch // 8, size, ink, "left")
        canvas.box(cell.left, top, track, thickness, 4, Ink.WELL)
        canvas.box(cell.left, top, track * value // 100, thickness, 4, ink)


class _Replay:
    """The computer's moves, flowing across the foot of the chart."""

    def __init__(self, analysis: Analysis, notation: MoveNotation, secret: str) -> None:
        self._moves = [notation.tiles(move, secret) for move in analysis.computer]
        largest = 40 if len(analysis.moves) <= 20 else 26
        if notation.moves_are_words:
            self._tile = max(20, min(largest, 320 // len(secret)))
            self._step = len(secret) * self._tile + 24
        else:
            self._tile = self._step = largest + 8
        self._caption = _("The computer’s way: {tally}", tally=notation.tally(analysis))
        self._per_line = max(1, (INNER_WIDTH + 24) // self._step)
        lines = ceil(len(self._moves) / self._per_line)
        self.height = 60 + lines * (self._tile + 4) + 16 if self._moves else MARGIN

    def draw(self, canvas: Canvas, top: int) -> None:
        if not self._moves:
            return
        canvas.box(MARGIN, top + 2, INNER_WIDTH, 3, 0, Ink.KEY)
        canvas.text(self._caption, MARGIN, top + 34, 26, Ink.WHITE, "left")
        for index, tiles in enumerate(self._moves):
            line, place = divmod(index, self._per_line)
            y = top + 60 + line * (self._tile + 4)
            draw_row(canvas, tiles, MARGIN + place * self._step, y, self._tile, self._tile)
