"""A Hunspell dictionary: a count, then a stem a line with its affix flags after a slash."""

import re

from wordbot.content.entries import Contents, Entry, ReadOptions
from wordbot.content.rows import content_lines
from wordbot.i18n import Message

_COUNT = re.compile(r"\s*\d+[ \t]*(?:#.*)?\n")
_FLAGGED = re.compile(r"(?m)^[^\s/]+/\w+$")
_END_OF_STEM = re.compile(r"[/\t]| \w\w:|$")


def read_hunspell(text: str, name: str, options: ReadOptions) -> Contents | None:
    if options.column is not None or not _COUNT.match(text):
        return None
    if not name.endswith(".dic") and not _FLAGGED.search(text, 0, 2000):
        return None
    # An indented line is a comment.
    stems = (
        Entry(_END_OF_STEM.split(line, maxsplit=1)[0], number)
        for number, line in content_lines(text)()
        if not line[0].isspace()
    )
    return Contents(stems, [Message("I read it as a Hunspell dictionary, and took the stems.")])
