"""Several Lingo boards, two abreast, over one keyboard.

A key has a mark for each unsolved board that has its letter, placed as that board is placed.
"""

from collections.abc import Sequence
from functools import lru_cache

from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.scoring import Mark, keyboard
from wordbot.engine.words.language import Language
from wordbot.i18n import ngettext
from wordbot.render.lingo.picture import CAPTION_HEIGHT, EDGE, LEGEND_HEIGHT, draw_legend
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, MAX_HEIGHT, WIDTH, Canvas
from wordbot.render.pictures.palette import Ink, Pixels
from wordbot.render.pictures.tiles import TileRow, TileStyle, draw_row, plain_row, scored_row

_HALF = WIDTH // 2
_GUTTER = 36
"""Outside each board, for its number."""
_GAP = 14
_LARGEST_TILE, _SHORTEST_TILE = 60, 32
_KEY_WIDTH, _KEY_HEIGHT, _KEY_MARK = 70, 54, 16


def boards_picture(
    boards: Sequence[Lingo],
    language: Language,
    *,
    is_open: bool,
    reveals: bool = False,
    high_contrast: bool = False,
    most_height: int = MAX_HEIGHT,
) -> bytes:
    """While it `is_open`, an unsolved board ends with the letters that are known to be in place."""
    guesses = max(len(board.attempts) for board in boards)
    keys = len(language.keyboard) * _KEY_HEIGHT + LEGEND_HEIGHT + EDGE if is_open and guesses else 0
    rows = [_rows(board, is_open, reveals) for board in boards]
    # In play, a solved board needs only its word, and shows more if its neighbour leaves room.
    needed = [
        1 if is_open and board.solved else len(own) for board, own in zip(boards, rows, strict=True)
    ]
    depths = [max(1, *needed[first : first + 2]) for first in range(0, len(boards), 2)]
    frame = 2 * EDGE + (len(depths) - 1) * _GAP + keys
    caption = CAPTION_HEIGHT * (frame + sum(depths) * _SHORTEST_TILE > most_height)
    room = most_height - frame - caption
    while sum(depths) * _SHORTEST_TILE > room:
        depths[depths.index(max(depths))] -= 1
    width = min(_LARGEST_TILE, (_HALF - _GUTTER - _GAP) // len(boards[0].given))
    height = min(_LARGEST_TILE, max(width, 44), room // sum(depths)) // 2 * 2

    canvas = Canvas(WIDTH, frame + caption + sum(depths) * height)
    if caption:
        canvas.text(_left_out(guesses), _HALF, EDGE + 14, 26, Ink.MUTED)
    for number, own in enumerate(rows):
        band, is_right = divmod(number, 2)
        top = EDGE + caption + sum(depths[:band]) * height + band * _GAP
        across = width * len(boards[0].given)
        left = _HALF + _GAP if is_right else _HALF - _GAP - across
        label = left + across + _GUTTER // 2 if is_right else left - _GUTTER // 2
        canvas.text(str(number + 1), label, top + height // 2, 28, Ink.MUTED)
        for depth, row in enumerate(own[-depths[band] :]):
            draw_row(canvas, row, left, top + depth * height, width, height)
        if band:
            canvas.box(MARGIN, top - _GAP // 2 - 1, INNER_WIDTH, 2, 0, Ink.KEY)
    if keys:
        _draw_keyboard(canvas, boards, language.keyboard, len(canvas.pixels) - keys)
        draw_legend(canvas)
    return canvas.png(high_contrast)


def _left_out(guesses: int) -> str:
    return ngettext("The latest of {n} guess", "The latest of {n} guesses", guesses)


def _rows(board: Lingo, is_open: bool, reveals: bool) -> list[TileRow]:
    rows = [scored_row(*clue) for clue in board.clues]
    if board.solved:
        return rows
    if reveals:
        return [*rows, plain_row(board.secret.text, TileStyle.ANSWER)]
    return [*rows, plain_row(board.placed, TileStyle.OPEN)] if is_open or not rows else rows


def _draw_keyboard(canvas: Canvas, boards: Sequence[Lingo], rows: Sequence[str], top: int) -> None:
    found = [{} if board.solved else keyboard(board.clues) for board in boards]
    tried = {letter for each in found for letter in each}
    width = min(_KEY_WIDTH, (WIDTH - EDGE) // max(map(len, rows)))
    for depth, letters in enumerate(rows):
        left, y = _HALF - len(letters) * width // 2, top + depth * _KEY_HEIGHT
        for place, letter in enumerate(letters):
            marks = tuple(each.get(letter, Mark.ABSENT) for each in found if letter in tried)
            canvas.paste(_key(letter, marks, width), left + place * width, y)


@lru_cache(maxsize=1024)
def _key(letter: str, marks: tuple[Mark, ...], width: int) -> Pixels:
    """`marks` has one for each board, or none if the letter is untried."""
    key, inset = Canvas(width, _KEY_HEIGHT), 5
    if not marks or any(marks):
        key.box(3, 2, width - 6, _KEY_HEIGHT - 4, 6, Ink.KEY)
    for number, mark in enumerate(marks):
        band, is_right = divmod(number, 2)
        left = width - inset - _KEY_MARK if is_right else inset
        spare = _KEY_HEIGHT - 2 * inset - _KEY_MARK
        top = inset + (band * spare if len(marks) > 2 else spare // 2)
        if mark is Mark.EXACT:
            key.box(left, top, _KEY_MARK, _KEY_MARK, 0, Ink.HIT)
        elif mark is Mark.MISPLACED:
            key.box(left, top, _KEY_MARK, _KEY_MARK, _KEY_MARK, Ink.NEAR)
    ink = Ink.FAINT if marks and not any(marks) else Ink.WHITE
    key.text(letter.upper(), width // 2, _KEY_HEIGHT // 2, 28, ink, within=width - 2 * _KEY_MARK)
    return key.pixels
