"""A list whose items have bullets or numbers, as in Markdown."""

import re
from collections.abc import Iterator
from itertools import islice

from wordbot.content.entries import Contents, Format, ReadOptions, share
from wordbot.content.layout import SAMPLE_ROWS, read_text
from wordbot.content.rows import LONGEST_ROW, content_lines
from wordbot.i18n import Message

_MARKER = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\] )?")
_BOLD_TERM = re.compile(r"(\*\*|__)([^*_]+?):?\1(?=\s*[:(–—=-]|(?<=:..))")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")


def read_markdown(text: str, name: str, options: ReadOptions) -> Contents | None:
    lines = content_lines(text)
    marked = share(_MARKER.match(line) for _number, line in islice(lines(), SAMPLE_ROWS))
    if options.format is Format.BOOK or marked <= (0.25 if name.endswith(".md") else 0.5):
        return None

    def items() -> Iterator[tuple[int, str]]:
        for number, line in lines():
            if marker := _MARKER.match(line):
                item = line[marker.end() :]
                if term := _BOLD_TERM.match(item):
                    item = term[2]
                yield number, item if len(item) > LONGEST_ROW else _LINK.sub(r"\1", item)

    contents = read_text(items, options, can_be_book=False)
    reason = Message("not an item of the list")
    others = ((reason, line) for _number, line in lines() if not _MARKER.match(line))
    return contents.within(Message("Its items have bullets or numbers."), others)
