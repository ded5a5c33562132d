"""Two players' boards for the same secret, next to each other."""

from collections.abc import Sequence

from wordbot.engine.guessers.analysis import Analysis
from wordbot.i18n import _
from wordbot.render.analysis.notation import NOTATIONS, remaining
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.tiles import draw_row

_ROWS = 7
_TITLE = 64
_TILE = 56
_NOTE = 40
_GAP = 32


def draw_side_by_side(
    boards: Sequence[Analysis], titles: Sequence[str], *, high_contrast: bool = False
) -> bytes:
    rows = min(max(len(board.moves) for board in boards), _ROWS)
    canvas = Canvas(WIDTH, _TITLE + rows * (_TILE + _NOTE) + MARGIN)
    room = (INNER_WIDTH - _GAP * (len(boards) - 1)) // len(boards)
    for column, (board, title) in enumerate(zip(boards, titles, strict=True)):
        left = MARGIN + column * (room + _GAP)
        canvas.text(title, left, _TITLE // 2 + 4, 28, Ink.WHITE, "left", within=room)
        for number, move in enumerate(board.moves[-rows:]):
            top = _TITLE + number * (_TILE + _NOTE)
            tiles = NOTATIONS[board.kind].row(move, board.secret)[: room // 24]
            draw_row(canvas, tiles, left, top, min(room // len(tiles), _TILE + 8), _TILE)
            y, left_over = top + _TILE + _NOTE // 2 - 2, remaining(board, move)[1]
            if not move.solved:
                canvas.text(_("{n} left", n=left_over), left + 4, y, 24, Ink.MUTED, "left")
            if move.rated:
                canvas.text(_("skill {n}", n=move.skill), left + room - 4, y, 24, Ink.HIT, "right")
    return canvas.png(high_contrast)
