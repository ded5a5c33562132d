"""The Lingo board: guesses as tiles, over a keyboard of what is known and a key to the tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from wordbot.engine.lingo.scoring import Mark, keyboard
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import _, ngettext
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.lettering import text_width
from wordbot.render.pictures.palette import Ink, Pixels
from wordbot.render.pictures.tiles import (
    SCORED,
    TileRow,
    TileStyle,
    draw_keys,
    draw_row,
    plain_row,
    scored_row,
)

Clues = Sequence[tuple[str, str]]

_KEY_WIDTH, KEY_HEIGHT = 60, 44
EDGE = 14
LEGEND_HEIGHT = 34
_KEY_STYLES = SCORED | {Mark.ABSENT: TileStyle.RULED_OUT}

GRID_HEIGHT = 484
_SQUARE_BOARD_GRID = 384
CAPTION_HEIGHT = 42
_LARGEST_TILE = 76
_COMFORTABLE_TILE = 40
_ALWAYS_SHOWN = 21
"""Twenty guesses and the row after them, however long the word."""
_FEWEST_SHOWN = 17
_UNNUMBERED_ROWS = 8
_GUTTER = 52


@dataclass(frozen=True)
class _GridLayout:
    """Rows of tiles in columns, each behind a gutter for its number if it has one."""

    tile: int
    tile_width: int
    columns: int
    depth: int
    gutter: int

    @classmethod
    def largest(cls, rows: int, length: int, width: int, height: int) -> "_GridLayout":
        layouts = []
        for columns in range(1, 5):
            depth = ceil(rows / columns)
            gutter = _GUTTER if columns > 1 or rows > _UNNUMBERED_ROWS else 0
            widest = (width // columns - gutter) // length
            # Only small tiles are worth a board that is taller than it is wide.
            generous = max(_SQUARE_BOARD_GRID // depth, 64)
            tile = min(_LARGEST_TILE, widest, generous, height // depth)
            tile -= tile % (4 if tile > 48 else 2)  # Few sizes, so that games share cached tiles.
            stretched = max(tile, min(widest, _COMFORTABLE_TILE))
            layouts.append(cls(tile, stretched, columns, depth, gutter))
        # More columns are harder to read, so add one only for clearly larger tiles.
        return max(layouts, key=lambda layout: layout.tile * 0.9**layout.columns)


class TileGrid:
    """A game's rows, as large as their room allows. A long game loses its earliest ones."""

    def __init__(
        self,
        clues: Clues,
        given: str,
        attempts: int | None,
        open_row: bool,
        answer: str | None,
        width: int,
        max_height: int = GRID_HEIGHT,
    ) -> None:
        rows = [scored_row(*clue) for clue in clues]
        if answer is None:
            if open_row:
                rows.append(plain_row(given, TileStyle.OPEN))
            unused = max(min(attempts or 0, _ALWAYS_SHOWN - 1) - len(rows), 0 if rows else 1)
            rows += [plain_row(HIDDEN * len(given), TileStyle.UNUSED)] * unused
        else:
            rows.append(plain_row(answer, TileStyle.ANSWER))
        self._guesses = len(clues)
        self._answered = answer is not None
        self._length = len(given)
        self._width = width

        shown, height = len(rows), max_height
        if shown > _ALWAYS_SHOWN and self._fit(shown, height).tile < _COMFORTABLE_TILE:
            height -= CAPTION_HEIGHT
            columns = width // (_GUTTER + self._length * _COMFORTABLE_TILE)
            shown = min(shown - 1, max(columns * (height // _COMFORTABLE_TILE), _FEWEST_SHOWN))
        self._skipped = len(rows) - shown
        self._rows: list[TileRow] = rows[self._skipped :]
        self._layout = self._fit(shown, height)
        self.height = self._layout.depth * self._layout.tile + max_height - height

    def _fit(self, rows: int, height: int) -> _GridLayout:
        return _GridLayout.largest(rows, self._length, self._width, height)

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        tile, tile_width, gutter = self._layout.tile, self._layout.tile_width, self._layout.gutter
        if self._skipped:
            caption = ngettext(
                "Latest {shown} of {n} guess",
                "Latest {shown} of {n} guesses",
                self._guesses,
                shown=self._guesses - self._skipped,
            )
            canvas.text(caption, left + self._width // 2, top + 14, 26, Ink.MUTED)
            top += CAPTION_HEIGHT
        column_width = gutter + self._length * tile_width
        # Numbers leave the left of their gutter empty, which would look off-centre.
        left += (self._width - self._layout.columns * column_width - gutter // 2) // 2
        for place, row in enumerate(self._rows):
            column, depth = divmod(place, self._layout.depth)
            x, y = left + column * column_width + gutter, top + depth * tile
            draw_row(canvas, row, x, y, tile_width, tile)
            number = self._skipped + place + 1
            if gutter and not (self._answered and number > self._guesses):
                canvas.text(str(number), x - 6, y + tile // 2, 20, Ink.FAINT, "right", within=40)


def draw_keyboard(
    canvas: Canvas, clues: Clues, rows: Sequence[str], left: int, top: int, width: int
) -> None:
    tried = {letter: _KEY_STYLES[mark] for letter, mark in keyboard(clues).items()}
    key_width = min(_KEY_WIDTH, width // max(map(len, rows)))
    draw_keys(canvas, rows, tried, left + width // 2, top, key_width, KEY_HEIGHT)


def draw_legend(canvas: Canvas) -> None:
    """What each kind of tile means, along the foot."""
    labels = _("right place"), _("wrong place"), _("no match")
    canvas.paste(_legend(labels), 0, len(canvas.pixels) - LEGEND_HEIGHT - EDGE // 2)


@lru_cache(maxsize=8)
def _legend(labels: tuple[str, ...]) -> Pixels:
    canvas, tile, size, gap = Canvas(WIDTH, LEGEND_HEIGHT), 28, 24, 24
    widths = [tile + 6 + text_width(label, size) for label in labels]
    left = max(0, (WIDTH - sum(widths) - gap * (len(labels) - 1)) // 2)
    for style, label, width in zip(SCORED.values(), labels, widths, strict=True):
        draw_row(canvas, [(HIDDEN, style)], left, (LEGEND_HEIGHT - tile) // 2, tile, tile)
        canvas.text(label, left + tile + 6, LEGEND_HEIGHT // 2, size, Ink.MUTED, "left")
        left += width + gap
    return canvas.pixels


def lingo_board(
    clues: Clues,
    given: str,
    *,
    attempts: int | None = None,
    open_row: bool = True,
    answer: str | None = None,
    high_contrast: bool = False,
    language: Language = ENGLISH,
    grid_height: int = GRID_HEIGHT,
) -> bytes:
    """A PNG of the (guess, status) pairs so far.

    The open row shows the pattern `given` faintly, and empty rows follow it up to `attempts`.
    `answer`, the secret of a lost game, takes the place of both. The keyboard is there only
    while it helps: after the first guess, and until the last.
    """
    grid = TileGrid(clues, given, attempts, open_row, answer, INNER_WIDTH, grid_height)
    keys = len(language.keyboard) * KEY_HEIGHT + EDGE // 2 if open_row and clues else 0
    canvas = Canvas(WIDTH, grid.height + 2 * EDGE + (keys and keys + LEGEND_HEIGHT))
    grid.draw(canvas, MARGIN, EDGE)
    if keys:
        top = grid.height + EDGE + EDGE // 2
        draw_keyboard(canvas, clues, language.keyboard, MARGIN, top, INNER_WIDTH)
        draw_legend(canvas)
    return canvas.png(high_contrast)
