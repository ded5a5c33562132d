"""The Wheel boards: the classic game's word and stick figure, and the show's phrase."""

from functools import lru_cache
from math import ceil

from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS, wrap
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import _, ngettext
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.lettering import drawable, fit, text_width
from wordbot.render.pictures.palette import Ink, Pixels
from wordbot.render.pictures.tiles import TileRow, TileStyle, draw_keys, draw_row, plain_row
from wordbot.render.wheel.figure import stage
from wordbot.render.wheel.stickman import FIGURE_WIDTH, stickman

_LARGEST_TILE = 96
_PANEL_WIDTH, _PANEL_HEIGHT = FIGURE_WIDTH + 16, 256
_LARGEST_STACKED_TILE = 60
_LOW_PANEL_WIDTH, _LOW_PANEL_HEIGHT = 144, 132
_STRIP_HEIGHT = 50
_LARGEST_KEY = 62


def wheel_board(
    pattern: str,
    guessed: str,
    *,
    misses: int,
    max_misses: int | None = None,
    fresh: str = "",
    answer: str | None = None,
    high_contrast: bool = False,
    language: Language = ENGLISH,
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
    # Several rows of tiles take their room from the figure, since the letters' buttons need theirs.
    is_tall = len(rows) > 1
    width = min(width, _LARGEST_STACKED_TILE) if is_tall else width
    height = _tile_height(width, len(rows))
    below = len(rows) * height + MARGIN + (16 if is_tall else 32)
    canvas = Canvas(WIDTH, below + (_LOW_PANEL_HEIGHT + 16 if is_tall else _PANEL_HEIGHT + MARGIN))

    left = (WIDTH - columns * width) // 2
    flank = plain_row(HIDDEN * ((left - MARGIN) // width), TileStyle.BACKDROP)
    for number, row in enumerate(rows):
        top = MARGIN + 4 + number * height
        draw_row(canvas, [*flank, *row, *flank], left - len(flank) * width, top, width, height)
        if is_cut and number < len(rows) - 1:  # The word carries on below.
            x = left + per_row * width + width // 2
            canvas.text("↩", x, top + height // 2, 30, Ink.MUTED)

    _draw_misses(canvas, below, misses, max_misses, half_size=is_tall)
    depth, room, key_height = (2, 520, _LOW_PANEL_HEIGHT // 2) if is_tall else (4, 434, 64)
    keys = _key_rows(language, depth)
    key_width = min(_LARGEST_KEY, room // len(keys[0]))
    centre = WIDTH - MARGIN - len(keys[0]) * key_width // 2
    tried = _tried(pattern, guessed)
    draw_keys(canvas, keys, tried, centre, below, key_width, key_height)
    return canvas.png(high_contrast)


def show_board(
    pattern: str,
    guessed: str,
    category: str,
    *,
    fresh: str = "",
    answer: str | None = None,
    high_contrast: bool = False,
    language: Language = ENGLISH,
    keyboard: bool = True,
) -> bytes:
    """A PNG of the television board. `fresh` was just revealed; `answer` fills in the rest.

    Without the `keyboard` of letters tried, it also leaves out the rows that the puzzle does.
    """
    lines = wrap(pattern)
    answers = wrap(answer) if answer else [None] * len(lines)
    # A puzzle always fits, but a long word from elsewhere makes the board grow.
    columns = max(BOARD_COLUMNS, *map(len, lines))
    depth = max(BOARD_ROWS, len(lines)) if keyboard else len(lines)
    width = (WIDTH - 20) // columns
    height = _tile_height(width, BOARD_ROWS)
    strip = 12 + depth * height + 10
    keys = strip + _STRIP_HEIGHT + 14
    canvas = Canvas(WIDTH, keys + (2 * 54 + 14 if keyboard else 0))

    indent = (columns - max(map(len, lines))) // 2
    rows = [list(plain_row(HIDDEN * columns, TileStyle.BACKDROP)) for _ in range(depth)]
    for row, line, solved in zip(rows[(depth - len(lines)) // 2 :], lines, answers, strict=False):
        row[indent : indent + len(line)] = _puzzle_tiles(line, fresh, solved)
    for number, row in enumerate(rows):
        draw_row(canvas, row, (WIDTH - columns * width) // 2, 12 + number * height, width, height)

    _draw_category(canvas, strip, category)
    if keyboard:
        letters = _key_rows(language, 2)
        key_width = min(_LARGEST_KEY, 676 // len(letters[0]))
        draw_keys(canvas, letters, _tried(pattern, guessed), WIDTH // 2, keys, key_width, 54)
    return canvas.png(high_contrast)


def _lines(text: str) -> list[str]:
    """A phrase breaks between its words, and a word too long for the board into even parts."""
    lines = wrap(text)
    if max(map(len, lines)) <= BOARD_COLUMNS:
        return lines
    per_row = ceil(len(text) / ceil(len(text) / BOARD_COLUMNS))
    return [text[start : start + per_row] for start in range(0, len(text), per_row)]


def _tile_height(width: int, rows: int) -> int:
    return width + (20 if rows == 1 else 10)


def _key_rows(language: Language, depth: int) -> list[str]:
    letters, across = language.letters, ceil(len(language.letters) / depth)
    return [letters[at : at + across] for at in range(0, len(letters), across)]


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


def _tried(pattern: str, guessed: str) -> dict[str, TileStyle]:
    return {
        letter: TileStyle.EXACT if letter in pattern else TileStyle.MISSED for letter in guessed
    }


def _draw_misses(
    canvas: Canvas, top: int, misses: int, max_misses: int | None, *, half_size: bool
) -> None:
    caption = (
        ngettext("{n} miss", "{n} misses", misses)
        if max_misses is None
        else ngettext("{made} of {n} miss", "{made} of {n} misses", max_misses, made=misses)
    )
    ink = Ink.MISS if misses else Ink.MUTED
    canvas.paste(_panel(stage(misses, max_misses), caption, ink, half_size), MARGIN, top)


@lru_cache(maxsize=32)
def _panel(figure_stage: int, caption: str, ink: Ink, half_size: bool) -> Pixels:
    figure, width, height = stickman(figure_stage), _PANEL_WIDTH, _PANEL_HEIGHT
    if half_size:
        figure, width, height = figure[::2, ::2], _LOW_PANEL_WIDTH, _LOW_PANEL_HEIGHT
    panel = Canvas(width, height)
    panel.box(0, 3, width, height - 6, 16, Ink.WELL)
    panel.paste(figure, (width - figure.shape[1]) // 2, 4 if half_size else 8)
    rise, size, padding = (18, 22, 8) if half_size else (30, 28, 24)
    panel.text(caption, width // 2, height - rise, size, ink, within=width - padding)
    return panel.pixels


def _draw_category(canvas: Canvas, top: int, category: str) -> None:
    # The message's text has the category whole, so a script that the font lacks is not lost.
    label, size = fit(drawable(category.upper()) or _("PUZZLE"), 32, INNER_WIDTH - 32)
    width = min(max(text_width(label, size) + 72, 280), INNER_WIDTH)
    canvas.box((WIDTH - width) // 2, top, width, _STRIP_HEIGHT, _STRIP_HEIGHT, Ink.BLUE)
    canvas.text(label, WIDTH // 2, top + _STRIP_HEIGHT // 2, size, Ink.NIGHT)
