"""Plain text, which can be read as a list, as a table or as a book."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from wordbot.content.cells import cleaned, share, word_count
from wordbot.content.columns import TOP_ROWS, find_heading
from wordbot.content.errors import Unreadable
from wordbot.content.sheets import SAMPLE_ROWS, Format, ReadOptions, Row, Sheet, make_rows
from wordbot.content.streams import numbered_lines
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS
from wordbot.i18n import Message

LONGEST_ROW = 500_000
"""In characters. A row's cells are all in memory at once."""

_BOARD_TILES = BOARD_COLUMNS * BOARD_ROWS
_TABLES = {
    "\t": Message("A table with tabs or dashes"),
    ";": Message("A table with semicolons"),
    "|": Message("A table with bars"),
    ",": Message("A table with commas"),
}
"""By separator, the rarest in ordinary text first."""
_PROSE = Message("Its lines may be phrases to keep whole, or prose.")
_BY_FORMAT = Message("Use `format:list` or `format:book`.")
_FEW_COMMAS = Message("Few lines have commas, so I kept each of those whole, as one phrase.")

_NO_CONTENT = re.compile(r'[\s\ufeff]*(?:"?#(?![\t;|,]|"|$)|```|[\s;|,]*$)')
_EXCEL_SEPARATOR = re.compile(r'(?i)"?sep=([^\w\n"])')
_NUMBERS = re.compile(r"^\s*\d+[.):]? +"), re.compile(r"(?<=[^\s,;|:]):? +\d[\d.,]*\s*$")
_GLOSS = re.compile(r'^([^\t;|,:"]{1,40}?)(?:: |:(?=\w)| [-–] | ?(?:[—=→]|->) ?)(?=.*\w)')
_CARDS_ON_ONE_LINE = re.compile(r"(?:[^\n;,\t]+[,\t][^\n;]+;){2}.*+\s*")
"""Quizlet can put a semicolon between rows."""
_WRAPPED = re.compile(r'[^\t;|"]+, [^\t;|",]+,\s*')
"""The first line of a typed list that carries on below. A spreadsheet leaves no spaces."""
_TYPED_QUOTES = re.compile(r'(?<![^\t;|,]) *["“]([^"“”]*)["”] *(?![^\t;|,])')
_SECTION = re.compile(r"[^:]{1,200}:\s*")
_LEADING_HEADING = re.compile(r"^([^,:]{1,40}:) (?=.*,)")
_HAS_COLUMNS = re.compile(r"[\t|]|[^\d\s][,;]\"?\w")
_CELL = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|,]+)')
_CELL_WITH_COMMAS = re.compile(r' *["“]([^"“”]*)["”] *(?![^\t;|,])|([^\t;|]+)')

Lines = Callable[[], Iterable[tuple[int, str]]]
"""Gives lines with their numbers, from the start each time."""


def content_lines(text: str, skip: int = 0) -> Lines:
    """Those that are not blank, comments or Markdown's fences."""
    return lambda: (
        (number, line)
        for number, line in islice(numbered_lines(text), skip, None)
        if line.isalpha() or not _NO_CONTENT.match(line)
    )


def read_plain(text: str, name: str, options: ReadOptions) -> list[Sheet]:
    if len(text) < LONGEST_ROW and _CARDS_ON_ONE_LINE.fullmatch(text):
        text = text.replace(";", "\n")
    excel = _EXCEL_SEPARATOR.match(text)
    lines = content_lines(text, skip=bool(excel))
    if next(iter(lines()), None) is None:
        comments = [(Message("a comment"), Message("every line"))]
        return [Sheet("", tuple, left_out=lambda: comments)] if "#" in text else []
    return read_lines(lines, options, excel[1] if excel else "")


def read_lines(
    lines: Lines, options: ReadOptions, separator: str = "", *, can_be_book: bool = True
) -> list[Sheet]:
    """Every way to read them, the likeliest first."""
    book = Sheet("", lambda: (Row(number, (line,)) for number, line in lines())).as_book()
    listed = edited(lines, cleaned)
    for number in _NUMBERS:
        listed = _where_usual(listed, number, "", 0.75)
    tabled = _where_usual(listed, _GLOSS, r"\1\t", 0.5)
    sample = {n: line for n, line in sample_of(tabled).items() if not _SECTION.fullmatch(line)}
    texts = list(sample.values())
    rows = list(make_rows((n, _cells(line, _CELL)) for n, line in sample.items()))
    divided = [sample[row.line] for row in rows if row.cells[1:] or sample[row.line][0] in ",;"]
    commas = share("," in line for line in texts)

    whole = Sheet(Message("One entry a line"), partial(_list_rows, listed, _CELL_WITH_COMMAS))
    headed = edited(listed, partial(_LEADING_HEADING.sub, r"\1\t"))
    split = Sheet(Message("A list with commas between"), partial(_list_rows, headed, _CELL))
    tables = {
        each: Sheet(name, partial(read_rows, tabled if each == "\t" else listed, each))
        for each, name in ({separator: Message("A table")} | _TABLES).items()
        if each and any(each in line for line in texts)
    }
    # A spreadsheet pads its short rows, and would have put quotes around a comma.
    if "," in tables and not any(line.rstrip().endswith(",") for line in texts):
        tables[","] = replace(tables[","], is_typed=True)
    first = split if commas >= 0.5 else replace(whole, notes=[_FEW_COMMAS]) if commas else whole

    heading = find_heading(rows)
    header = sample[rows[heading].line] if heading is not None and rows[heading].cells[1:] else ""
    is_free = can_be_book and not (options.format or options.column or heading is not None)
    prose = is_free and _is_prose(texts, options)
    is_divided = len(divided) > 1 and (commas >= 0.5 or set(tables) != {","})
    is_divided = is_divided and not _WRAPPED.fullmatch(texts[0])
    is_table = header or is_divided or options.format is Format.TABLE or options.column
    if options.format is Format.BOOK or (prose and options.words_only):
        first = book
    elif prose:
        fits = len(texts) > 1 and share(len(line) <= _BOARD_TILES for line in texts) >= 0.9
        first = replace(whole, doubt=(_PROSE, _BY_FORMAT)) if fits else book
    elif separator in tables and options.format is not Format.LIST:
        first = tables[separator]
    elif divided and is_table and options.format is not Format.LIST:
        sniffer = csv.Sniffer()
        sniffer.preferred = list(tables)
        # These are the least likely to have punctuation of their own.
        row = header or min(divided[: 2 * TOP_ROWS], key=len)
        first = tables[sniffer.sniff(row, "".join(tables)).delimiter]
    others = [*(tables.values() if texts[1:] else ()), whole, *([split] if commas else []), book]
    return [first, *(sheet for sheet in others if sheet.name != first.name)]


def sample_of(lines: Lines) -> dict[int, str]:
    return {number: line[:2000] for number, line in islice(lines(), SAMPLE_ROWS)}


def edited(lines: Lines, edit: Callable[[str], str]) -> Lines:
    # Editing a line of megabytes would take many times its size.
    return lambda: ((n, line if len(line) > LONGEST_ROW else edit(line)) for n, line in lines())


def _where_usual(lines: Lines, pattern: re.Pattern[str], replacement: str, least: float) -> Lines:
    """What most lines have is layout. In only a few, it is part of an entry, as in `Catch 22`."""
    found = [pattern.search(line) for line in sample_of(lines).values()]
    if len(found) < 2 or share(found) < least:
        return lines
    return edited(lines, lambda line: pattern.sub(replacement, line, count=1))


def _is_prose(lines: list[str], options: ReadOptions) -> bool:
    def is_prose(line: str) -> bool:
        ends = line.rstrip("\"'”’ ").endswith(".") and word_count(line) > 2 and not options.pasted
        runs_on = len(line) > _BOARD_TILES and word_count(line) >= 4 * len(_CELL.findall(line))
        return (ends or runs_on) and not _HAS_COLUMNS.search(line)

    if len(lines) == 1 and len(_CELL.findall(line := lines[0].strip())) == 1:
        is_entry = re.fullmatch(r"[^\W\d_]+(?:['’-][^\W\d_]+){0,9}", line)
        return len(line) > _BOARD_TILES if options.pasted else not is_entry
    return 2 * len("".join(filter(is_prose, lines))) > len("".join(lines))


def _cells(line: str, cell: re.Pattern[str]) -> Iterator[str]:
    return (each[1] or each[2] or "" for each in cell.finditer(line))


def _list_rows(lines: Lines, cell: re.Pattern[str]) -> Iterator[Row]:
    """A row for each entry, since one line may have millions."""
    for number, line in lines():
        if line.isalpha() or _SECTION.fullmatch(line):
            yield Row(number, (line.strip(),))
        else:
            yield from make_rows((number, [text]) for text in _cells(line, cell))


def read_rows(lines: Lines, separator: str) -> Iterator[Row]:
    start = length = 0

    def ended() -> Iterator[str]:
        nonlocal start, length
        for number, text in lines():
            start, length = start or number, length + len(text)
            if length > LONGEST_ROW:
                raise csv.Error
            is_exact = '" ' not in text and ('"' in text or "“" not in text)
            yield (text if is_exact else _TYPED_QUOTES.sub(r'"\1"', text)) + "\n"

    try:
        for record in csv.reader(ended(), delimiter=separator, skipinitialspace=True, strict=True):
            yield from make_rows([(start, record)])
            start = length = 0
    except csv.Error:
        raise Unreadable(
            "It looks like a table, but line {number} is too long or has a stray quote. "
            "Mend that line, or take every cell with `format:list`.",
            number=str(start),
        ) from None
