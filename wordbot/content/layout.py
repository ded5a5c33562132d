"""Whether a file is a table, a book or a list. docs/hosts/word-files.md gives these rules."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from statistics import median_low

from wordbot.content.entries import (
    AS_LIST,
    HEADING,
    Contents,
    Entry,
    Format,
    ReadOptions,
    Unreadable,
    cleaned,
    read_book,
    share,
    word_count,
)
from wordbot.content.rows import DELIMITERS, Lines, Row, edited, read_rows
from wordbot.content.streams import joined
from wordbot.content.tables import Columns, column_number, read_table
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS
from wordbot.i18n import Message

SAMPLE_ROWS = 300
_SAMPLE_WIDTH = 2000
_TOP_ROWS = 6
_USUAL = 0.75
_BOARD_TILES = BOARD_COLUMNS * BOARD_ROWS

ENTRY_HEADING = re.compile(
    r"(?i)\W*((word|phrase|puzzle|answer|solution|term|secret)s?( text)?|text|entry|entries)\W*"
)
CATEGORY_HEADING = re.compile(r"(?i)\W*(category( name)?|categories|(topic|theme)s?)\W*")
_OTHER_HEADING = re.compile(r"(?i)\W*(id|no|rank|count|frequency|definition|meaning|hint|clue)\W*")
_LONE_HEADING = re.compile(r"(?i)\W*(words?|phrases?|word ?list|answers|terms|vocabulary)\W*")

_NUMBERS = re.compile(r"^\s*\d+[.):]? +"), re.compile(r"(?<=[^\s,;|]) +\d[\d.,]*\s*$")
_GLOSS = re.compile(r"^([^\t;|,:]{1,40}?)(?::| [-–—=]) ")
_HAS_COLUMNS = re.compile(r"[\t|]|[^\d\s][,;]\"?\w")
_QUOTED = re.compile(r'"[^"]*"')
_MARKED_TITLE = re.compile(r".*(?::\s*\n|\n[-=]{3,}\s*\n)")
_CELL = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|,]+)')
_CELL_WITH_COMMAS = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|]+)')


def read_text(
    lines: Lines, options: ReadOptions, delimiters: str = DELIMITERS, *, can_be_book: bool = True
) -> Contents:
    book = read_book(joined(line for _number, line in lines()))
    if options.format is Format.BOOK:
        return book
    tidy = edited(lines, cleaned)
    if not options.pasted and options.format is not Format.LIST:
        tidy = _where_usual(tidy, _GLOSS, r"\1\t")
    for number in _NUMBERS:
        tidy = _where_usual(tidy, number, "")
    sample = _sample(tidy)
    texts = list(sample.values())
    bare = [_QUOTED.sub("", text) for text in texts]
    delimiter = max(delimiters, key=lambda each: min(share(each in text for text in bare), _USUAL))
    rows = list(read_rows(sample.items, delimiter))
    is_settled = options.format or options.column is not None or find_header(rows)
    if can_be_book and not is_settled and _is_book(texts, options):
        doubt = Message("If it is a list of phrases, keep them whole with `format:list`.")
        return book if options.pasted else replace(book, doubt=doubt)
    if columns := _find_columns(rows, options):
        return read_table(read_rows(tidy, delimiter), columns, delimiter)
    return _list(tidy, texts, rows, options)


def read_grid(rows: Sequence[Row], options: ReadOptions) -> Contents:
    """Cells that the file's own format has told apart."""
    cells, sample = (Entry(c, row.line) for row in rows for c in row.filled), rows[:SAMPLE_ROWS]
    if options.format is Format.BOOK:
        return read_book(cell.text for cell in cells)
    if columns := _find_columns(sample, options):
        return read_table(rows, columns)
    return Contents(cells, [AS_LIST], doubt=_doubt(sample, options))


def _sample(lines: Lines) -> dict[int, str]:
    return {number: line[:_SAMPLE_WIDTH] for number, line in islice(lines(), SAMPLE_ROWS)}


def _where_usual(lines: Lines, pattern: re.Pattern[str], replacement: str) -> Lines:
    """What most lines have is layout. In only a few, it is part of an entry, as in `Catch 22`."""
    found = [pattern.search(line) for line in _sample(lines).values()]
    if len(found) < 2 or share(found) < _USUAL:
        return lines
    return edited(lines, lambda line: pattern.sub(replacement, line, count=1))


def _divided(rows: Sequence[Row]) -> float:
    return share(len(row.filled) > 1 for row in rows)


def _is_book(lines: list[str], options: ReadOptions) -> bool:
    def is_prose(line: str) -> bool:
        ends = line.rstrip("\"'”’ ").endswith(".") and word_count(line) > 2
        runs_on = len(line) > _BOARD_TILES and word_count(line) >= 4 * len(_CELL.findall(line))
        return (ends or runs_on) and not _HAS_COLUMNS.search(line)

    if len(lines) == 1 and len(_CELL.findall(lines[0])) == 1:
        return len(lines[0]) > _BOARD_TILES if options.pasted else not lines[0].strip().isalpha()
    return not options.pasted and 2 * len("".join(filter(is_prose, lines))) > len("".join(lines))


def find_header(rows: Sequence[Row]) -> Row | None:
    for index, row in enumerate(rows[:_TOP_ROWS]):
        above, below, opens = rows[index - 1], rows[index + 1 :], not _divided(rows[:index])
        if len(row.filled) == 1:
            set_apart = not index or row.line > above.line + 1 or above.cells[-1].endswith(":")
            familiar = set_apart and row.find(_LONE_HEADING) is not None and _divided(below) < 0.5
        else:
            # One familiar name may be an entry, or a category: "Phrase" is the commonest.
            named = row.find(ENTRY_HEADING) == 0 or "word" in row.names or "category" in row.names
            familiar = named and bool(below)
        if (opens and familiar) or (_names_two(row) and (below or len(row.cells) <= 4)):
            return row
    return None


def _names_two(row: Row) -> bool:
    beside = row.find(CATEGORY_HEADING), row.find(_OTHER_HEADING)
    return row.find(ENTRY_HEADING) is not None and beside != (None, None)


def choose_columns(rows: Sequence[Row], start: int, header: Row, options: ReadOptions) -> Columns:
    """The column that was asked for, or is headed as entries, or else the first of words."""
    body, category = rows[start:], header.find(CATEGORY_HEADING)
    worded = [at for at in _worded(body) if at != category]
    entry = header.find(ENTRY_HEADING)
    if options.column is not None:
        entry = column_number(options.column, header, rows)
    elif entry is None and category is not None and not worded:
        raise Unreadable(Message("It has categories, but no column of words or phrases."))
    elif entry is None:
        entry = next(iter(worded), 0)
    guessed = len(worded) > 1 and not (options.format or options.column or _names_two(header))
    category = None if category == entry else category
    return Columns(start, entry, category, len(header.cells), guessed)


def _find_columns(rows: Sequence[Row], options: ReadOptions) -> Columns | None:
    """None if the rows are a list."""
    if options.format is Format.LIST:
        return None
    name = (options.column or "").strip().casefold()
    asked = (row for row in rows[:_TOP_ROWS] if word_count(name) and name in row.names)
    if not (header := next(asked, None) or find_header(rows)):
        return _headerless(rows, options)
    columns = choose_columns(rows, rows.index(header) + 1, header, options)
    # A form has no options to correct a guess with.
    return None if options.pasted and columns.guessed else columns


def _headerless(rows: Sequence[Row], options: ReadOptions) -> Columns | None:
    """A table only if the columns beside the entries are numbers, categories or definitions."""
    start = next((at for at, row in enumerate(rows[:_TOP_ROWS]) if len(row.filled) > 1), 0)
    if rows and not rows[start].has_number and share(r.has_number for r in rows[start + 1 :]) > 0.9:
        start += 1
    columns, body = choose_columns(rows, start, Row(0, ()), options), rows[start:]
    others = [at for at in _worded(body) if at != columns.entry]
    beside = [row.cell(others[0]).lower() for row in body if others and row.cell(others[0])]
    phrases = share(word_count(row.cell(columns.entry)) > 1 for row in body) >= 0.5
    labels = len(others) == 1 and share(word_count(cell) <= 4 for cell in beside) >= 0.75
    if labels and (phrases or len(set(beside)) <= 0.75 * len(beside)):
        columns = replace(columns, category=others[0], width=_width(body))
    defined = share(word_count(c) > 1 for c in beside) > 0.5 and (len(others) == 1 or not phrases)
    explained = not others or (not options.pasted and (defined or columns.category is not None))
    is_table = len(body) > 1 and _divided(body) >= _USUAL and explained
    return columns if is_table or options.format or options.column else None


def _width(rows: Sequence[Row]) -> int:
    return median_low([len(row.cells) for row in rows if len(row.cells) > 1] or [1])


def _worded(rows: Sequence[Row]) -> list[int]:
    """The columns in which most rows have letters."""
    return [at for at in range(_width(rows)) if share(word_count(r.cell(at)) for r in rows) > 0.5]


def _list(lines: Lines, sample: list[str], rows: Sequence[Row], options: ReadOptions) -> Contents:
    marked = len(sample) > 1 and (
        _MARKED_TITLE.match("\n".join([*sample, ""])) or _LONE_HEADING.fullmatch(sample[0])
    )
    titles = 1 if marked or all(_title_signs(rows)[:2]) else 0
    commas = share("," in line for line in sample[titles:])
    cell = _CELL if commas >= 0.5 else _CELL_WITH_COMMAS
    entries = (
        Entry(each[1] or each[2] or "", number)
        for number, line in islice(lines(), titles, None)
        for each in cell.finditer(line)
    )
    doubt = _doubt(rows[titles:], options)
    if 0 < commas < 0.5:
        doubt = Message("Few lines have commas, so I kept each of those whole, as one phrase.")
    return Contents(entries, [AS_LIST], [(HEADING, title) for title in sample[:titles]], doubt)


def _title_signs(rows: Sequence[Row]) -> tuple[bool, bool, bool]:
    """Whether only the first row has a capital, a blank line after it, and several words."""
    if len(rows) < 3:
        return False, False, False
    first, rest = rows[0].filled[0], [cell for row in rows[1:] for cell in row.filled]
    capital = first[0].isupper() and "".join(rest).islower()
    gap = rows[1].line - rows[0].line > 1 == rows[2].line - rows[1].line
    return capital, gap, word_count(first) > 1 >= max(map(word_count, rest))


def _doubt(rows: Sequence[Row], options: ReadOptions) -> Message | None:
    """Another reading of rows that were taken as a list."""
    if options.format:
        return None
    several = [word_count(cell) > 1 for row in rows for cell in row.filled]
    columns = len(_worded(rows)) if len(rows) > 1 else 1
    if options.pasted and columns == 2:
        return Message("If the second column has categories, start with `phrase,category`.")
    if options.pasted and several == [True]:
        return Message("If those are separate words, put commas between them.")
    if not options.pasted and columns > 1:
        return Message("It could be a table. To take one column, use `format:table` or `column`.")
    if not options.pasted and len(several) > 1 and all(several):
        return Message("To take its separate words instead, use `format:book`.")
    if any(_title_signs(rows)) and len(rows[0].filled) == 1:
        return Message("If its first line is a title, put `#` before it.")
    return None
