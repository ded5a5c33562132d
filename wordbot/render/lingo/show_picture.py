"""The Lingo show's board: the word being guessed, with both teams' number cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from wordbot.engine.lingo.card import SIDE
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.i18n import Message
from wordbot.render.lingo.picture import (
    EDGE,
    KEY_HEIGHT,
    LEGEND_HEIGHT,
    Clues,
    TileGrid,
    draw_keyboard,
    draw_legend,
)
from wordbot.render.pictures.canvas import WIDTH, Canvas
from wordbot.render.pictures.palette import Ink, Pixels

_TEAMS = ((Message("BLUE"), Ink.BLUE), (Message("ORANGE"), Ink.ORANGE))
_CELL = 40
_BORDER = 8
_HEADER = 42
_GAP = 10
_CARD_WIDTH = SIDE * _CELL + 2 * _BORDER
_CARD_HEIGHT = _HEADER + SIDE * _CELL + _BORDER

_Square = Literal["open", "covered", "fresh", "line"]


@dataclass(frozen=True)
class CardFace:
    """25 numbers, row by row, and those that are covered, just drawn and in a winning line."""

    numbers: tuple[int, ...]
    covered: frozenset[int]
    fresh: frozenset[int] = frozenset()
    line: frozenset[int] = frozenset()


def lingo_show_board(
    clues: Clues,
    given: str,
    cards: Sequence[CardFace],
    *,
    playing: int,
    attempts: int,
    open_row: bool = True,
    answer: str | None = None,
    high_contrast: bool = False,
    language: Language = ENGLISH,
) -> bytes:
    """A PNG like `lingo_board`, with the cards of Blue and Orange. Team `playing` has control."""
    width, height = WIDTH - 2 * EDGE - _CARD_WIDTH - _GAP, 2 * _CARD_HEIGHT + _GAP
    keys = len(language.keyboard) * KEY_HEIGHT if open_row else 0
    grid = TileGrid(clues, given, attempts, open_row, answer, width, height - keys - _GAP)
    canvas = Canvas(WIDTH, height + 2 * EDGE + LEGEND_HEIGHT * open_row)
    grid.draw(canvas, EDGE, EDGE + (height - keys - grid.height) // 2)
    if open_row:
        draw_keyboard(canvas, clues, language.keyboard, EDGE, EDGE + height - keys, width)
        draw_legend(canvas)
    for team, card in enumerate(cards):
        left, top = WIDTH - EDGE - _CARD_WIDTH, EDGE + team * (_CARD_HEIGHT + _GAP)
        canvas.paste(_blank_card(team, str(_TEAMS[team][0]), team == playing), left, top)
        for place, number in enumerate(card.numbers):
            row, column = divmod(place, SIDE)
            square = _square(number, _state(card, number), team)
            canvas.paste(square, left + _BORDER + column * _CELL, top + _HEADER + row * _CELL)
    return canvas.png(high_contrast)


def _state(card: CardFace, number: int) -> _Square:
    if number in card.line:
        return "line"
    if number in card.fresh:
        return "fresh"
    return "covered" if number in card.covered else "open"


def _draw_token(canvas: Canvas, team: int, x: int, y: int, radius: int, ink: Ink) -> None:
    """Blue's diamond or Orange's disc, as in the emoji that name the teams."""
    if team == 0:
        canvas.diamond(x, y, radius + radius // 4, ink)
    else:
        canvas.disc(x, y, radius, ink)


@lru_cache(maxsize=4)
def _blank_card(team: int, name: str, playing: bool) -> Pixels:
    colour = _TEAMS[team][1]
    canvas = Canvas(_CARD_WIDTH, _CARD_HEIGHT)
    canvas.box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, 16, colour if playing else Ink.WELL)
    top = _HEADER - 3
    canvas.box(4, top, _CARD_WIDTH - 8, _CARD_HEIGHT - top - 4, 12, Ink.WELL)
    ink = Ink.NIGHT if playing else colour
    _draw_token(canvas, team, 24, 20, 10, ink)
    canvas.text(name, 44, 20, 24, ink, "left")
    if playing:
        canvas.text("★", _CARD_WIDTH - 14, 20, 26, ink, "right")
    return canvas.pixels


@lru_cache(maxsize=256)
def _square(number: int, state: _Square, team: int) -> Pixels:
    canvas = Canvas(_CELL, _CELL, Ink.WELL)
    middle = _CELL // 2
    if state == "covered":
        _draw_token(canvas, team, middle, middle, 14, _TEAMS[team][1])
        return canvas.pixels
    if state == "fresh":
        canvas.disc(middle, middle, middle - 1, Ink.WHITE)
    elif state == "line":
        canvas.box(1, 1, _CELL - 2, _CELL - 2, 8, Ink.NEAR)
    canvas.text(str(number), middle, middle, 24, Ink.WHITE if state == "open" else Ink.NIGHT)
    return canvas.pixels
