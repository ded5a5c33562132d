"""Which column of a table holds the entries, and which their categories."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from string import ascii_lowercase

from wordbot.content.entries import (
    AS_LIST,
    HEADING,
    Contents,
    Entry,
    Format,
    Unreadable,
    Wanted,
    read_book,
    share,
    word_count,
)
from wordbot.content.rows import Row
from wordbot.i18n import Message

SAMPLE_ROWS = 300
ENTRY_HEADING = re.compile(
    r"(?i)\W*((word|phrase|puzzle|answer|solution|term|secret)s?( text)?|text|entry|entries)\W*"
)
CATEGORY_HEADING = re.compile(r"(?i)\W*(category( name)?|categories|(topic|theme)s?)\W*")

_OTHER_HEADING = re.compile(r"(?i)\W*(id|no|rank|count|frequency|definition|meaning|hint|clue)\W*")
LONE_HEADING = re.compile(r"(?i)\W*(words?|phrases?|word ?list|answers|terms|vocabulary)\W*")
_TOTAL = re.compile(r"(?i)(grand |sub)?totals?:?")
_MOST_TITLE_ROWS = 5
_MOST_CATEGORY_WORDS = 4


@dataclass(frozen=True)
class Columns:
    first_row: int
    entry: int
    category: int | None = None
    width: int = 0
    guessed: bool = False


def read_grid(rows: Sequence[Row], wanted: Wanted) -> Contents:
    """Cells that the file's own format has told apart."""
    cells = (Entry(cell, row.line) for row in rows for cell in row.filled)
    sample = rows[:SAMPLE_ROWS]
    if wanted.format is Format.BOOK:
        return read_book(cell.text for cell in cells)
    if wanted.format is not Format.LIST and (columns := find_columns(sample, wanted)):
        return read_table(rows, columns)
    return Contents(cells, [AS_LIST], doubt=None if wanted.format else table_doubt(sample))


def find_columns(rows: Sequence[Row], wanted: Wanted) -> Columns | None:
    """None if the rows are a list."""
    header = find_header(rows)
    if wanted.column is not None:
        return _chosen_column(rows, wanted.column, header)
    if header:
        return header
    columns = _headerless(rows)
    if wanted.format is Format.TABLE:
        return columns
    body = rows[columns.first_row :]
    if len(body) < 2 or share(len(row.cells) > 1 for row in body) < 0.75:
        return None
    worded = _worded(body)
    if len(worded) < 2:
        return columns
    second = [row.cell(worded[1]) for row in body]
    defined = share(word_count(cell) > 1 for cell in second) > 0.5
    return replace(columns, guessed=True) if defined or columns.category is not None else None


def find_header(rows: Sequence[Row]) -> Columns | None:
    """The columns that one of the first rows names."""
    for index, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        entry, category = _find(ENTRY_HEADING, row), _find(CATEGORY_HEADING, row)
        named = sum(at is not None for at in (entry, category, _find(_OTHER_HEADING, row)))
        # One familiar name alone may be data: "Phrase" is also the commonest category.
        leads = all(len(above.filled) == 1 for above in rows[:index])
        if len(row.filled) == 1:
            set_apart = index == 0 or row.line > rows[index - 1].line + 1
            if leads and set_apart and LONE_HEADING.fullmatch(row.filled[0]):
                alone = share(len(below.filled) > 1 for below in rows[index + 1 :]) < 0.5
                if alone:
                    return Columns(index + 1, len(row.cells) - 1, width=len(row.cells))
        elif (
            entry is not None
            and named > 1
            and (index + 1 < len(rows) or named >= len(row.cells) / 2)
        ):
            return Columns(index + 1, entry, category, len(row.cells))
        elif leads and index + 1 < len(rows):
            if entry is not None and (entry == 0 or row.cells[entry].lower() == "word"):
                return Columns(index + 1, entry)
            if category is not None and row.cells[category].lower() == "category":
                others = [at for at in _worded(rows[index + 1 :]) if at != category]
                if others:
                    return Columns(index + 1, others[0], category, len(row.cells), len(others) > 1)
    return None


def read_table(rows: Iterable[Row], columns: Columns, delimiter: str = "") -> Contents:
    """`delimiter` is given if the rows were typed, and may lack quotes around a phrase."""
    remaining = iter(rows)
    headings = list(islice(remaining, columns.first_row))
    left_out = [(HEADING, ", ".join(row.filled)) for row in headings]
    entry, category = columns.entry, columns.category
    can_rejoin = delimiter and columns.width == 1 + (category is not None)

    def entries() -> Iterator[Entry]:
        for row, following in pairwise(chain(remaining, [None])):
            assert row
            if not following and _TOTAL.fullmatch(row.filled[0]) and _has_number(row):
                left_out.append((Message("a row of totals"), row.filled[0]))
                continue
            # Tables pasted end to end repeat their header.
            if headings and row.cells == headings[-1].cells:
                continue
            if can_rejoin and (extra := len(row.cells) - columns.width) > 0:
                end = entry + extra + 1
                phrase = f"{delimiter} ".join(row.cells[entry:end])
                row = Row(row.line, (*row.cells[:entry], phrase, *row.cells[end:]))
            yield Entry(row.cell(entry), row.line, "" if category is None else row.cell(category))

    if category is None:
        reading = Message("I read it as a table, and took column {entry}.", entry=entry + 1)
    else:
        reading = Message(
            "I read it as a table, and took column {entry}, with categories from column {other}.",
            entry=entry + 1,
            other=category + 1,
        )
    doubt = Message(
        "No header names the column of entries. Choose another with `column`, or take every "
        "cell with `format:list` or every word with `format:book`."
    )
    return Contents(entries(), [reading], left_out, doubt if columns.guessed else None)


def table_doubt(rows: Sequence[Row]) -> Message | None:
    """For rows that were read as a list."""
    if len(rows) > 1 and len(_worded(rows)) > 1:
        return Message("It could be a table. To take one column, use `format:table` or `column`.")
    return None


def _chosen_column(rows: Sequence[Row], column: str, header: Columns | None) -> Columns:
    name = column.strip().casefold()
    for index, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        cells = [cell.casefold() for cell in row.cells]
        if name and name in cells and not name.isdecimal():
            entry, category = cells.index(name), _find(CATEGORY_HEADING, row)
            return Columns(index + 1, entry, None if category == entry else category, len(cells))
    width = max((len(row.cells) for row in rows), default=0)
    places = {letter: at for at, letter in enumerate(ascii_lowercase[:width])}
    places |= {str(at + 1): at for at in range(width)}
    if name not in places:
        raise Unreadable(
            Message(
                "It has no such column. Give a name from its header, or a number up to {most}.",
                most=width,
            )
        )
    if header is None:
        return _headerless(rows, places[name])
    category = None if header.category == places[name] else header.category
    return Columns(header.first_row, places[name], category, header.width)


def _headerless(rows: Sequence[Row], entry: int | None = None) -> Columns:
    """Unless `entry` is given, the first column of words. The next may hold categories."""
    top = rows[: _MOST_TITLE_ROWS + 1]
    first = next((at for at, row in enumerate(top) if len(row.filled) > 1), 0)
    if rows and not _has_number(rows[first]) and share(map(_has_number, rows[first + 1 :])) > 0.9:
        first += 1
    body = rows[first:]
    worded = _worded(body)
    entry = next(iter(worded), 0) if entry is None else entry
    others = [at for at in worded if at != entry]
    if len(others) != 1:
        return Columns(first, entry)
    labels = [row.cell(others[0]).lower() for row in body if row.cell(others[0])]
    short = share(word_count(label) <= _MOST_CATEGORY_WORDS for label in labels) >= 0.75
    repeat = len(set(labels)) <= 0.75 * len(labels)
    phrases = share(word_count(row.cell(entry)) > 1 for row in body) >= 0.5
    if short and (repeat or phrases):
        return Columns(first, entry, others[0], max(entry, others[0]) + 1)
    return Columns(first, entry)


def _worded(rows: Sequence[Row]) -> list[int]:
    """The columns in which most rows have letters."""
    width = sorted(len(row.cells) for row in rows)[len(rows) // 2] if rows else 0
    return [at for at in range(width) if share(word_count(row.cell(at)) for row in rows) > 0.5]


def _find(heading: re.Pattern[str], row: Row) -> int | None:
    return next((at for at, cell in enumerate(row.cells) if heading.fullmatch(cell)), None)


def _has_number(row: Row) -> bool:
    return any(cell[0].isdigit() and not word_count(cell) for cell in row.filled)
