"""Whether a file is a table, a book or a list. All guessing is here, and in docs/words.md."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from wordbot.content.entries import (
    AS_LIST,
    HEADING,
    Contents,
    Entry,
    Format,
    Wanted,
    cleaned,
    read_book,
    share,
    word_count,
)
from wordbot.content.rows import DELIMITERS, LONGEST_ROW, Lines, Row, read_rows
from wordbot.content.streams import joined
from wordbot.content.tables import Columns, column_number, read_table
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS
from wordbot.i18n import Message

SAMPLE_ROWS = 300
_SAMPLE_WIDTH = 2000
_TOP_ROWS = 6
_BOARD_TILES = BOARD_COLUMNS * BOARD_ROWS

ENTRY_HEADING = re.compile(
    r"(?i)\W*((word|phrase|puzzle|answer|solution|term|secret)s?( text)?|text|entry|entries)\W*"
)
CATEGORY_HEADING = re.compile(r"(?i)\W*(category( name)?|categories|(topic|theme)s?)\W*")
_OTHER_HEADING = re.compile(r"(?i)\W*(id|no|rank|count|frequency|definition|meaning|hint|clue)\W*")
_LONE_HEADING = re.compile(r"(?i)\W*(words?|phrases?|word ?list|answers|terms|vocabulary)\W*")

_LEADING_NUMBER = re.compile(r"^\s*\d+[.):]? +")
_TRAILING_NUMBER = re.compile(r"(?<=[^\s,;|]) +\d[\d.,]*\s*$")
_GLOSS = re.compile(r"^([^\t;|,:]{1,40}?)(?::| [-–—=]) ")
_HAS_COLUMNS = re.compile(r"[\t|]|[^\d\s][,;]\"?\w|^\S+(?::| [-–—=]) ")
_CELL = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|,]+)')
_CELL_WITH_COMMAS = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|]+)')


def read_text(
    lines: Lines, wanted: Wanted, delimiters: str = DELIMITERS, *, can_be_book: bool = True
) -> Contents:
    book = read_book(joined(line for _number, line in lines()))
    if wanted.format is Format.BOOK:
        return book
    tidy = _edited(lines, cleaned)
    tidy = _where_usual(_where_usual(tidy, _LEADING_NUMBER, ""), _TRAILING_NUMBER, "")
    if wanted.format is Format.LIST:
        return _list(tidy, [], wanted)
    split = tidy if wanted.pasted else _where_usual(tidy, _GLOSS, r"\1\t")
    sample = _sample(split)
    readings = {each: list(read_rows(sample.items, each)) for each in delimiters}
    delimiter = max(readings, key=lambda each: _fit(readings[each]))
    rows = readings[delimiter]
    is_table = wanted.format or wanted.column is not None or find_header(rows)
    if can_be_book and not is_table and _is_book(list(_sample(tidy).values()), wanted):
        doubt = Message("If it is a list of phrases, keep them whole with `format:list`.")
        return book if wanted.pasted else replace(book, doubt=doubt)
    if columns := find_columns(rows, wanted):
        return read_table(read_rows(split, delimiter), columns, delimiter)
    return _list(split, rows, wanted)


def read_grid(rows: Sequence[Row], wanted: Wanted) -> Contents:
    """Cells that the file's own format has told apart."""
    cells, sample = (Entry(c, row.line) for row in rows for c in row.filled), rows[:SAMPLE_ROWS]
    if wanted.format is Format.BOOK:
        return read_book(cell.text for cell in cells)
    if wanted.format is not Format.LIST and (columns := find_columns(sample, wanted)):
        return read_table(rows, columns)
    return Contents(cells, [AS_LIST], doubt=None if wanted.format else _doubt(sample, wanted))


def _sample(lines: Lines) -> dict[int, str]:
    return {number: line[:_SAMPLE_WIDTH] for number, line in islice(lines(), SAMPLE_ROWS)}


def _edited(lines: Lines, edit: Callable[[str], str]) -> Lines:
    # Editing a line of megabytes would take many times its size.
    return lambda: ((n, line if len(line) > LONGEST_ROW else edit(line)) for n, line in lines())


def _where_usual(lines: Lines, pattern: re.Pattern[str], replacement: str) -> Lines:
    """What most lines have is layout. In only a few, it is part of an entry, as in `Catch 22`."""
    if share(map(pattern.search, _sample(lines).values())) < 0.75:
        return lines
    return _edited(lines, lambda line: pattern.sub(replacement, line, count=1))


def _fit(rows: list[Row]) -> tuple[bool, float]:
    """How well a delimiter explains the text."""
    header = find_header(rows)
    named = header is not None and len(rows[header.first_row - 1].cells) > 1
    return named, round(share(len(row.cells) > 1 for row in rows), 1)


def _is_book(lines: list[str], wanted: Wanted) -> bool:
    def is_prose(line: str) -> bool:
        ends = line.rstrip("\"'”’ ").endswith(".") and word_count(line) > 2
        runs_on = len(line) > _BOARD_TILES and word_count(line) >= 4 * len(_CELL.findall(line))
        return (ends or runs_on) and not _HAS_COLUMNS.search(line)

    if len(lines) == 1 and len(_CELL.findall(lines[0])) == 1:
        return len(lines[0]) > _BOARD_TILES if wanted.pasted else not lines[0].strip().isalpha()
    return not wanted.pasted and 2 * len("".join(filter(is_prose, lines))) > len("".join(lines))


def find_header(rows: Sequence[Row]) -> Columns | None:
    for index, row in enumerate(rows[:_TOP_ROWS]):
        entry, category = row.find(ENTRY_HEADING), row.find(CATEGORY_HEADING)
        named = sum(at is not None for at in (entry, category, row.find(_OTHER_HEADING)))
        below, width = rows[index + 1 :], len(row.cells)
        if entry is not None and named > 1 and (below or named >= width / 2):
            return Columns(index + 1, entry, category, width)
        # One familiar name may be an entry, or a category: "Phrase" is the commonest.
        if any(len(above.filled) > 1 for above in rows[:index]):
            continue
        others = [at for at in _worded(below) if at != category]
        if len(row.filled) == 1:
            set_apart = index == 0 or row.line > rows[index - 1].line + 1
            alone = share(len(each.filled) > 1 for each in below) < 0.5
            if set_apart and alone and _LONE_HEADING.fullmatch(row.filled[0]):
                return Columns(index + 1, width - 1, width=width)
        elif below and entry is not None and (entry == 0 or row.cells[entry].lower() == "word"):
            return Columns(index + 1, entry, guessed=len(others) > 1)
        elif others and category is not None and row.cells[category].lower() == "category":
            return Columns(index + 1, others[0], category, width, guessed=len(others) > 1)
    return None


def find_columns(rows: Sequence[Row], wanted: Wanted) -> Columns | None:
    """None if the rows are a list."""
    header = find_header(rows)
    if wanted.column is not None:
        return _chosen_column(rows, wanted.column.strip().casefold(), header)
    columns = header or _headerless(rows, told=wanted.format is Format.TABLE)
    # A form has no options to correct a guess with.
    return None if wanted.pasted and columns and columns.guessed else columns


def _chosen_column(rows: Sequence[Row], name: str, header: Columns | None) -> Columns | None:
    for index, row in enumerate(rows[:_TOP_ROWS]):
        if name and not name.isdecimal() and name in (cells := [c.casefold() for c in row.cells]):
            entry = cells.index(name)
            header = Columns(index + 1, entry, row.find(CATEGORY_HEADING), len(cells))
            break
    else:
        entry = column_number(name, max((len(row.cells) for row in rows), default=0))
    if header is None:
        return _headerless(rows, entry, told=True)
    category = None if header.category == entry else header.category
    return Columns(header.first_row, entry, category, header.width)


def _headerless(rows: Sequence[Row], entry: int | None = None, *, told: bool) -> Columns | None:
    """Unless `entry` is given, the first column of words. `told` that it is a table."""
    first = next((at for at, row in enumerate(rows[:_TOP_ROWS]) if len(row.filled) > 1), 0)
    if rows and not rows[first].has_number and share(r.has_number for r in rows[first + 1 :]) > 0.9:
        first += 1
    body = rows[first:]
    worded = _worded(body)
    entry = next(iter(worded), 0) if entry is None else entry
    others = [at for at in worded if at != entry]
    beside = [row.cell(others[0]).lower() for row in body if others and row.cell(others[0])]
    phrases = share(word_count(row.cell(entry)) > 1 for row in body) >= 0.5
    labels = len(others) == 1 and share(word_count(cell) <= 4 for cell in beside) >= 0.75
    columns = Columns(first, entry, guessed=bool(others) and not told)
    if labels and (phrases or len(set(beside)) <= 0.75 * len(beside)):
        columns = replace(columns, category=others[0], width=max(entry, others[0]) + 1)
    defined = share(word_count(c) > 1 for c in beside) > 0.5 and (len(others) == 1 or not phrases)
    regular = len(body) > 1 and share(len(row.cells) > 1 for row in body) >= 0.75
    explained = not others or defined or columns.category is not None
    return columns if told or (regular and explained) else None


def _worded(rows: Sequence[Row]) -> list[int]:
    """The columns in which most rows have letters."""
    width = sorted(len(row.cells) for row in rows)[len(rows) // 2] if rows else 0
    return [at for at in range(width) if share(word_count(row.cell(at)) for row in rows) > 0.5]


def _list(lines: Lines, rows: Sequence[Row], wanted: Wanted) -> Contents:
    sample = _sample(lines)
    titles = [*sample.values()][:1] if _has_title(sample) else []
    commas = share("," in line for line in [*sample.values()][len(titles) :])
    cell = _CELL if commas >= 0.5 else _CELL_WITH_COMMAS

    def entries() -> Iterator[Entry]:
        for number, line in islice(lines(), len(titles), None):
            if line.isalpha():
                yield Entry(line, number)
            else:
                yield from (Entry(each[1] or each[2] or "", number) for each in cell.finditer(line))

    doubt = _doubt(rows[len(titles) :], wanted)
    if 0 < commas < 0.5:
        doubt = Message("Few lines have commas, so I kept each of those whole, as one phrase.")
    return Contents(entries(), [AS_LIST], [(HEADING, title) for title in titles], doubt)


def _has_title(sample: dict[int, str]) -> bool:
    """Only if the first line is marked as one. Having several words is no such mark."""
    if len(sample) < 2:
        return False
    (first, title), (second, below), (third, _line), *_rest = *sample.items(), (0, "")
    stands_out = title[:1].isupper() and "".join([*sample.values()][1:]).islower()
    marked = title.rstrip().endswith(":") or re.fullmatch(r"[-=]{3,}\s*", below)
    set_apart = second - first > 1 == third - second
    return bool(marked or _LONE_HEADING.fullmatch(title) or (stands_out and set_apart))


def _doubt(rows: Sequence[Row], wanted: Wanted) -> Message | None:
    """Another reading of rows that were taken as a list."""
    cells = [cell for row in rows for cell in row.filled]
    several = [word_count(cell) > 1 for cell in cells]
    columns = len(_worded(rows)) if len(rows) > 1 else 1
    if wanted.pasted and columns == 2:
        return Message("If the second column has categories, start with `phrase,category`.")
    if wanted.pasted and several == [True]:
        return Message("If those are separate words, put commas between them.")
    if not wanted.pasted and columns > 1:
        return Message("It could be a table. To take one column, use `format:table` or `column`.")
    if not wanted.pasted and len(cells) > 1 and all(several):
        return Message("To take its separate words instead, use `format:book`.")
    if len(rows) > 2 and len(rows[0].filled) == 1:
        unlike = cells[0][0].isupper() and "".join(cells[1:]).islower()
        set_apart = rows[1].line - rows[0].line > 1 == rows[2].line - rows[1].line
        if unlike or set_apart or (several[0] and not any(several[1:])):
            return Message("If its first line is a title, put `#` before it.")
    return None
