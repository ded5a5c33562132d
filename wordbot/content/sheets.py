"""The one shape that every file is read into, and how entries are taken from it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, islice, pairwise
from statistics import multimode
from typing import NamedTuple

from wordbot.content.cells import TOTAL, is_bare, is_number, most, role, without_html
from wordbot.content.skipped import Example, Rejects
from wordbot.content.streams import blocks
from wordbot.engine.words.spelling import fold_case, tokens
from wordbot.i18n import N_, Message

HEADING = Message("a title or header")
EVERY_CELL = -1
NO_CATEGORY = -1
BY_HEADING = -2
"""In place of a column of categories: an entry's category is the heading above it."""
SAMPLE_ROWS = 300

Doubt = tuple[Message, Message]
"""Why a choice is needed, and the option that makes it."""

_TOO_WIDE = Message("a row with too many cells: put quotes around a phrase with commas")


class Format(StrEnum):
    LIST = N_("list")
    TABLE = N_("table")
    BOOK = N_("book")


@dataclass(frozen=True)
class ReadOptions:
    """What the uploader said about the file, which overrules what it looks like."""

    format: Format | None = None
    column: str | None = None
    pasted: bool = False
    words_only: bool = False

    @property
    def is_told(self) -> bool:
        return self.format is not None or self.column is not None


class Row(NamedTuple):
    line: int
    """Where it starts, counting from 1, or 0 where the file has no lines to point to."""
    cells: tuple[str, ...]
    """The last is never blank."""

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_section_heading(self) -> bool:
        return self.cells[-1].endswith(":") and not any(self.cells[:-1])


class Entry(NamedTuple):
    """One word or one phrase, as it was written."""

    text: str
    line: int = 0
    category: str = ""


class Choice(NamedTuple):
    """What to take from a sheet. Rows and columns count from 0."""

    words: int = EVERY_CELL
    category: int = NO_CATEGORY
    has_heading: bool = False
    start: int = 0
    """The row with which the table starts, below any titles."""


@dataclass(frozen=True)
class Sheet:
    """A workbook's sheet, a JSON file's records, or text that is divided in one way."""

    name: Example
    rows: Callable[[], Iterable[Row]]
    """From the start each time. Raises `Unreadable`."""
    notes: Sequence[Message] = ()
    """Sentences for the uploader, such as what format it is."""
    declared: Choice | None = None
    """What the format itself says is to be taken."""
    has_keys: bool = False
    """Its first row is certainly a heading."""
    is_book: bool = False
    doubt: Doubt | None = None
    is_typed: bool = False
    """Its cells were divided at commas, which may belong to a phrase."""
    left_out: Callable[[], Iterable[tuple[Message, Example]]] = tuple
    """Parts of the file that it lacks, each after the reason."""

    def top(self, count: int = SAMPLE_ROWS) -> list[Row]:
        """The first rows, cut to a size that is cheap to look through."""
        rows = islice(self.rows(), count)
        return [Row(line, tuple(cell[:200] for cell in cells[:50])) for line, cells in rows]

    def as_book(self) -> "Sheet":
        def words() -> Iterator[Row]:
            cells = (cell for row in islice(self.rows(), self.has_keys, None) for cell in row.cells)
            while text := "\n".join(islice(cells, 1000)):  # Many at a time is quicker.
                for block in blocks(text):
                    yield from (Row(0, (word,)) for word in tokens(without_html(block), fold_case))

        name = Message("Every word, as in a book")
        return Sheet(name, words, self.notes, Choice(), is_book=True, left_out=self.left_out)


def make_rows(records: Iterable[tuple[int, Iterable[str]]]) -> Iterator[Row]:
    """Without those that are blank, a rule or a comment. A lone # heads a column of numbers."""
    for line, cells in records:
        kept = list(map(str.strip, cells))
        while kept and not kept[-1].strip("-=:"):
            kept.pop()
        if kept and (kept[0][:1] != "#" or kept[0] == "#"):
            yield Row(line, tuple(kept))


def take(sheet: Sheet, choice: Choice, rejects: Rejects) -> Iterator[Entry]:
    """The chosen entries. Titles and headings go to `rejects`."""
    words, category, has_heading, start = choice
    above = start + has_heading if has_heading or words != EVERY_CELL else 0
    heading = end = Row(0, ())
    takes_lone_cells = words <= 0 and category not in (0, BY_HEADING)
    # A comma with no quotes around it would shift the chosen cells.
    top = sheet.top()[start:] if sheet.is_typed and max(words, category) > 0 else []
    widths = [len(row.cells) for row in (top[:1] if has_heading else top) if row.cells[1:]]
    widest = min(multimode(widths), default=0)
    for index, (row, after) in enumerate(pairwise(chain(sheet.rows(), [end]))):
        is_last = len(after.cells) < 2  # but for any footer
        if takes_lone_cells and index >= above and len(row.cells) == 1 and is_bare(row.cells[0]):
            yield Entry(row.cells[0], row.line)  # Most rows are so, and this is much quicker.
        elif index < above or row.is_section_heading:
            heading = row if index == start and has_heading else heading
            if index or not sheet.has_keys:
                rejects[HEADING].add(", ".join(row.filled))
        elif len(row.cells) > 1 and row.cells == heading.cells:
            continue  # Tables pasted end to end repeat their heading.
        elif words == EVERY_CELL:
            for at, cell in enumerate(row.cells):
                label = heading.cell(at) if category == BY_HEADING else row.cell(category)
                if at != category:
                    yield Entry(cell, row.line, label)
        elif widest and len(row.cells) > widest:
            rejects[_TOO_WIDE].add(", ".join(row.filled))
        elif is_last and most(map(is_number, row.filled[1:])) and role(row.filled[0]) == TOTAL:
            rejects[Message("a row of totals")].add(Message("line {number}", number=str(row.line)))
        else:
            label = heading.cell(words) if category == BY_HEADING else row.cell(category)
            yield Entry(row.cell(words), row.line, label)
