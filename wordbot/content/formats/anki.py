"""Anki's text export, which opens with lines such as `#separator:tab`."""

import re
from dataclasses import replace

from wordbot.content.entries import Contents, Format, ReadOptions, Unreadable, cleaned, read_book
from wordbot.content.rows import content_lines, read_rows
from wordbot.content.tables import Columns, read_table
from wordbot.i18n import Message

_HEADER = re.compile(r"(?:#(?:separator|html|tags|columns|notetype|deck|\w+ column):.*\n){1,20}")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_MOST_FIELDS = 100


def read_anki(text: str, options: ReadOptions) -> Contents | None:
    header = _HEADER.match(text)
    if not header or options.format is Format.LIST:
        return None
    settings = dict(line[1:].split(":", 1) for line in header[0].split("\n")[:-1])
    separator = settings.get("separator", "tab")
    delimiter = _SEPARATORS.get(separator.strip().lower(), separator)
    if len(delimiter) != 1 or delimiter == '"':
        raise Unreadable(Message("Its header names a separator that Anki does not have."))
    rows = read_rows(content_lines(text), delimiter)
    if options.format is Format.BOOK:
        return read_book(cell for row in rows for cell in row.cells)

    numbers = [str(number) for number in range(1, _MOST_FIELDS)]
    not_fields = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    names = settings.get("columns", "").casefold().split(delimiter, _MOST_FIELDS)
    column = options.column or next(number for number in numbers if number not in not_fields)
    column = column.strip().casefold()
    if column not in (*names, *numbers):
        raise Unreadable(Message("It has no such column. Give the column's number."))
    table = read_table(rows, Columns(0, (names if column in names else numbers).index(column)))
    entries = (entry._replace(text=_SOUND.sub("", cleaned(entry.text))) for entry in table.entries)
    return replace(table, entries=entries).within(Message("It is from Anki."))
