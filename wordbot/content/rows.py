"""Splits text into rows of cells, as a spreadsheet would."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from wordbot.content.entries import word_count
from wordbot.content.streams import numbered_lines

DELIMITERS = "\t;|,"
"""The rarest in ordinary text first, which is the one to trust when two fit."""
LONGEST_ROW = 500_000
"""In characters. A row's cells are all in memory at once."""

# A lone # before a delimiter heads a column of numbers.
_COMMENT = r"#(?![\t;|,]|$)"
_COMMENT_CELL = re.compile(_COMMENT)
_NO_CONTENT = re.compile(rf'[\s\ufeff]*(?:"?{_COMMENT}|```|$)')


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """Where the row starts, counting from 1."""
    cells: tuple[str, ...]
    """Never empty, and the last is never blank."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def names(self) -> list[str]:
        """The cells as headings, whose case does not matter."""
        return [cell.casefold() for cell in self.cells]

    @property
    def has_number(self) -> bool:
        return any(cell[0].isdigit() and not word_count(cell) for cell in self.filled)

    def find(self, pattern: re.Pattern[str]) -> int | None:
        """The first column whose whole cell matches."""
        return next((at for at, cell in enumerate(self.cells) if pattern.fullmatch(cell)), None)


class RowTooLong(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


Lines = Callable[[], Iterable[tuple[int, str]]]
"""Gives lines with their numbers, from the start each time."""


def content_lines(text: str, skip: int = 0) -> Lines:
    """Those that are not blank, comments or Markdown's fences."""
    return lambda: (
        (number, line)
        for number, line in islice(numbered_lines(text), skip, None)
        if line.isalpha() or not _NO_CONTENT.match(line)
    )


def edited(lines: Lines, edit: Callable[[str], str]) -> Lines:
    # Editing a line of megabytes would take many times its size.
    return lambda: ((n, line if len(line) > LONGEST_ROW else edit(line)) for n, line in lines())


def make_row(line: int, cells: Iterable[str]) -> Row | None:
    """None for a row that is blank, a rule or a comment."""
    kept = list(map(str.strip, cells))
    while kept and not kept[-1].strip("-=:"):
        kept.pop()
    return Row(line, tuple(kept)) if kept and not _COMMENT_CELL.match(kept[0]) else None


def read_rows(lines: Lines, delimiter: str) -> Iterator[Row]:
    """The rows that are not blank. Raises `RowTooLong`."""
    try:
        deque(_records(lines, delimiter), maxlen=0)
        records = _records(lines, delimiter)
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        records = ((number, _cells(text, delimiter)) for number, text in _texts(lines))
    for number, record in records:
        if row := make_row(number, record):
            yield row


def _texts(lines: Lines) -> Iterator[tuple[int, str]]:
    for number, line in lines():
        if len(line) > LONGEST_ROW:
            raise RowTooLong(number)
        yield number, line.replace("“", '"').replace("”", '"')


def _records(lines: Lines, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    start = length = 0

    def ended() -> Iterator[str]:
        nonlocal start, length
        for number, text in _texts(lines):
            start, length = start or number, length + len(text)
            if length > LONGEST_ROW:
                raise csv.Error
            yield f"{text}\n"

    for record in csv.reader(ended(), delimiter=delimiter, skipinitialspace=True, strict=True):
        yield start, record
        start = length = 0


def _cells(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
