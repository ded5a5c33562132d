"""A Project Gutenberg book, whose story lies between two notices."""

import re

from wordbot.content.entries import HEADING, Contents, ReadOptions, read_book
from wordbot.content.layout import read_text
from wordbot.content.rows import content_lines
from wordbot.i18n import Message

_START = re.compile(r"(?mi)^\*+ ?(?:START OF TH\w+ PROJECT GUTENBERG|END\W+THE SMALL PRINT).*")
_END = re.compile(r"(?mi)^\** ?END OF (?:TH\w+ )?PROJECT GUTENBERG")


def read_gutenberg(text: str, options: ReadOptions) -> Contents | None:
    closing = _END.search(text)
    end = closing.start() if closing else len(text)
    start = max((mark.end() for mark in _START.finditer(text, 0, end)), default=0)
    if not start:
        return None
    story = text[start:end]
    contents = (
        read_book([story]) if options == ReadOptions() else read_text(content_lines(story), options)
    )
    notices = (HEADING, Message("Project Gutenberg's notices"))
    return contents.within(None, [notices])
