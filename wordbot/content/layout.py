"""Works out whether a text is prose, a list or a table, and which part of it holds the words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from wordbot.content.rows import DELIMITERS, Lines, Row, read_rows
from wordbot.content.streams import joined, numbered_lines
from wordbot.i18n import Message

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 2000
_MOST_TITLE_ROWS = 5
_MOST_CATEGORY_WORDS = 4

_LIST_HEADING = re.compile(r"(?i)\W*(words?|word ?list|answers|terms|vocabulary)\W*")
_ENTRY_HEADING = re.compile(
    r"(?i)\W*((word|phrase|puzzle|answer|solution|term|secret)(s|\(s\))?( text)?|text|entry)\W*"
)
_CATEGORY_HEADING = re.compile(r"(?i)\W*(category( name)?|categories|(topic|theme)s?)\W*")
_USUAL_CATEGORY = re.compile(
    r"(?i)(phrase|saying|place|landmark|thing|living thing|animal|food|drink|food (&|and) drink"
    r"|fruit|vegetable|person|people|character|occupation|event|sport|game|movie|film|song|title)s?"
)
_OTHER_HEADING = re.compile(r"(?i)\W*(id|no|rank|count|frequency|definition|meaning|hint|clue)?\W*")
_COMMENT_OR_FENCE = re.compile(r"# \W*\w|```")
_GUTENBERG_MARK = re.compile(r"(?m)^\*\*\* ?(?:START|END) OF TH\w+ PROJECT GUTENBERG.*")


@dataclass(frozen=True)
class Phrase:
    line: int
    text: str
    category: str


@dataclass(frozen=True)
class Contents:
    """Read as it is iterated, which can be done once."""

    texts: Iterable[str]
    """Where the words are: the file without its titles, headers and other columns."""
    phrases: Iterable[Phrase] = ()
    headings: Sequence[str | Message] = ()
    """The titles and headers that were left out."""


@dataclass(frozen=True)
class _Columns:
    first_row: int
    entry: int
    category: int | None = None
    width: int = 0


def find_contents(text: str) -> Contents:
    """A text that is not clearly a table or a list is prose, of which nothing is left out."""
    if len(marks := list(islice(_GUTENBERG_MARK.finditer(text), 3))) == 2:
        story = text[marks[0].end() : marks[1].start()]
        return Contents([story], headings=[Message("Project Gutenberg's notices")])
    declared = re.match(r'(?i)"?sep=([^\w\n"])', text)
    delimiters = declared[1] if declared else DELIMITERS

    def lines() -> Iterator[tuple[int, str]]:
        for number, line in islice(numbered_lines(text), bool(declared), None):
            if line and not line.isspace() and not _COMMENT_OR_FENCE.match(line):
                yield number, line

    sample = {number: line[:_SAMPLE_WIDTH] for number, line in islice(lines(), _SAMPLE_LINES)}
    readings = {delimiter: list(read_rows(sample.items, delimiter)) for delimiter in delimiters}
    delimiter = max(readings, key=lambda delimiter: _fit(readings[delimiter]))
    rows = readings[delimiter]
    if columns := _named_columns(rows) or _unnamed_columns(rows) or _usual_categories(rows):
        return _table(lines, columns, delimiter)
    titles = _list_titles(rows)
    if titles is None:
        return Contents([text])
    start = rows[len(titles)].line
    entries = (line for number, line in lines() if number >= start)
    return Contents(joined(entries), headings=_texts(titles))


def _fit(rows: list[Row]) -> tuple[bool, float]:
    """How well a delimiter explains the text."""
    return _named_columns(rows) is not None, round(_share(len(row.cells) > 1 for row in rows), 1)


def _named_columns(rows: list[Row]) -> _Columns | None:
    """The columns that a header row names."""
    for index, row in enumerate(rows[:-1][: _MOST_TITLE_ROWS + 1]):
        entry, category = _find(_ENTRY_HEADING, row), _find(_CATEGORY_HEADING, row)
        others = [i for i, cell in enumerate(row.cells) if i not in (entry, category) and cell]
        unknown = [i for i in others if not _OTHER_HEADING.fullmatch(row.cells[i])]
        if len(row.filled) < 2 or any(len(above.filled) > 2 for above in rows[:index]):
            continue
        if entry is not None and (category is not None or not unknown):
            return _Columns(index + 1, entry, category, len(row.cells))
        # One familiar name alone may be data: "Phrase" is also the commonest category.
        if any(len(above.filled) > 1 for above in rows[:index]):
            continue
        if entry is not None and (len(unknown) < len(others) or _starts_with_word(row)):
            return _Columns(index + 1, entry)
        if category is not None and unknown and row.cells[category].lower() == "category":
            return _Columns(index + 1, unknown[0], category, len(row.cells))
    return None


def _starts_with_word(row: Row) -> bool:
    return row.filled[0].lower() == "word"


def _find(heading: re.Pattern[str], row: Row) -> int | None:
    return next((i for i, cell in enumerate(row.cells) if heading.fullmatch(cell)), None)


def _unnamed_columns(rows: list[Row]) -> _Columns | None:
    """The columns of a table with no header, known by what is in them."""
    first = len(list(takewhile(lambda row: len(row.filled) == 1, rows[:_MOST_TITLE_ROWS])))
    body = [row for row in rows[first:] if len(row.filled) > 1]
    if len(body) < max(first, 1) or len(body) < 0.75 * len(rows[first:]):
        return None
    width = sorted(len(row.cells) for row in body)[(len(body) - 1) // 2]
    columns = {i: [row.cell(i) for row in body] for i in range(width)}
    worded = [i for i, cells in columns.items() if _share(map(_word_count, cells)) > 0.5]
    if len(worded) < 2:
        return None
    left, right = worded[:2]
    for entry, category in [(left, right), (right, left)]:
        phrases, labels = columns[entry], columns[category]
        variety = _variety(labels) / _variety(phrases)
        # Categories repeat. In a table too short for that, only the usual order is believed.
        usual = worded == [entry, category]
        if _are_phrases(phrases):
            likely = variety < 0.85 or (usual and variety <= 1)
        else:
            likely = entry == left and variety <= 0.7
        if likely and _are_categories(labels):
            return _Columns(first, entry, category, width)
    if _variety(columns[left]) < 0.7 * _variety(columns[right]):
        return None  # Speakers' names beside their lines.
    # Above a glossary, a lone word is more likely an entry that lacks its definition.
    first = len(list(takewhile(lambda row: _word_count(row.filled[0]) != 1, rows[:first])))
    headwords = _share(_word_count(cell) == 1 for cell in columns[left]) >= 0.75
    defined = _share(_word_count(cell) > 1 for cell in columns[right]) > 0.5
    # A few sentences in a row may each happen to open with "However," or the like.
    enough = len(body) > (4 if _are_sentences(columns[right]) else 1)
    return _Columns(first, left) if headwords and defined and enough else None


def _usual_categories(rows: list[Row]) -> _Columns | None:
    """A table too short or ragged to know by its shape, but whose categories are the usual ones."""
    pairs = [row for row in rows if len(row.filled) > 1]
    usual = (len(row.filled) == 2 and _USUAL_CATEGORY.fullmatch(row.cell(1)) for row in pairs)
    if len(pairs) >= max(2, len(rows) / 2) and _share(usual) > 0.5:
        return _Columns(first_row=0, entry=0, category=1, width=2)
    return None


def _are_categories(cells: list[str]) -> bool:
    """Short labels, unlike the ends of sentences."""
    short = (0 < _word_count(cell) <= _MOST_CATEGORY_WORDS for cell in cells)
    return _share(short) >= 0.75 and _share(cell.endswith(tuple(".!;:")) for cell in cells) < 0.4


def _are_phrases(cells: list[str]) -> bool:
    return _share(_word_count(cell) > 1 for cell in cells) >= 0.5 and not _are_sentences(cells)


def _are_sentences(cells: list[str]) -> bool:
    return _share(cell.endswith((".", ",")) for cell in cells) > 0.5


def _table(lines: Lines, columns: _Columns, delimiter: str) -> Contents:
    headings = list(islice(read_rows(lines, delimiter), columns.first_row))

    def body() -> Iterator[Row]:
        for row in islice(read_rows(lines, delimiter), columns.first_row, None):
            # Tables pasted end to end repeat their header.
            if headings and row.cells == headings[-1].cells:
                continue
            unquoted = columns.category is not None and len(row.cells) > columns.width == 2
            yield _rejoined(row, columns.entry, delimiter) if unquoted else row

    texts = joined(row.cell(columns.entry) for row in body())
    if (category := columns.category) is None:
        return Contents(texts, headings=_texts(headings))
    phrases = (Phrase(row.line, row.cell(columns.entry), row.cell(category)) for row in body())
    return Contents(texts, phrases, _texts(headings))


def _rejoined(row: Row, entry: int, delimiter: str) -> Row:
    """A row typed without quotes around its phrase, as in `Ready, set, go,Sport`."""
    end = entry + len(row.cells) - 1
    phrase = f"{delimiter} ".join(row.cells[entry:end])
    return Row(row.line, (*row.cells[:entry], phrase, *row.cells[end:]))


def _list_titles(rows: list[Row]) -> list[Row] | None:
    """The title and header rows of a list of words, or None if the rows are no such list."""
    count = 0
    while count < min(_MOST_TITLE_ROWS, len(rows) - 1) and _is_title(*rows[count:]):
        count += 1
    single = [_word_count(cell) <= 1 for row in rows[count:] for cell in row.filled]
    # A title that says "words" or "list" is believed even above entries such as "ice cream".
    if re.search(r"(?i)\b(words?|(word)?list)\b", " ".join(_texts(rows[:count]))):
        return rows[:count] if _share(single) > 0.5 else None
    return rows[:count] if _share(single) > 0.9 and len(single) > 1 else None


def _is_title(row: Row, *below: Row) -> bool:
    """Whether a row stands out from the list below it."""
    text = " ".join(row.filled)
    if len(row.filled) > 1:
        if not _has_number(row) and _share(map(_has_number, below)) > 0.9:
            return True
        one_column = _share(len(other.filled) == 1 for other in below) > 0.9
        return one_column and any(_word_count(cell) > 1 for cell in row.filled)
    if _word_count(text) != 1 or text.endswith(":") or _LIST_HEADING.fullmatch(text):
        return True
    underlined = re.fullmatch("[-=]{3,}", below[0].filled[0]) is not None
    set_apart = len(below) > 1 and below[0].line - row.line > 1 == below[1].line - below[0].line
    return underlined or (set_apart and text[0].isupper() and "".join(_texts(below)).islower())


def _has_number(row: Row) -> bool:
    return any(cell[0].isdigit() and not _word_count(cell) for cell in row.filled)


def _texts(rows: Iterable[Row]) -> list[str]:
    return [", ".join(row.filled) for row in rows]


def _word_count(cell: str) -> int:
    """Numbers and bullets do not count."""
    return sum(any(map(str.isalpha, piece)) for piece in cell.split())


def _variety(cells: list[str]) -> int:
    return len({cell.lower() for cell in cells})


def _share(tests: Iterable[object]) -> float:
    results = [bool(test) for test in tests]
    return sum(results) / len(results) if results else 0.0
