"""Proposes what to take from a sheet, and says when only the uploader can know."""

import re
from collections.abc import Sequence
from statistics import mode
from string import ascii_lowercase

from wordbot.content.cells import OF_A_LIST, OF_ENTRIES, is_number, role, share, word_count
from wordbot.content.errors import Unreadable
from wordbot.content.sheets import NO_CATEGORY, Choice, Doubt, Format, ReadOptions, Row, Sheet
from wordbot.i18n import N_, Message

TOP_ROWS = 10
_UNDIVIDED = re.compile(r"[\t;|]|\w,\w")
_YEAR = re.compile(r"(19|20)\d\d")
_WORDLIKE = re.compile(r"(?s)(?!(true|false)$|.*(\d|[_/@]\w|\w\.\w)).*[^\W\d_]")
BY_COLUMN = Message("Name the words' column with `column`, or take every cell with `format:list`.")
_COLUMNS = Message("It isn't clear which column has the words."), BY_COLUMN
_BY_HEADING = Message("If it is, give that heading as `column`. If not, use `format:table`.")
_FIRST_ROW = Message("Its first row may be a heading."), _BY_HEADING


def propose(sheet: Sheet, options: ReadOptions) -> tuple[Choice, Doubt | None]:
    """The likeliest choice, with a doubt unless it is clear or the options settle it."""
    if sheet.is_book or not (rows := sheet.top()):
        return Choice(), None
    asked = (options.column or "").strip().casefold()
    named = (at for at, row in enumerate(rows[:TOP_ROWS]) if asked in _columns_named(row))
    heading = 0 if sheet.has_keys else next(named, find_heading(rows))
    choice, doubt = sheet.declared, None
    if choice is None:
        choice, doubt = _judge(rows, heading, options, sheet.is_typed)
    if options.column is not None:
        words = _column_number(asked, rows, choice)
        category = NO_CATEGORY if choice.category == words else choice.category
        return choice._replace(words=words, category=category), None
    if options.format is Format.LIST and (choice.words >= 0 or sheet.has_keys):
        return Choice(has_heading=sheet.has_keys), None
    return choice, None if options.format else sheet.doubt or doubt


def find_heading(rows: Sequence[Row]) -> int | None:
    """The row that is known by its names to be a heading."""
    for at, row in enumerate(rows[:TOP_ROWS]):
        roles, below = list(map(role, row.cells)), rows[at + 1 :]
        known = [each for each in roles if each]
        is_widest_yet = all(len(above.filled) < len(row.filled) for above in rows[:at])
        is_list = share(len(each.filled) > 1 for each in below) < 0.5
        if len(row.filled) == 1:
            gap = at == 1 and below and row.line - rows[0].line > below[0].line - row.line
            is_apart = not row.is_section_heading and (
                gap or all(above.is_section_heading for above in rows[:at])
            )
            found = roles[-1] in OF_A_LIST and is_list and is_apart
        elif is_list and at:
            found = False
        elif known == ["phrases"]:  # "Phrase" is also the commonest category, beside longer cells.
            sizes = [sum(word_count(r.cell(n)) for r in rows) for n in range(len(roles))]
            found = is_widest_yet and not is_list and sizes[roles.index("phrases")] == max(sizes)
        elif set(known) & set(OF_ENTRIES) and set(known) - set(OF_ENTRIES):
            found = bool(below) or len(roles) <= 4
        else:
            found = bool(known) and is_widest_yet and not is_list
        if found:
            return at
    return None


def _judge(
    rows: list[Row], heading: int | None, how: ReadOptions, is_typed: bool
) -> tuple[Choice, Doubt | None]:
    """`heading` is the row that is known to be one."""
    is_told = how.format or how.column is not None
    below = [row for row in rows[heading or 0 :] if not row.is_section_heading]
    widths = [len(row.filled) for row in below]
    if heading is not None and widths[:1] == [1]:
        return Choice(has_heading=True, start=heading), None
    if max(widths, default=1) == 1 or (len(rows) == 1 and heading is None and not is_told):
        if len(rows) > 1 and len({len(row.cells) for row in below}) > 1 and not is_told:
            return Choice(mode(len(row.cells) for row in below) - 1), _COLUMNS  # An outline.
        title = None if is_told else _title(rows, how)
        choice = Choice(has_heading=title is not None, start=title or 0)
        return choice, _FIRST_ROW if choice.has_heading else None
    usual = mode(width for width in widths if width > 1)
    start = next(at for at, row in enumerate(rows) if len(row.filled) >= usual)
    first, *body = rows[start if heading is None else heading :]
    body = [row for row in body if not row.is_section_heading]
    if heading is not None:
        words, category, is_clear = _columns(body, list(map(role, first.cells)), how)
        return Choice(words, category, True, heading), None if is_clear else _COLUMNS

    beside = [(first.cell(at), [r.cell(at) for r in body]) for at in range(len(first.cells))]
    numbers = [name for name, cells in beside if share(map(is_number, filter(None, cells))) > 0.9]
    has_heading = any(map(word_count, numbers)) and not any(map(is_number, first.cells))
    words, category, is_clear = _columns(body if has_heading else [first, *body], [], how)
    choice = Choice(words, category, has_heading, start)
    is_regular = share(len(row.filled) > 1 for row in [first, *body]) >= 0.9
    is_divided = share(_UNDIVIDED.search(row.cells[0]) for row in [first, *body]) < 0.5
    if not (is_clear and is_regular and is_divided and (numbers or not start)):
        lone = all(word_count(cell) == 1 for row in below for cell in row.filled)
        if lone and max(widths) > 3 and share(w == usual for w in widths) < 0.75 and not is_told:
            # A list that wraps, unless a spreadsheet made it: then its rows or columns have names.
            return Choice(), None if is_typed else _COLUMNS
        return choice, _COLUMNS
    # No heading is a sentence, or a number other than a year, or comes again further down.
    is_data = (
        (is_number(name) and not _YEAR.fullmatch(name))
        or word_count(name) > 2
        or name.lower() in map(str.lower, cells)
        for name, cells in beside
        if name
    )
    stands_out = first.cell(words)[:1].isupper() and all(r.cell(words).islower() for r in body)
    # A name over numbers may be only a missing number, such as N/A.
    if is_told or (stands_out if has_heading else any(is_data) and not stands_out):
        return choice, None
    return choice._replace(has_heading=word_count(first.cell(words)) == 1), _FIRST_ROW


def _columns(rows: Sequence[Row], roles: list[str], how: ReadOptions) -> tuple[int, int, bool]:
    """Those of the words and the categories, and whether the first is clear."""
    category = roles.index("categories") if "categories" in roles else NO_CATEGORY
    for names in (OF_A_LIST, ["answers"]):
        if headed := [at for at, each in enumerate(roles) if each in names]:
            return headed[0], category, len(headed) == 1
    width = max((len(row.cells) for row in rows), default=0)
    cells = {at: [row.cell(at).lower() for row in rows] for at in range(width)}
    likeness = {at: share(map(_WORDLIKE.match, cells[at])) for at in cells if at != category}
    worded = [at for at in likeness if likeness[at] > 0.5]
    if not worded and category != NO_CATEGORY and how.column is None:
        raise Unreadable("It has categories, but no column of words or phrases.")
    unnamed = [at for at in worded if "others" not in roles[at : at + 1]]
    labels = [at for at in unnamed if len(set(cells[at])) <= len(rows) * 2 / 3]
    words, *rivals = [at for at in unnamed if at not in labels] or unnamed or worded or [0]
    others = [at for at in unnamed if at != words]
    # Single words beside nothing but their definitions are clear too. With capitals, they may
    # as well be the categories of phrases, unless phrases are not wanted.
    terms = (t for row in rows if (t := row.cell(words)).islower() or how.words_only)
    is_defined = sum(word_count(term) == 1 for term in terms) >= 0.75 * len(rows) and all(
        share(word_count(cell) > 2 * cell.count(",") + 2 for cell in cells[at]) > 0.5
        for at in rivals
    )
    if category == NO_CATEGORY and len(others) == 1 and not (rivals and is_defined):
        has_phrases = share(word_count(cell) > 1 for cell in cells[words]) >= 0.5
        category = others[0] if not rivals or has_phrases else NO_CATEGORY
    has_letters = any(word_count(cell) for column in cells.values() for cell in column)
    return words, category, (bool(unnamed) and (not rivals or is_defined)) or not has_letters


def _title(rows: Sequence[Row], how: ReadOptions) -> int | None:
    """The last of a list's first rows, if they stand out from the rest."""
    for at, row in enumerate(rows[1:4], 1):
        is_apart = row.line > rows[at - 1].line + 1 or not row.cells[-1].islower()
        is_apart |= " " in rows[at - 1].cells[-1]
        if is_apart and role(row.cells[-1]) in OF_A_LIST and not row.is_section_heading:
            return at
    gaps = (at for at in range(min(3, len(rows) - 2)) if rows[at + 1].line > rows[at].line + 1)
    end = next(gaps, 0)
    first, rest = rows[0].cells[-1], [row.cells[-1] for row in rows[end + 1 :]]
    if len(rest) < 2 or rows[0].is_section_heading or rows[end + 1].is_section_heading:
        return None
    if rows[0].line == rows[1].line:  # A title has a line to itself.
        return None
    has_own_case = "".join(rest).islower() or (first.isupper() and not any(map(str.isupper, rest)))
    signs = (
        bool(role(first)),
        first[0].isupper() and not end,
        first[0].isupper() and has_own_case and not how.words_only,  # A dictionary has names.
        rows[end + 1].line - rows[end].line > 1 == rows[end + 2].line - rows[end + 1].line,
        word_count(first) > 1 and share(word_count(cell) == 1 for cell in rest) > 0.9,
    )
    return end if sum(signs) > 1 else None


def _columns_named(row: Row) -> dict[str, int]:
    return {c.casefold(): at for at, c in reversed([*enumerate(row.cells)]) if word_count(c)}


def _column_number(place: str, rows: Sequence[Row], choice: Choice) -> int:
    """Counting from 0, for a number from 1, a heading or a letter."""
    width = max(len(row.cells) for row in rows)
    places = {letter: at for at, letter in enumerate(ascii_lowercase[:width])}
    places |= _columns_named(rows[choice.start]) if choice.has_heading else {}
    places |= {str(at + 1): at for at in range(width)}
    if place not in places:
        text = N_("It has no such column. Give a name from its header, or a number up to {most}.")
        raise Unreadable(text, most=width)
    return places[place]
