"""The first rows of each way to read a file, for a person to choose from."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordbot.content.columns import propose
from wordbot.content.errors import Unreadable
from wordbot.content.sheets import Choice, ReadOptions, Row, Sheet
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import Language
from wordbot.i18n import Message

MOST_COLUMNS = 23
"""With the other choices, they fill one of Discord's menus."""
_ROWS = 7
_CELL_WIDTH = 40


@dataclass(frozen=True)
class Preview:
    sheet: int
    """Its place among the file's sheets."""
    name: str
    is_translated: bool
    """Whether `name` is ours and in the catalogues, and not the file's."""
    rows: list[Row]
    """Down to a few below any titles. Clean and short, with nothing offensive."""
    choice: Choice
    has_keys: bool


def previews(
    sheets: Sequence[Sheet], first: Choice, blocked: frozenset[str], language: Language
) -> Iterator[Preview]:
    def shown(cell: str) -> str:
        is_fit = blocked.isdisjoint(language.words_in(language.fold(cell)))
        return clean_text(cell)[:_CELL_WIDTH] if is_fit else "…"

    for at, sheet in enumerate(sheets[:25]):
        with suppress(Unreadable):  # A way that does not work is not offered.
            choice = propose(sheet, ReadOptions())[0] if at else first
            top = sheet.top(min(choice.start, 20) + _ROWS)
            rows = [Row(line, tuple(map(shown, cells))) for line, cells in top]
            name = sheet.name.text if isinstance(sheet.name, Message) else shown(sheet.name[:200])
            if rows:
                is_ours = isinstance(sheet.name, Message)
                yield Preview(at, name, is_ours, rows, choice, sheet.has_keys)
