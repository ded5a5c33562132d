"""Whether plain text is a table, a book or a list. docs/words.md states every rule here."""

import re
from collections.abc import Callable, Iterator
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
from wordbot.content.tables import (
    LONE_HEADING,
    SAMPLE_ROWS,
    find_columns,
    find_header,
    read_table,
    table_doubt,
)
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS
from wordbot.i18n import Message

_SAMPLE_WIDTH = 2000
_CLAUSE_WORDS = 5
_BOARD_TILES = BOARD_COLUMNS * BOARD_ROWS

_LEADING_NUMBER = re.compile(r"^\s*\d+[.):]? +")
_TRAILING_NUMBER = re.compile(r"(?<=[^\s,;|]) +\d[\d.,]*\s*$")
_GLOSS = re.compile(r"^([^\t;|,:]{1,40}?)(?::| [-–—=]) ")
_HAS_COLUMNS = re.compile(r"[\t|]|[^\d\s][,;]\"?\w|^\S+(?::| [-–—=]) ")
_CELL = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|,]+)')
_CELL_WITH_COMMAS = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|]+)')


def read_text(
    lines: Lines, wanted: Wanted, delimiters: str = DELIMITERS, *, can_be_book: bool = True
) -> Contents:
    if wanted.format is Format.BOOK:
        return _book(lines)
    tidy = _edited(lines, cleaned)
    tidy = _where_usual(_where_usual(tidy, _LEADING_NUMBER, ""), _TRAILING_NUMBER, "")
    if wanted.format is Format.LIST:
        return _list(tidy)
    split = _where_usual(tidy, _GLOSS, r"\1\t")
    sample = _sample(split)
    readings = {each: list(read_rows(sample.items, each)) for each in delimiters}
    delimiter = max(readings, key=lambda each: _fit(readings[each]))
    rows = readings[delimiter]
    if not (wanted.format or wanted.column is not None or find_header(rows)):
        if wanted.pasted:
            return _list(tidy)
        texts = [line.strip() for line in _sample(tidy).values()]
        if can_be_book and _is_prose(texts):
            doubt = Message("It could be a list of phrases. To keep them whole, use `format:list`.")
            short = share(len(text) <= _BOARD_TILES for text in texts) > 0.5
            return replace(_book(lines), doubt=doubt if short else None)
        if delimiter == "," and share(text.count(", ") > 1 for text in texts) > 0.5:
            return _doubted(_list(tidy), rows)
    if columns := find_columns(rows, wanted):
        return read_table(read_rows(split, delimiter), columns, delimiter)
    return _doubted(_list(split), rows)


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


def _is_prose(texts: list[str]) -> bool:
    if len(texts) == 1:
        parted = re.search(f"[{DELIMITERS}]", texts[0])
        return _has_clause(texts[0]) if parted else not texts[0].isalpha()
    return 2 * sum(len(text) for text in texts if _is_sentence(text)) > sum(map(len, texts))


def _is_sentence(line: str) -> bool:
    ends = line.rstrip("\"'”’").endswith(".") and word_count(line) > 2
    runs_on = len(line) > _BOARD_TILES and _has_clause(line)
    return (ends or runs_on) and not _HAS_COLUMNS.search(line)


def _has_clause(line: str) -> bool:
    return max(map(word_count, re.split(f"[{DELIMITERS}]", line))) >= _CLAUSE_WORDS


def _book(lines: Lines) -> Contents:
    return read_book(joined(line for _number, line in lines()))


def _list(lines: Lines) -> Contents:
    sample = _sample(lines)
    titles = _titles(sample)
    body = list(sample.values())[len(titles) :]
    cell = _CELL if share("," in line for line in body) >= 0.5 else _CELL_WITH_COMMAS

    def entries() -> Iterator[Entry]:
        for number, line in islice(lines(), len(titles), None):
            if line.isalpha():
                yield Entry(line, number)
            else:
                yield from (Entry(each[1] or each[2] or "", number) for each in cell.finditer(line))

    return Contents(entries(), [AS_LIST], [(HEADING, title) for title in titles])


def _titles(sample: dict[int, str]) -> list[str]:
    """The first line, if it is marked as a title. Having several words is no such mark."""
    if len(sample) < 2:
        return []
    (first, title), (second, below), (third, _line), *_rest = *sample.items(), (0, "")
    rest = "".join(list(sample.values())[1:])
    set_apart = second - first > 1 == third - second and title[:1].isupper() and rest.islower()
    underlined = re.fullmatch(r"[-=]{3,}\s*", below)
    named = title.rstrip().endswith(":") or LONE_HEADING.fullmatch(title)
    return [title] if set_apart or underlined or named else []


def _doubted(contents: Contents, rows: list[Row]) -> Contents:
    rows = rows[len(list(contents.left_out)) :]
    several = [word_count(cell) > 1 for row in rows for cell in row.filled]
    doubt = table_doubt(rows)
    if len(several) > 1 and all(several):
        doubt = doubt or Message("To take its separate words instead, use `format:book`.")
    elif len(several) > 1 and several[0] and not any(several[1:]):
        doubt = doubt or Message("If its first line is a title, put `#` before it.")
    return replace(contents, doubt=doubt)
