"""Text that says what it is. Each reader gives no sheet for a file that is not of its kind."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from wordbot.content.cells import share
from wordbot.content.errors import Unreadable
from wordbot.content.formats.text import content_lines, edited, read_lines, read_rows, sample_of
from wordbot.content.sheets import HEADING, Choice, Format, ReadOptions, Row, Sheet, make_rows
from wordbot.i18n import Message

_ANKI = re.compile(r"(?:#(?:separator|html|tags|columns|notetype|deck|\w+ column):.*\n){1,20}")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}

_COUNT = re.compile(r"\s*\d+[ \t]*(?:#.*)?\n")
_FLAGGED = re.compile(r"(?m)^[^\s/]+/\w+$")
_END_OF_STEM = re.compile(r"[/\t]| \w\w:|$")

_START = re.compile(r"(?mi)^\*+ ?(?:START OF TH\w+ PROJECT GUTENBERG|END\W+THE SMALL PRINT).*")
_END = re.compile(r"(?mi)^\** ?END OF (?:TH\w+ )?PROJECT GUTENBERG")

_BULLET = r"[-*+•◦▪●○⁃–☐☑☒✓✔]\s|o\t|(?=\[[ xX]\] )"
_NUMBER = r"(?:\d+[.)-]|(?:\d+\.|[a-z])\))(?=\s|[^\W\d])"
_MARKER = re.compile(rf"\s*(?:{_BULLET}|{_NUMBER})\s*(?:\[[ xX]\] )?")
_BOLD_TERM = re.compile(r"(\*\*|__)([^*_]+?):?\1(?=\s*[:(–—=-]|(?<=:..))")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")


def read_anki(text: str, name: str, options: ReadOptions) -> list[Sheet]:
    """Anki's text export opens with lines such as `#separator:tab`."""
    if not (header := _ANKI.match(text)):
        return []
    settings = dict(line[1:].split(":", 1) for line in header[0].split("\n")[:-1])
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.strip().lower(), named)
    if len(separator) != 1 or separator == '"':
        raise Unreadable("Its header names a separator that Anki does not have.")
    not_fields = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    field = next(at for at in count() if str(at + 1) not in not_fields)
    keys = list(make_rows([(0, settings.get("columns", "").split(separator, 100))]))

    def rows() -> Iterator[Row]:
        yield from keys
        # Anki quotes a note that starts with #, as its id may, to show that it is no comment.
        yield from read_rows(content_lines(re.sub(r'(?m)^"#+', '"', text)), separator)

    choice = Choice(field, has_heading=bool(keys))
    return [Sheet("Anki", rows, [Message("It is from Anki.")], choice, has_keys=bool(keys))]


def read_hunspell(text: str, name: str, options: ReadOptions) -> list[Sheet]:
    """A count, then a stem a line with its affix flags after a slash."""
    if not (_COUNT.match(text) and (name.endswith(".dic") or _FLAGGED.search(text, 0, 2000))):
        return []

    def stems() -> Iterator[Row]:
        for number, line in content_lines(text)():
            if not line[0].isspace():  # An indented line is a comment.
                yield from make_rows([(number, _END_OF_STEM.split(line, maxsplit=1)[:1])])

    note = Message("I read it as a Hunspell dictionary, and took the stems.")
    return [Sheet("Hunspell", stems, [note], Choice())]


def read_gutenberg(text: str, name: str, options: ReadOptions) -> list[Sheet]:
    """The story lies between two notices."""
    closing = _END.search(text)
    end = closing.start() if closing else len(text)
    if not (start := max((mark.end() for mark in _START.finditer(text, 0, end)), default=0)):
        return []
    if not options.is_told:
        options = replace(options, format=Format.BOOK)
    notices = [(HEADING, Message("Project Gutenberg's notices"))]
    sheets = read_lines(content_lines(text[start:end]), options)
    return [replace(sheet, left_out=lambda: notices) for sheet in sheets]


def read_markdown(text: str, name: str, options: ReadOptions) -> list[Sheet]:
    """A list whose items have bullets or numbers."""
    lines = content_lines(text)
    marked = share(map(_MARKER.match, sample_of(lines)))
    if options.format is Format.BOOK or marked <= (0.25 if name.endswith(".md") else 0.5):
        return []

    def item(line: str) -> str:
        text = line[marker.end() :] if (marker := _MARKER.match(line)) else line
        return _LINK.sub(r"\1", term[2] if (term := _BOLD_TERM.match(text)) else text)

    def others() -> Iterator[tuple[Message, str]]:
        reason = Message("not an item of the list")
        return ((reason, line) for _number, line in lines() if not _MARKER.match(line))

    note = Message("Its items have bullets or numbers.")
    items = edited(lambda: (each for each in lines() if _MARKER.match(each[1])), item)
    sheets = read_lines(items, options)
    return [replace(sheet, notes=[note, *sheet.notes], left_out=others) for sheet in sheets]
