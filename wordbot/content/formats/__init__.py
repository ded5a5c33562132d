"""Hands a file to the reader for its kind."""

from dataclasses import replace

from wordbot.content.decoding import decode
from wordbot.content.documents import refuse_documents
from wordbot.content.errors import Unreadable
from wordbot.content.formats.declared import read_anki, read_gutenberg, read_hunspell, read_markdown
from wordbot.content.formats.json_file import read_json
from wordbot.content.formats.text import read_plain
from wordbot.content.formats.workbook import read_workbook
from wordbot.content.sheets import Format, ReadOptions, Sheet


def find_sheets(data: bytes, filename: str, options: ReadOptions) -> list[Sheet]:
    """The ways to read a file, the likeliest first. None if it is empty."""
    if options.column is not None and options.format in (Format.LIST, Format.BOOK):
        raise Unreadable("Only a table has columns. Leave out the format or the column.")
    if data.startswith(b"PK\3\4") and b"xl/workbook.xml" in data:
        sheets = read_workbook(data)
    else:
        sheets = _read_text(data, filename, options)
    if sheets and options.format is Format.BOOK:
        return [next((each for each in sheets if each.is_book), sheets[0].as_book()), *sheets]
    return sheets


def _read_text(data: bytes, filename: str, options: ReadOptions) -> list[Sheet]:
    refuse_documents(data, filename)
    text, warning = decode(data, filename)
    if not text or text.isspace():
        return []
    readers = read_json, read_anki, read_hunspell, read_gutenberg, read_markdown, read_plain
    sheets = next(filter(None, (read(text, filename.lower(), options) for read in readers)))
    return [replace(each, notes=[*each.notes, warning]) for each in sheets] if warning else sheets
