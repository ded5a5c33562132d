"""Plain text is a book if it is prose, a table if its lines are divided, and otherwise a list."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from wordbot.content.cells import TOTAL, cleaned, is_bare, most, role, share, word_count
from wordbot.content.columns import WHICH_COLUMN, find_heading
from wordbot.content.errors import Unreadable
from wordbot.content.sheets import SAMPLE_ROWS, Doubt, Format, ReadOptions, Row, Sheet, make_rows
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS
from wordbot.i18n import Message

LONGEST_ROW = 500_000
"""In characters. A row's cells are all in memory at once."""

_BOARD = BOARD_COLUMNS * BOARD_ROWS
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

_LINE = re.compile(r"(?m)^.*")
_NO_CONTENT = re.compile(r'(?i)[\s\ufeff]*(?:"?#(?![\t;|,]|"|$)|"?sep=|```|[\s;|,]*$)')
_EXCEL_SEPARATOR = re.compile(r'(?i)"?sep=([^\w\n"])')
_NUMBERS = re.compile(r"^\s*\d+[.):]? +"), re.compile(r"(?<=[^\s,;|:]):? +\d[\d.,]*\s*$")
_PADDING = re.compile(r"(?<=[^\s.!?,;:|=–—-]) {2,}(?=[^\s,;:|=–—-])")
_GLOSS = re.compile(r'^([^\t;|,:"]{1,40}?)(?:: |:(?=\w)| [-–] | ?(?:[—=→]|->) ?)(?=.*\w)')
_CARDS_ON_ONE_LINE = re.compile(r"(?:[^\n;,\t]+[,\t][^\n;]+;){2}.*+\s*")  # From Quizlet.
_WRAPPED_LIST = re.compile(r'[^\t;|"]+, [^\t;|",]+,\s*')  # A spreadsheet leaves no spaces.
_SECTION = re.compile(r"[^:]{1,200}:\s*")
_LEADING_HEADING = re.compile(r"^([^,:]{1,40}:) (?=.*,)")
_HAS_COLUMNS = re.compile(r"[\t|]|[^\d\s][,;]\"?\w")
_ONE_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+){0,9}")
_QUOTED = r' *["“]([^"“”]*)["”] *(?![^\t;|,])'
_TYPED_QUOTES = re.compile(rf"(?<![^\t;|,]){_QUOTED}")
_CELL = re.compile(rf"{_QUOTED}|([^\t;|,]+)")
_CELL_WITH_COMMAS = re.compile(rf"{_QUOTED}|([^\t;|]+)")

Lines = Callable[[], Iterable[tuple[int, str]]]
"""Gives lines with their numbers, from the start each time."""


def content_lines(text: str) -> Lines:
    """Those that are not blank, comments or Markdown's fences."""
    return lambda: (
        (number, line)
        for number, match in enumerate(_LINE.finditer(text), 1)
        if (line := match[0]).isalpha() or (line and not _NO_CONTENT.match(line))
    )


def read_plain(text: str, name: str, options: ReadOptions) -> list[Sheet]:
    if len(text) < LONGEST_ROW and _CARDS_ON_ONE_LINE.fullmatch(text):
        text = text.replace(";", "\n")
    lines = content_lines(text)
    if not any(lines()):
        comments = [(Message("a comment"), Message("every line"))]
        return [Sheet("", tuple, left_out=lambda: comments)] if "#" in text else []
    if (excel := _EXCEL_SEPARATOR.match(text)) and options.format in (None, Format.TABLE):
        return [Sheet(Message("A table"), partial(read_rows, edited(lines, cleaned), excel[1]))]
    return read_lines(lines, options)


def read_lines(lines: Lines, options: ReadOptions) -> list[Sheet]:
    """Every way to read them, the likeliest first."""
    book = Sheet("", lambda: (Row(number, (line,)) for number, line in lines())).as_book()
    listed = edited(lines, cleaned)
    for number in _NUMBERS:
        listed = _where_usual(listed, number, "", 0.75, count=1)
    listed, doubt = _aligned(listed, options)
    tabled = _where_usual(listed, _GLOSS, r"\1\t", 0.5, count=1)
    sample = [line for line in sample_of(tabled) if line and not _SECTION.fullmatch(line)]
    whole = Sheet(Message("One entry a line"), partial(_list_rows, listed, _CELL_WITH_COMMAS))
    headed = edited(listed, partial(_LEADING_HEADING.sub, r"\1\t"))
    split = Sheet(Message("A list with commas between"), partial(_list_rows, headed, _CELL))
    tables = {
        each: Sheet(name, partial(read_rows, tabled if each == "\t" else listed, each))
        for each, name in _TABLES.items()
        if any(each in line for line in sample)
    }
    # A spreadsheet pads its short rows, and would have put quotes around a comma.
    if "," in tables and not any(line.rstrip().endswith(",") for line in sample):
        tables[","] = replace(tables[","], is_typed=True)
    commas = share("," in line for line in sample)
    heading = find_heading(list(make_rows(enumerate(_cells(line, _CELL) for line in sample))))

    if options.format is Format.BOOK:
        first = book
    elif not (options.is_told or heading) and _is_prose(sample, options):
        is_clear = options.words_only or not sample[1:] or most(len(x) > _BOARD for x in sample)
        first = book if is_clear else replace(whole, doubt=(_PROSE, _BY_FORMAT))
    elif options.format is not Format.LIST and (row := _table_row(sample, heading, options)):
        sniffer = csv.Sniffer()
        sniffer.preferred = list(tables)
        first = tables[sniffer.sniff(row, "".join(tables)).delimiter]
    elif commas >= 0.5:
        first = split
    else:
        first = replace(whole, notes=[_FEW_COMMAS] if commas else [])
    others = [*(tables.values() if sample[1:] else ()), whole, *([split] if commas else []), book]
    first = replace(first, doubt=first.doubt or doubt)
    return [first, *(sheet for sheet in others if sheet.name != first.name)]


def _aligned(lines: Lines, options: ReadOptions) -> tuple[Lines, Doubt | None]:
    """With tabs for the spaces that line up columns. A host's words may stand several to a line."""
    tabbed = _where_usual(lines, _PADDING, "\t", 0.5, count=0)
    if tabbed is lines or options.words_only or most(map(_HAS_COLUMNS.search, sample_of(lines))):
        return lines, None
    if len({line.count("\t") for line in sample_of(tabbed)}) == 1:
        return tabbed, None
    # Spaces cannot show an empty cell, and they also justify prose.
    return (lines, None) if _is_prose(sample_of(lines), options) else (tabbed, WHICH_COLUMN)


def _table_row(lines: list[str], heading: Row | None, options: ReadOptions) -> str | None:
    """If they are a table, the line that is least likely to have punctuation of its own."""
    if heading and heading.cells[1:]:
        return lines[heading.line]
    divided = [line for line in lines if _CELL.findall(line.strip())[1:] or line[:1] in ",;"]
    # Commas on only a few lines belong to phrases.
    has_columns = share("," in line for line in lines) >= 0.5 or re.search("[\t;|]", "".join(lines))
    is_table = len(divided) > 1 and has_columns and not _WRAPPED_LIST.fullmatch(lines[0])
    return min(divided[:20], key=len, default=None) if is_table or options.is_told else None


def sample_of(lines: Lines) -> list[str]:
    return [line[:2000] for _number, line in islice(lines(), SAMPLE_ROWS)]


def edited(lines: Lines, edit: Callable[[str], str]) -> Lines:
    # Editing a line of megabytes would take many times its size.
    return lambda: ((n, line if len(line) > LONGEST_ROW else edit(line)) for n, line in lines())


def _where_usual(lines: Lines, mark: re.Pattern[str], new: str, least: float, count: int) -> Lines:
    """What most lines have is layout. In only a few, it is part of an entry, as in `Catch 22`."""
    found = [mark.search(line) for line in sample_of(lines)]
    if len(found) < 2 or share(found) < least:
        return lines
    return edited(lines, partial(mark.sub, new, count=count))


def _is_prose(lines: list[str], options: ReadOptions) -> bool:
    def is_prose(line: str) -> bool:
        ends = line.rstrip("\"'”’ ").endswith(".") and word_count(line) > 2 and not options.pasted
        runs_on = len(line) > _BOARD and word_count(line) >= 4 * len(_CELL.findall(line))
        return (ends or runs_on) and not _HAS_COLUMNS.search(line)

    if len(lines) == 1 and len(_CELL.findall(line := lines[0].strip())) == 1:
        return len(line) > _BOARD if options.pasted else not _ONE_WORD.fullmatch(line)
    return 2 * len("".join(filter(is_prose, lines))) > len("".join(lines))


def _cells(line: str, cell: re.Pattern[str]) -> Iterator[str]:
    return (each[1] or each[2] or "" for each in cell.finditer(line))


def _list_rows(lines: Lines, cell: re.Pattern[str]) -> Iterator[Row]:
    """A row for each entry, since one line may have millions."""
    for number, line in lines():
        if is_bare(line) or _SECTION.fullmatch(line):
            yield Row(number, (line.strip(),))
        elif line[-1:].isdigit() and role(line) == TOTAL:
            yield Row(number, (line,))  # Apart from its number, `Total,25` would pass for a word.
        else:
            for text in _cells(line, cell):
                if text.isalpha():
                    yield Row(number, (text,))
                else:
                    yield from make_rows([(number, (text,))])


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
