"""Hands a file to the parser for the format that it declares, or else to the rules for text."""

import re
from dataclasses import replace

from wordbot.content.decoding import decode
from wordbot.content.entries import Contents, Format, ReadOptions, Unreadable
from wordbot.content.formats.anki import read_anki
from wordbot.content.formats.gutenberg import read_gutenberg
from wordbot.content.formats.hunspell import read_hunspell
from wordbot.content.formats.json_file import read_json
from wordbot.content.formats.markdown import read_markdown
from wordbot.content.formats.workbook import read_workbook
from wordbot.content.layout import read_text
from wordbot.content.rows import DELIMITERS, content_lines
from wordbot.i18n import Message

_EXCEL_DELIMITER = re.compile(r'(?i)"?sep=([^\w\n"])')


def find_contents(data: bytes, filename: str, options: ReadOptions) -> Contents:
    """Raises `Unreadable`, `RowTooLong` or `ContentError`, perhaps not until entries are read."""
    if options.column is not None and options.format in (Format.LIST, Format.BOOK):
        raise Unreadable(Message("Only a table has columns. Leave out the format or the column."))
    if workbook := read_workbook(data, options):
        return workbook
    text, warning = decode(data, filename)
    contents = _read_text(text, filename.lower(), options)
    return replace(contents, reading=[*contents.reading, warning]) if warning else contents


def _read_text(text: str, name: str, options: ReadOptions) -> Contents:
    if not text or text.isspace():
        return Contents((), ())
    declared = (
        read_json(text, name, options)
        or read_anki(text, options)
        or read_hunspell(text, name, options)
        or read_gutenberg(text, options)
        or read_markdown(text, name, options)
    )
    if declared:
        return declared
    excel = _EXCEL_DELIMITER.match(text)
    lines = content_lines(text, skip=bool(excel))
    contents = read_text(lines, options, excel[1] if excel else DELIMITERS)
    if next(iter(lines()), None) is None:
        return replace(contents, left_out=[(Message("a comment"), Message("every line"))])
    return contents
