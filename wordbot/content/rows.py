"""Splits text into rows of cells, as a spreadsheet would."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass

DELIMITERS = "\t;|,"
"""The rarest in ordinary text first, which is the one to trust when two fit."""


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """Where the row starts, counting from 1."""
    cells: list[str]
    """Never empty, and the last is never blank."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_rows(lines: list[str], delimiter: str) -> list[Row]:
    """The rows that are not blank."""
    lines = [line.replace("“", '"').replace("”", '"') for line in lines]
    try:
        records = list(_records(lines, delimiter))
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        records = [(number, _cells(line, delimiter)) for number, line in enumerate(lines, 1)]
    rows = []
    for number, record in records:
        cells = [" ".join(cell.split()) for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
    return rows


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    for record in reader:
        yield start, record
        start = reader.line_num + 1


def _cells(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
