"""Two players' boards for the same secret, next to each other."""

from collections.abc import Sequence

from wordbot.engine.analysis.analysis import Analysis, MoveReview
from wordbot.i18n import _
from wordbot.render.analysis.notation import NOTATIONS, remaining
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.tiles import TileRow, draw_row

_ROWS = 7
_TITLE = 64
_TILE = 56
_NOTE = 40
_GAP = 32


def draw_side_by_side(
    boards: Sequence[Analysis], titles: Sequence[str], *, high_contrast: bool = False
) -> bytes:
    columns = [_lines(board) for board in boards]
    height = max(sum(_TILE + _NOTE * bool(move) for _tiles, move in lines) for lines in columns)
    canvas = Canvas(WIDTH, _TITLE + height + MARGIN)
    room = (INNER_WIDTH - _GAP * (len(boards) - 1)) // len(boards)
    for column, (board, title, lines) in enumerate(zip(boards, titles, columns, strict=True)):
        left, top = MARGIN + column * (room + _GAP), _TITLE
        canvas.text(title.upper(), left, _TITLE // 2 + 4, 28, Ink.WHITE, "left", within=room)
        width = min(room // max(len(tiles) for tiles, _move in lines), _TILE + 8)
        for tiles, move in lines:
            draw_row(canvas, tiles, left, top, width, _TILE)
            top += _TILE
            if move:
                y = top + _NOTE // 2 - 2
                canvas.text(_note(board, move), left + 4, y, 24, Ink.MUTED, "left")
                if move.graded:
                    skill = _("skill {n}", n=move.skill)
                    canvas.text(skill, left + room - 4, y, 24, Ink.HIT, "right")
                top += _NOTE
    return canvas.png(high_contrast)


def _lines(board: Analysis) -> list[tuple[TileRow, MoveReview | None]]:
    """Each guess, or else the puzzle at its last turn. A move's figures go under its line."""
    notation = NOTATIONS[board.kind]
    if notation.moves_are_words:
        return [(notation.row(move, board.secret), move) for move in board.moves[-_ROWS:]]
    *upper, last = notation.faced(board, len(board.moves) - 1)
    return [*((row, None) for row in upper), (last, board.moves[-1])]


def _note(board: Analysis, move: MoveReview) -> str:
    if move.solved:
        return _("solved")
    if not NOTATIONS[board.kind].moves_are_words:
        return _("unsolved")
    return _("{n} left", n=remaining(board, move)[1])
