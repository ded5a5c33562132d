"""Splits text into rows of cells, as a spreadsheet would."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

DELIMITERS = "\t;|,"
"""The rarest in ordinary text first, which is the one to trust when two fit."""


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


def read_rows(lines: Mapping[int, str], delimiter: str) -> list[Row]:
    """The rows that are not blank, from lines by their numbers."""
    texts = [line.replace("“", '"').replace("”", '"') for line in lines.values()]
    try:
        return _rows(_records(list(lines), texts, delimiter))
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        return _rows(zip(lines, (_cells(text, delimiter) for text in texts), strict=True))


def _rows(records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = []
    for number, record in records:
        cells = list(map(str.strip, record))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
    return rows


def _records(
    numbers: list[int], texts: list[str], delimiter: str
) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{text}\n" for text in texts)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 0
    for record in reader:
        yield numbers[start], record
        start = reader.line_num


def _cells(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
