"""Proposes what to take from a sheet, and says when only the uploader can know.

A heading that names the words' column settles it, and so does a column that is the only one like
words. Anything else is a doubt, as is a first or a lone row that is unlike the others.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import mode
from string import ascii_lowercase

from wordbot.content.cells import OF_A_LIST, TOTAL, is_number, most, role, share, word_count
from wordbot.content.errors import Unreadable
from wordbot.content.sheets import NO_CATEGORY, Choice, Doubt, Format, ReadOptions, Row, Sheet
from wordbot.i18n import N_, Message

_TOP_ROWS = 10
_NEARLY_ALL = 0.9
_TEXT = "word", "sentence"
_NO_HEADING = "", TOTAL
_UNDIVIDED = re.compile(r"[\t;|]|\w,\w")
_YEAR = re.compile(r"(19|20)\d\d")
_CODE = re.compile(r"(?i)^(true|false)$|\d|[_/@]\w|\w\.\w")
BY_COLUMN = Message("Name the words' column with `column`, or take every cell with `format:list`.")
WHICH_COLUMN = Message("It isn't clear which column has the words."), BY_COLUMN
_BY_HEADING = Message("If it is, give that heading as `column`. If not, use `format:table`.")
_FIRST_ROW = Message("Its first row may be a heading."), _BY_HEADING
_LONE_ROW = N_("Line {number} may be a title or a footer. If so, delete it and add the list again.")
_BY_TABLE = Message("To keep it, use `format:table`.")

Proposal = tuple[Choice, Doubt | None]


def propose(sheet: Sheet, options: ReadOptions) -> Proposal:
    """The likeliest choice, with a doubt unless it is clear or the options settle it."""
    if sheet.is_book or not (rows := sheet.top()):
        return Choice(), None
    asked = (options.column or "").strip().casefold()
    named = (row for row in rows[:_TOP_ROWS] if asked in _columns_named(row))
    heading = rows[0] if sheet.has_keys else next(named, None) or find_heading(rows)
    guess = _as_table if _has_columns(rows[rows.index(heading) if heading else 0 :]) else _as_list
    choice, doubt = (sheet.declared, None) if sheet.declared else guess(rows, heading, options)
    if options.column is not None:
        words = _column_number(asked, rows, choice)
        category = NO_CATEGORY if choice.category == words else choice.category
        return choice._replace(words=words, category=category), None
    if options.format is Format.LIST and (choice.words >= 0 or sheet.has_keys):
        return Choice(has_heading=sheet.has_keys), None
    if not (doubt or sheet.declared or options.words_only) and choice.words >= 0:
        doubt = _lone_row(rows[choice.start :], choice)
    return choice, None if options.format else sheet.doubt or doubt


def find_heading(rows: Sequence[Row]) -> Row | None:
    """One known name will do in the first row of a list or a table. Further down, it takes two."""
    rows = [row for row in rows if not row.is_section_heading]
    is_table = most(row.filled[1:] for row in rows[1:])
    first = next((row for row in rows if row.filled[1:] or not is_table), None)
    for row in rows[:_TOP_ROWS]:
        roles = set(map(role, row.filled)) - {TOTAL}
        if "phrases" in roles and any(word_count(cell) > 1 for cell in row.cells):
            roles.remove("phrases")  # As in `Break a leg,Phrase`, where it is a category.
        if len(roles - {""}) > 1 and (rows[1:] or all(roles)):
            return row
        if row is first and (any(roles) if is_table else _heads_a_list(row)):
            return row
    return None


def _has_columns(rows: list[Row]) -> bool:
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    return len(used) > 1 and any(word_count(cell) for row in rows for cell in row.cells)


def _as_list(rows: list[Row], heading: Row | None, how: ReadOptions) -> Proposal:
    """Every entry, with a doubt if the first stands out like a title."""
    if heading:
        return Choice(has_heading=True, start=rows.index(heading)), None
    if how.is_told or len(rows) < 3 or rows[0].is_section_heading or rows[0].line == rows[1].line:
        return Choice(), None
    first, *rest = (row.cells[-1] for row in rows)
    has_gap = rows[1].line - rows[0].line > rows[2].line - rows[1].line
    is_set_apart = has_gap and not (first.isalpha() and first.islower())
    may_be_a_name = how.words_only and role(first) in _NO_HEADING  # A host's file may start so.
    has_title = is_set_apart or (_stands_out(first, rest) and not may_be_a_name)
    for at, row in enumerate(rows[:4]):
        if _heads_a_list(row) and (has_title or not row.cells[-1].islower()):
            return Choice(has_heading=True, start=at), _FIRST_ROW
    return Choice(has_heading=has_title), _FIRST_ROW if has_title else None


def _as_table(top: list[Row], heading: Row | None, how: ReadOptions) -> Proposal:
    """One column, with a doubt if another is as likely or the first row does not fit."""
    first = heading or next(row for row in top if row.cells[1:])
    start = top.index(first)
    rows = [first, *(row for row in top[start + 1 :] if not row.is_section_heading)]
    columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    kinds = [mode(map(_kind, reversed(cells))) for cells in columns]
    roles = [role(cells[0]) if heading else "" for cells in columns]
    words, category, is_clear = _choose(columns, kinds, roles, how)
    if heading:
        return Choice(words, category, True, start), None if is_clear else WHICH_COLUMN

    # A heading's cells are short, and not of their column's kind. Above numbers they may be long.
    misfits = [
        cells
        for at, cells in enumerate(columns)
        if at != words and _kind(cells[0]) != kinds[at] and word_count(cells[0]) <= 2
    ]
    names_numbers = any(
        _kind(name) in _TEXT and rest and all(map(is_number, rest)) for name, *rest in columns
    )
    stands_out = _stands_out(columns[words][0], columns[words][1:])
    is_odd = stands_out or names_numbers or bool(misfits)
    choice = Choice(words, category, names_numbers or (is_odd and not how.is_told), start)
    has_title = not all(row.is_section_heading for row in top[:start])
    is_regular = not has_title and share(row.filled[1:] for row in rows) >= _NEARLY_ALL
    if not (is_clear and is_regular) or most(map(_UNDIVIDED.search, columns[0])):
        return choice, WHICH_COLUMN
    # By itself, a name above numbers may be only a missing number, as in `oak,unknown`.
    return choice, _FIRST_ROW if is_odd and not (names_numbers and stands_out) else None


def _lone_row(rows: list[Row], choice: Choice) -> Doubt | None:
    """An entry with nothing beside it that is set apart, or is a phrase that no heading claims."""
    spacing = min((row.line - above.line for above, row in pairwise(rows)), default=0)
    if not (spacing and most(row.filled[1:] for row in rows)):
        return None
    for above, row in pairwise(rows):
        cell, is_set_apart = row.cell(choice.words), row.line - above.line > spacing
        is_odd = is_set_apart or (word_count(cell) > 1 and not choice.has_heading)
        if is_odd and row.filled == [cell] and cell[-1] != ":" and _kind(cell) in _TEXT:
            return Message(_LONE_ROW, number=str(row.line)), _BY_TABLE
    return None


def _choose(
    columns: Sequence[Sequence[str]], kinds: list[str], roles: list[str], how: ReadOptions
) -> tuple[int, int, bool]:
    """The columns of the words and of the categories, and whether the first is clear."""
    category = roles.index("categories") if "categories" in roles else NO_CATEGORY
    for names in (OF_A_LIST, ["answers"]):
        if headed := [at for at, each in enumerate(roles) if each in names]:
            return headed[0], category, len(headed) == 1
    texts = [at for at, kind in enumerate(kinds) if kind in _TEXT and not roles[at]]
    words, *rivals = sorted(texts, key=lambda at: _repeats(columns[at])) or [0]
    if kinds[words] == "word" and {kinds[at] for at in rivals} == {"sentence"}:
        # They are definitions. With capitals the words may be categories, as in `Song,let it be`.
        has_capitals = most(cell[:1].isupper() for cell in columns[words])
        return words, category, how.words_only or not has_capitals
    if category == NO_CATEGORY and len(rivals) == 1:
        has_phrases = most(" " in cell for cell in columns[words])
        category = rivals[0] if has_phrases or _repeats(columns[rivals[0]]) else NO_CATEGORY
    return words, category, len(texts) == 1


def _kind(cell: str) -> str:
    if is_number(cell):
        return "year" if _YEAR.fullmatch(cell) else "number"
    if not word_count(cell) or _CODE.search(cell):
        return "other"
    return "sentence" if word_count(cell) > 2 * cell.count(",") + 2 else "word"


def _stands_out(first: str, rest: Sequence[str]) -> bool:
    """It has a capital, and is a known name or is written unlike the rest."""
    traits = str.islower, str.isupper, lambda cell: word_count(cell) > 1
    is_unlike = any(share(has(c) != has(first) for c in rest) >= _NEARLY_ALL for has in traits)
    return first[:1].isupper() and (is_unlike or role(first) not in _NO_HEADING)


def _repeats(cells: Sequence[str]) -> bool:
    return len(set(cells)) < 0.75 * len(cells)


def _heads_a_list(row: Row) -> bool:
    return len(row.filled) == 1 and role(row.cells[-1]) in OF_A_LIST and not row.is_section_heading


def _columns_named(row: Row) -> dict[str, int]:
    return {c.casefold(): at for at, c in reversed([*enumerate(row.cells)]) if word_count(c)}


def _column_number(place: str, rows: Sequence[Row], choice: Choice) -> int:
    """Counting from 0, for a number from 1, a heading or a letter."""
    width = max(len(row.cells) for row in rows)
    places = {letter: at for at, letter in enumerate(ascii_lowercase[:width])}
    places |= _columns_named(rows[choice.start]) if choice.has_heading else {}
    places |= {str(at + 1): at for at in range(width)}
    if place not in places:
        text = N_("It has no such column. Give a name from its header, or a number up to {most}.")
        raise Unreadable(text, most=width)
    return places[place]
