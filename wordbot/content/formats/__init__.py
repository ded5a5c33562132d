"""Hands a file to the reader for its kind."""

from dataclasses import replace

from wordbot.content.decoding import decode
from wordbot.content.errors import Unreadable
from wordbot.content.formats.declared import read_anki, read_gutenberg, read_hunspell, read_markdown
from wordbot.content.formats.json_file import read_json
from wordbot.content.formats.text import read_plain
from wordbot.content.formats.workbook import read_workbook
from wordbot.content.sheets import Format, ReadOptions, Sheet

_READERS = read_json, read_anki, read_hunspell, read_gutenberg, read_markdown, read_plain


def find_sheets(data: bytes, filename: str, options: ReadOptions) -> list[Sheet]:
    """The ways to read a file, the likeliest first. None if it is empty."""
    if options.column is not None and options.format in (Format.LIST, Format.BOOK):
        raise Unreadable("Only a table has columns. Leave out the format or the column.")
    if data.startswith(b"PK\3\4") and b"xl/workbook.xml" in data:
        sheets = read_workbook(data)
    else:
        text, warnings = decode(data, filename)
        found = (read(text, filename.lower(), options) for read in _READERS if not text.isspace())
        sheets = [replace(s, notes=[*s.notes, *warnings]) for s in next(filter(None, found), [])]
    if sheets and options.format is Format.BOOK and not sheets[0].is_book:
        return [sheets[0].as_book(), *sheets]
    return sheets
