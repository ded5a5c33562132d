"""How tall a message is on a phone 390 pixels wide, estimated on the generous side.

tests/conformance/test_phone.py holds the boards that rely on this to what Chromium measures.
"""

import re
import struct
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from wordbot.messaging.controls import ROW_WIDTH
from wordbot.messaging.screen import Button, Control, Download, Part
from wordbot.render.detail import Detail
from wordbot.render.names import Names
from wordbot.render.pictures.picture import Picture

MOST_HEIGHT = 700

_COLUMN = 302
_HEADER = 62
"""The bot's name, and the line that says who used the command."""
_LINE, _SMALL_LINE, _HEADING_LINE = 22, 20, 34
_SMALL_TYPE = 14 / 16
_CODE_CHARACTER, _CODE_PADDING = 8.2, 8
_CODE_BLOCK_PADDING = 32
_QUOTE_INDENT, _QUOTE_MARGIN = 20, 4
_PICTURE_MARGIN = 8
_BUTTON_ROW, _BUTTON_GAP, _BUTTON_PADDING, _MENU_ROW = 38, 8, 22, 46
_UNKNOWN_NAME = "n" * 16
_LONGEST_COUNTDOWN = "in 59 seconds"

_MENTION = re.compile(r"<@(\d+)>")
_COUNTDOWN = re.compile(r"<t:\d+:R>")
_MARKUP = re.compile(r"\\(.)|\*\*|\|\||\]\(\S+\)")


def height_on_phone(parts: Iterable[Part], names: Names) -> float:
    """`names` says how long the mentions will be."""
    height: float = _HEADER
    for part in filter(None, parts):
        if isinstance(part, str):
            height += _text_height(part, names)
        elif isinstance(part, Picture):
            height += _picture_height(part.data)
        elif not isinstance(part, Download):
            height += _row_height(part)
    return height


def fullest_that_fits(compose: Callable[[Detail], list[Part]], names: Names) -> list[Part] | None:
    """Most boards need small print, so the search starts just above that."""

    def fitting(detail: Detail) -> list[Part] | None:
        parts = compose(detail)
        return parts if height_on_phone(parts, names) <= MOST_HEIGHT else None

    if short := fitting(Detail.SHORT):
        return fitting(Detail.FULL) or short
    lesser = (Detail.SMALL, Detail.BRIEF, Detail.TERSE, Detail.LEAST)
    return next(filter(None, map(fitting, lesser)), None)


def rewrapped(rows: Iterable[Sequence[Control]]) -> list[list[Control]]:
    """A button that a phone would push onto a line of its own shares the next row's, if it can.

    Rows are laid out for English, and other languages' labels are longer.
    """
    laid = [list(row) for row in rows if row]
    for row, below in pairwise(laid):
        shared = [row[-1], *below]
        are_buttons = all(isinstance(control, Button) for control in shared)
        wraps = _row_height(row) > _BUTTON_ROW
        fits = len(shared) <= ROW_WIDTH and _row_height(shared) == _BUTTON_ROW
        if are_buttons and wraps and fits:
            below.insert(0, row.pop())
    return laid


def _picture_height(data: bytes) -> float:
    width, height = struct.unpack_from(
        *(("<HH", data, 6) if data[:3] == b"GIF" else (">II", data, 16))
    )
    return float(_COLUMN * height / width + _PICTURE_MARGIN)


def _row_height(row: Sequence[Control]) -> float:
    labels = [control.label for control in row if isinstance(control, Button)]
    return _buttons_height(*labels) if labels else _MENU_ROW


@lru_cache(maxsize=256)
def _buttons_height(*labels: str) -> float:
    widths = (_width(label) * _SMALL_TYPE + _BUTTON_PADDING for label in labels)
    return _lines_filled(widths, _BUTTON_GAP, _COLUMN) * (_BUTTON_ROW + 2) - 2


def _text_height(text: str, names: Names) -> float:
    text = _MENTION.sub(lambda m: f"@{names.known.get(int(m[1])) or _UNKNOWN_NAME}.", text)
    pieces = _COUNTDOWN.sub(_LONGEST_COUNTDOWN, text).split("```")
    blocks = sum(block.count("\n") - 1 for block in pieces[1::2]) * _SMALL_LINE
    lines = (line for piece in pieces[::2] for line in piece.split("\n") if line)
    return sum(map(_line_height, lines)) + blocks + len(pieces) // 2 * _CODE_BLOCK_PADDING


@lru_cache(maxsize=1024)
def _line_height(line: str) -> float:
    prefix, _space, rest = line.partition(" ")
    match prefix:
        case "-#":
            return _wrapped(rest, _COLUMN / _SMALL_TYPE) * _SMALL_LINE
        case ">" | "-":
            return _wrapped(rest, _COLUMN - _QUOTE_INDENT) * _LINE + _QUOTE_MARGIN
        case "#" | "##" | "###":
            return _wrapped(rest, _COLUMN / 1.5) * _HEADING_LINE
    return _wrapped(line, _COLUMN) * _LINE


def _wrapped(line: str, column: float) -> int:
    words, in_code = [], False
    for word in _MARKUP.sub(r"\1", line).split(" "):
        ticks = word.count("`")
        if in_code or ticks:
            # The space that follows is wider in code, too.
            in_code ^= ticks % 2 == 1
            words.append(
                (len(word) - ticks + in_code / 2) * _CODE_CHARACTER + ticks * _CODE_PADDING / 2
            )
        else:
            words.append(_width(word))
    return _lines_filled(words, _width(" "), column)


def _lines_filled(widths: Iterable[float], gap: float, column: float) -> int:
    lines, used = 1, -gap
    for width in widths:
        if used > 0 and used + gap + width > column:
            lines, used = lines + 1, -gap
        used += gap + width
        while used > column:  # a word that is longer than a line
            lines, used = lines + 1, used - column
    return lines


def _width(text: str) -> float:
    return sum(map(_character_width, text))


@lru_cache(maxsize=1024)
def _character_width(character: str) -> float:
    if character in " .,:;!'|·ijlI":
        return 4.6
    if character in "frt()-J":
        return 6.6
    if character in "mwMW@%…":
        return 15.5
    if unicodedata.east_asian_width(character) in "WF" or unicodedata.category(character) == "So":
        return 20
    return 11.6 if character.isupper() or ord(character) > 0x24F else 9.5
