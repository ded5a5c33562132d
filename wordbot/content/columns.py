"""Proposes what to take from a sheet, and says when only the uploader can know."""

import re
from collections.abc import Sequence
from functools import cache
from statistics import mode
from string import ascii_lowercase
from typing import NamedTuple

from wordbot.content.errors import Unreadable
from wordbot.content.headings import OF_A_LIST, TOP_ROWS, find_heading, role
from wordbot.content.puzzles import load_puzzles
from wordbot.content.sheets import (
    NO_CATEGORY,
    Choice,
    Format,
    ReadOptions,
    Row,
    Sheet,
    is_number,
    share,
    word_count,
)
from wordbot.engine.words.spelling import fold, tiles_of
from wordbot.i18n import Message

_UNDIVIDED = re.compile(r"[\t;|]|\w,\w")
_NOT_A_WORD = re.compile(r"(?i)^(true|false)$|\d|[_/@]\w|__|\w\.\w")


class Doubt(NamedTuple):
    cause: Message
    option: Message
    """How to settle it where there is nobody to ask."""


_BY_COLUMN = Message("Name the words' column with `column`, or take every cell with `format:list`.")
_COLUMNS = Doubt(Message("It isn't clear which column has the words."), _BY_COLUMN)
_SHEETS = Doubt(Message("It has several sheets, and none has a heading that I know."), _BY_COLUMN)
_FIRST_ROW = Doubt(
    Message("Its first row may be a heading."),
    Message("If it is, give that heading as `column`. If not, use `format:table`."),
)
_PROSE = Doubt(
    Message("Its lines may be phrases to keep whole, or prose."),
    Message("Use `format:list` or `format:book`."),
)


def propose(sheet: Sheet, options: ReadOptions) -> tuple[Choice, Doubt | None]:
    """The likeliest choice, with a doubt unless it is clear or the options settle it."""
    every = sheet.top()
    if sheet.is_book or not every:
        return Choice(), None
    asked = (options.column or "").strip().casefold()
    named = (at for at, row in enumerate(every[:TOP_ROWS]) if asked in _names(row))
    known = 0 if sheet.has_keys else next(named, None) if word_count(asked) else None
    if sheet.declared:
        choice, doubt = sheet.declared, None
    else:
        choice, doubt = _judge(every, find_heading(every) if known is None else known, options)
    if options.column is not None:
        words = _column_number(asked, every, choice)
        category = NO_CATEGORY if choice.category == words else choice.category
        choice = choice._replace(words=words, category=category)
    elif options.format is Format.LIST:
        is_named = sheet.has_keys or (choice.has_heading and len(every[choice.start].filled) == 1)
        choice = Choice(has_heading=is_named, start=choice.start if is_named else 0)
    elif not options.format:
        if sheet.has_rivals and find_heading(every) is None:
            return choice, _SHEETS
        return choice, _PROSE if sheet.may_be_prose else doubt
    return choice, None


def _judge(rows: list[Row], heading: int | None, how: ReadOptions) -> tuple[Choice, Doubt | None]:
    """`heading` is the row that is known to be one."""
    is_list = not (how.format is Format.TABLE or how.column is not None)
    below = [row for row in rows[heading or 0 :] if not row.is_section_heading]
    widths = [len(row.filled) for row in below]
    if len(rows) == 1 and heading is None and is_list:
        return Choice(), None
    if max(widths, default=1) == 1 or (heading is not None and widths[0] == 1):
        if heading is not None:
            return Choice(has_heading=True, start=heading), None
        title = None if how.format or how.column else _title(rows)
        return (
            (Choice(), None)
            if title is None
            else (Choice(has_heading=True, start=title), _FIRST_ROW)
        )
    usual = mode(width for width in widths if width > 1)
    start = next(at for at, row in enumerate(rows) if len(row.filled) >= usual)
    first, *body = rows[start if heading is None else heading :]
    body = [row for row in body if not row.is_section_heading]
    if heading is not None:
        words, category, is_clear = _columns(body, list(map(role, first.cells)), how)
        return Choice(words, category, True, heading), None if is_clear else _COLUMNS

    beside = [(first.cell(at), [r.cell(at) for r in body]) for at in range(len(first.cells))]
    numbers = [name for name, cells in beside if share(map(is_number, filter(None, cells))) > 0.9]
    has_heading = any(map(word_count, numbers)) and not any(map(is_number, first.cells))
    words, category, is_clear = _columns(body if has_heading else [first, *body], [], how)
    choice = Choice(words, category, has_heading, start)
    is_regular = share(len(row.filled) > 1 for row in [first, *body]) >= 0.9
    is_divided = share(_UNDIVIDED.search(row.cells[0]) for row in [first, *body]) < 0.5
    if not (is_clear and is_regular and is_divided and (numbers or not start)):
        lone = all(word_count(cell) == 1 for row in below for cell in row.filled)
        is_wrapped = lone and max(widths) > 3 and share(w == usual for w in widths) < 0.75
        return (Choice(), None) if is_wrapped and is_list else (choice, _COLUMNS)
    # No heading is a number or a sentence, or comes again further down.
    is_data = (
        is_number(name) or word_count(name) > 2 or name.lower() in map(str.lower, cells)
        for name, cells in beside
        if name
    )
    if has_heading:  # A name over numbers may be only a missing number, such as N/A.
        is_sure = first.cell(words)[:1].isupper() and all(r.cell(words).islower() for r in body)
    else:
        is_sure = any(is_data) or _is_usual_category(first.cell(category))
    if is_sure or how.format or how.column:
        return choice, None
    return choice._replace(has_heading=word_count(first.cell(words)) == 1), _FIRST_ROW


def _columns(rows: Sequence[Row], roles: list[str], how: ReadOptions) -> tuple[int, int, bool]:
    """Those of the words and the categories, and whether the first is clear."""
    category = roles.index("categories") if "categories" in roles else NO_CATEGORY
    for names in (OF_A_LIST, ["answers"]):
        if headed := [at for at, each in enumerate(roles) if each in names]:
            return headed[0], category, len(headed) == 1
    width = max((len(row.cells) for row in rows), default=0)
    cells = {at: [row.cell(at).lower() for row in rows] for at in range(width)}
    worded = [at for at in cells if share(map(_is_wordlike, cells[at])) > 0.5 and at != category]
    if not worded and category != NO_CATEGORY and how.column is None:
        raise Unreadable("It has categories, but no column of words or phrases.")
    unnamed = [at for at in worded if "others" not in roles[at : at + 1]]
    labels = [at for at in unnamed if _are_labels(cells[at])]
    words, *rivals = [at for at in unnamed if at not in labels] or unnamed or worded or [0]
    others = [at for at in unnamed if at != words]
    # Single words beside nothing but their definitions are clear too.
    is_defined = share(word_count(cell) == 1 for cell in cells.get(words, ())) >= 0.75 and all(
        share(word_count(cell) > 2 * cell.count(",") + 2 for cell in cells[at]) > 0.5
        for at in rivals
    )
    if category == NO_CATEGORY and len(others) == 1 and not (rivals and is_defined):
        has_phrases = share(word_count(cell) > 1 for cell in cells[words]) >= 0.5
        category = others[0] if not rivals or has_phrases else NO_CATEGORY
    has_letters = any(word_count(cell) for column in cells.values() for cell in column)
    return words, category, (bool(unnamed) and (not rivals or is_defined)) or not has_letters


def _are_labels(cells: Sequence[str]) -> bool:
    return len(set(cells)) <= len(cells) * 2 / 3 or share(map(_is_usual_category, cells)) >= 0.5


def _is_usual_category(cell: str) -> bool:
    return tiles_of(fold(cell)).removesuffix("s") in _usual_categories()


@cache
def _usual_categories() -> set[str]:
    """The bundled puzzles', whole and in part: Food & Drink, Food, Drink."""
    names = {"Phrase", "Word", *(puzzle.category for puzzle in load_puzzles())}
    parts = (part for name in names for part in (name, *name.split(" & "), name.split()[-1]))
    return {tiles_of(part).removesuffix("s") for part in parts}


def _is_wordlike(cell: str) -> bool:
    return bool(word_count(cell)) and not _NOT_A_WORD.search(cell)


def _title(rows: Sequence[Row]) -> int | None:
    """The last of a list's first rows, if they stand out from the rest."""
    for at, row in enumerate(rows[1:4], 1):
        is_apart = row.line > rows[at - 1].line + 1 or " " in rows[at - 1].cells[-1]
        if is_apart and role(row.cells[-1]) in OF_A_LIST and not row.is_section_heading:
            return at
    gaps = (at for at in range(min(3, len(rows) - 2)) if rows[at + 1].line > rows[at].line + 1)
    end = next(gaps, 0)
    first, rest = rows[0].cells[-1], [row.cells[-1] for row in rows[end + 1 :]]
    if len(rest) < 2 or rows[0].is_section_heading or rows[end + 1].is_section_heading:
        return None
    signs = (
        bool(role(first)),
        first[0].isupper() and "".join(rest).islower(),
        rows[end + 1].line - rows[end].line > 1 == rows[end + 2].line - rows[end + 1].line,
        word_count(first) > 1 and share(word_count(cell) == 1 for cell in rest) > 0.9,
    )
    return end if sum(signs) > 1 else None


def _names(row: Row) -> list[str]:
    return [cell.casefold() for cell in row.cells]


def _column_number(place: str, rows: Sequence[Row], choice: Choice) -> int:
    """Counting from 0, for a number from 1, a heading or a letter."""
    width = max(len(row.cells) for row in rows)
    names = _names(rows[choice.start]) if choice.has_heading else []
    places = {letter: at for at, letter in enumerate(ascii_lowercase[:width])}
    places |= {name: at for at, name in reversed([*enumerate(names)]) if name}
    places |= {str(at + 1): at for at in range(width)}
    if place not in places:
        raise Unreadable(
            "It has no such column. Give a name from its header, or a number up to {most}.",
            most=width,
        )
    return places[place]
