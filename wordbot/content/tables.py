"""Takes a table's entries, once `layout.py` or the uploader has said which column they are in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from string import ascii_lowercase

from wordbot.content.entries import HEADING, Contents, Entry, Unreadable
from wordbot.content.rows import Row
from wordbot.i18n import Message

_TOTAL = re.compile(r"(?i)(grand |sub)?totals?:?")
_GUESSED = Message(
    "If that is wrong, choose another with `column`, or take every cell with `format:list`."
)


@dataclass(frozen=True)
class Columns:
    first_row: int
    entry: int
    category: int | None = None
    width: int = 0
    guessed: bool = False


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
            if not following and _TOTAL.fullmatch(row.filled[0]) and row.has_number:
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
    return Contents(entries(), [reading], left_out, _GUESSED if columns.guessed else None)


def column_number(place: str, header: Row, rows: Sequence[Row]) -> int:
    """Counting from 0, for a number from 1, a heading or a letter."""
    width, place = max((len(row.cells) for row in rows), default=0), place.strip().casefold()
    places = {letter: at for at, letter in enumerate(ascii_lowercase[:width])}
    places |= {name: at for at, name in reversed([*enumerate(header.names)]) if name}
    places |= {str(at + 1): at for at in range(width)}
    if place not in places:
        raise Unreadable(
            Message(
                "It has no such column. Give a name from its header, or a number up to {most}.",
                most=width,
            )
        )
    return places[place]
