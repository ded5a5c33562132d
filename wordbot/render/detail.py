"""How much a board's text says. A live board uses the most detail that fits a phone."""

from enum import IntEnum


class Detail(IntEnum):
    """Each leaves out more than the one above it in rank."""

    LEAST = 0
    """No news: only the puzzle, and whose turn it is."""
    TERSE = 1
    """One picture, the last piece of news, no notes in the heading and no lists of players."""
    BRIEF = 2
    """No legend, and one player to a list."""
    SMALL = 3
    """In small print, but for whose turn it is."""
    SHORT = 4
    """No earlier news, and shorter lists."""
    FULL = 5

    def pick(self, *counts: int) -> int:
        """How many of something to list, given the counts from `FULL` down. The last holds on."""
        return counts[min(Detail.FULL - self, len(counts) - 1)]
