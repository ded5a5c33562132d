"""One turn of an analysis: the board it faced, and how it and the best move split the words."""

from collections.abc import Sequence
from itertools import accumulate

from wordbot.engine.analysis.analysis import Analysis, MoveReview, Split
from wordbot.engine.analysis.history import How
from wordbot.i18n import _
from wordbot.render.analysis.notation import NOTATIONS
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.lettering import drawable
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.tiles import TileRow, draw_row

_ROWS_FACED = 5
_FACED_TILE = 52
_TILE = 64
_CAPTION = 44
_BAR = 36
_GAP = 16
_KEY = 32


def draw_step(analysis: Analysis, index: int, *, high_contrast: bool = False) -> bytes:
    move, notation = analysis.moves[index], NOTATIONS[analysis.kind]
    faced = notation.faced(analysis, index)[-_ROWS_FACED:]
    shown = [(_("PLAYED") if move.how.is_a_move else _("GIVEN"), move)]
    if move.graded and move.best != move.played:
        best = MoveReview(move.best, 0, 0, "", 0, 0, how=move.how, split=move.best_split)
        shown.append((_("BEST"), best))
    has_bars = move.split is not None and move.left_before.familiar > 1
    block = _CAPTION + _TILE + _GAP + has_bars * (_BAR + _GAP)
    top = MARGIN + len(faced) * _FACED_TILE
    canvas = Canvas(WIDTH, top + len(shown) * block + _GAP + has_bars * _KEY)
    if has_bars:
        key = _("Words in a block give the same clue. Blue has the answer.")
        y = top + len(shown) * block + _KEY // 2 - 4
        canvas.text(key, MARGIN, y, 24, Ink.MUTED, "left", within=INNER_WIDTH)

    _draw_faced(canvas, faced)
    for caption, each in shown:
        middle = top + _CAPTION // 2 + 4
        canvas.text(caption, MARGIN, middle, 24, Ink.MUTED, "left")
        tiles = notation.row(each, analysis.secret)
        width = min(_TILE, INNER_WIDTH // len(tiles))
        draw_row(canvas, tiles, MARGIN, top + _CAPTION, width, _TILE)
        if each.how is How.MOVE and notation.needs_own_line(each):
            left, text = MARGIN + _TILE + _GAP, drawable(each.played.upper())
            y = top + _CAPTION + _TILE // 2
            canvas.text(text, left, y, 36, Ink.WHITE, "left", within=WIDTH - MARGIN - left)
        if has_bars and each.split:
            canvas.text(_outcome(each.split), WIDTH - MARGIN, middle, 26, Ink.BLUE, "right")
            _draw_groups(canvas, each.split, top + _CAPTION + _TILE + _GAP // 2)
        top += block
    return canvas.png(high_contrast)


def _draw_faced(canvas: Canvas, rows: Sequence[TileRow]) -> None:
    width = min(_FACED_TILE, INNER_WIDTH // max(map(len, rows), default=1))
    for number, row in enumerate(rows):
        draw_row(canvas, row, MARGIN, MARGIN + number * _FACED_TILE, width, _FACED_TILE)


def _outcome(split: Split) -> str:
    left = 0 if split.actual is None else split.groups[split.actual]
    return _("this time {n} of {all}", n=left, all=sum(split.groups))


def _draw_groups(canvas: Canvas, split: Split, top: int) -> None:
    """A bar of all the words, cut into the move's groups. The secret's group stands taller."""
    total = sum(split.groups)
    edges = [MARGIN + INNER_WIDTH * sofar // total for sofar in accumulate(split.groups, initial=0)]
    for number, size in enumerate(split.groups):
        left, width = edges[number], edges[number + 1] - edges[number]
        ink = Ink.KEY if width > 6 or number % 2 else Ink.FAINT
        canvas.box(left, top + 4, width - 3 * (width > 6), _BAR - 8, 0, ink)
        if number != split.actual and width > 16 * len(str(size)) + 8:
            canvas.text(str(size), left + width // 2, top + _BAR // 2, 22, Ink.WHITE)
    if split.actual is not None:
        left, size = edges[split.actual], split.groups[split.actual]
        width = max(edges[split.actual + 1] - left - 3, 6)
        canvas.box(left, top - 2, width, _BAR + 4, 0, Ink.BLUE)
        if width > 16 * len(str(size)) + 4:
            canvas.text(str(size), left + width // 2, top + _BAR // 2, 22, Ink.NIGHT)
