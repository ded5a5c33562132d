"""Splits text into rows of cells, as a spreadsheet would."""

import csv
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

DELIMITERS = "\t;|,"
"""The rarest in ordinary text first, which is the one to trust when two fit."""
LONGEST_ROW = 500_000
"""In characters. A row's cells are all in memory at once."""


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


class RowTooLong(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


Lines = Callable[[], Iterable[tuple[int, str]]]
"""Gives lines with their numbers, from the start each time."""


def read_rows(lines: Lines, delimiter: str) -> Iterator[Row]:
    """The rows that are not blank. Raises `RowTooLong`."""
    try:
        deque(_records(lines, delimiter), maxlen=0)
        records = _records(lines, delimiter)
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        records = ((number, _cells(text, delimiter)) for number, text in _texts(lines))
    for number, record in records:
        cells = list(map(str.strip, record))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, tuple(cells))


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
