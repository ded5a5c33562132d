"""The Wheel boards: the classic game's word and stick figure, and the show's phrase."""

from math import ceil

from wordbot.engine.words.puzzles import BOARD_COLUMNS, wrap
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import _, ngettext
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.lettering import drawable, fit, text_width
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.tiles import TileRow, TileStyle, draw_row, plain_row
from wordbot.render.wheel.figure import stage
from wordbot.render.wheel.stickman import stickman

_LARGEST_TILE = 88
_LARGEST_STACKED_TILE = 56
_MOST_TILES_HEIGHT = 176
_EDGE = 14
_PANEL_HEIGHT = 110
_STRIP_HEIGHT = 40
_LARGEST_MISS = 52


def wheel_board(
    pattern: str,
    guessed: str,
    *,
    misses: int,
    category: str = "",
    max_misses: int | None = None,
    fresh: str = "",
    answer: str | None = None,
    high_contrast: bool = False,
) -> bytes:
    """A PNG of the classic game. `fresh` was just revealed; `answer` fills in what never was."""
    lines = _lines(pattern)
    per_row, is_cut = max(map(len, lines)), len(lines) > len(wrap(pattern))
    answers = _lines(answer) if answer else [None] * len(lines)
    rows = [_puzzle_tiles(line, fresh, solved) for line, solved in zip(lines, answers, strict=True)]
    if not is_cut:
        gap = (HIDDEN, TileStyle.BACKDROP)
        rows = [[*row, *[gap] * (per_row - len(row))] for row in rows]
    columns = per_row + is_cut
    width = min(_LARGEST_TILE, INNER_WIDTH // columns // 2 * 2)
    width = min(width, _LARGEST_STACKED_TILE) if len(rows) > 1 else width
    height = min(width + 16, _MOST_TILES_HEIGHT // len(rows))
    strip = _EDGE + len(rows) * height + 6
    below = strip + _STRIP_HEIGHT * bool(category) + 8
    canvas = Canvas(WIDTH, below + _PANEL_HEIGHT + _EDGE)

    left = (WIDTH - columns * width) // 2
    flank = plain_row(HIDDEN * ((left - MARGIN) // width), TileStyle.BACKDROP)
    for number, row in enumerate(rows):
        top = _EDGE + number * height
        draw_row(canvas, [*flank, *row, *flank], left - len(flank) * width, top, width, height)
        if is_cut and number < len(rows) - 1:  # The word carries on below.
            x = left + per_row * width + width // 2
            canvas.text("↩", x, top + height // 2, 30, Ink.MUTED)

    if category:
        _draw_category(canvas, strip, category)
    _draw_panel(canvas, below, _missed(pattern, guessed), misses, max_misses)
    return canvas.png(high_contrast)


def show_board(
    pattern: str,
    guessed: str,
    category: str,
    *,
    fresh: str = "",
    answer: str | None = None,
    high_contrast: bool = False,
) -> bytes:
    """A PNG of the television board. `fresh` was just revealed; `answer` fills in the rest."""
    lines = wrap(pattern)
    answers = wrap(answer) if answer else [None] * len(lines)
    # A puzzle always fits, but a long word from elsewhere makes the board grow.
    columns = max(BOARD_COLUMNS, *map(len, lines))
    width = (WIDTH - 20) // columns
    height, missed = width, _missed(pattern, guessed)
    strip = _EDGE + len(lines) * height + 8
    has_strip = bool(drawable(category.upper()))
    below = strip + (_STRIP_HEIGHT + 6) * has_strip
    canvas = Canvas(WIDTH, below + _STRIP_HEIGHT * bool(missed) + 6)

    indent = (columns - max(map(len, lines))) // 2
    for number, (line, solved) in enumerate(zip(lines, answers, strict=True)):
        row = list(plain_row(HIDDEN * columns, TileStyle.BACKDROP))
        row[indent : indent + len(line)] = _puzzle_tiles(line, fresh, solved)
        left, top = (WIDTH - columns * width) // 2, _EDGE + number * height
        draw_row(canvas, row, left, top, width, height)

    if has_strip:
        _draw_category(canvas, strip, category)
    if missed:
        key = min(_STRIP_HEIGHT, INNER_WIDTH // len(missed))
        draw_row(canvas, missed, (WIDTH - key * len(missed)) // 2, below, key, _STRIP_HEIGHT)
    return canvas.png(high_contrast)


def _lines(text: str) -> list[str]:
    """A phrase breaks between its words, and a word too long for the board into even parts."""
    lines = wrap(text)
    if max(map(len, lines)) <= BOARD_COLUMNS:
        return lines
    per_row = ceil(len(text) / ceil(len(text) / BOARD_COLUMNS))
    return [text[start : start + per_row] for start in range(0, len(text), per_row)]


def _puzzle_tiles(pattern: str, fresh: str, answer: str | None) -> TileRow:
    tiles = []
    for shown, secret in zip(pattern, answer or pattern, strict=True):
        if shown == " ":
            tiles.append((HIDDEN, TileStyle.BACKDROP))
        elif shown == HIDDEN:
            tiles.append((secret, TileStyle.ANSWER if answer else TileStyle.PUZZLE))
        else:
            tiles.append((shown, TileStyle.FRESH if shown in fresh else TileStyle.PUZZLE))
    return tiles


def _missed(pattern: str, guessed: str) -> TileRow:
    """The puzzle shows the hits, and the buttons what is left."""
    return [(letter, TileStyle.MISSED) for letter in guessed if letter not in pattern]


def _draw_panel(
    canvas: Canvas, top: int, missed: TileRow, misses: int, max_misses: int | None
) -> None:
    """The figure, with the count of misses and their letters beside it."""
    caption = (
        ngettext("{n} miss", "{n} misses", misses)
        if max_misses is None
        else ngettext("{made} of {n} miss", "{made} of {n} misses", max_misses, made=misses)
    )
    figure = stickman(stage(misses, max_misses))[::2, ::2]
    canvas.box(MARGIN, top, figure.shape[1] + 24, _PANEL_HEIGHT, 16, Ink.WELL)
    canvas.paste(figure, MARGIN + 16, top + 6)
    left = MARGIN + figure.shape[1] + 44
    y = top + (26 if missed else _PANEL_HEIGHT // 2)
    canvas.text(caption, left + 6, y, 30, Ink.MISS if misses else Ink.MUTED, "left")
    if missed:
        key = min(_LARGEST_MISS, (WIDTH - MARGIN - left) // len(missed))
        draw_row(canvas, missed, left, top + _PANEL_HEIGHT - _LARGEST_MISS - 4, key, _LARGEST_MISS)


def _draw_category(canvas: Canvas, top: int, category: str) -> None:
    label, size = fit(drawable(category.upper()) or _("PUZZLE"), 30, INNER_WIDTH - 32)
    width = min(max(text_width(label, size) + 72, 280), INNER_WIDTH)
    canvas.box((WIDTH - width) // 2, top, width, _STRIP_HEIGHT, _STRIP_HEIGHT, Ink.BLUE)
    canvas.text(label, WIDTH // 2, top + _STRIP_HEIGHT // 2, size, Ink.NIGHT)
