"""What `/leaderboard` and `/stats` show."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from wordbot.engine.scores.totals import Period, Totals
from wordbot.engine.words.language import ENGLISH

PAGE_SIZE = 10
MEDALS = {1: "gold", 2: "silver", 3: "bronze"}


@dataclass(frozen=True)
class Entry:
    rank: int
    """One more than the number of higher scores, so that ties share it."""
    player: int
    score: int
    games: int = 1
    word: str = ""
    """A stumper, in its true spelling."""
    language: str = ENGLISH.code
    trend: int = 0
    """How far a rating has moved lately."""


@dataclass(frozen=True)
class Page:
    board: str
    period: Period
    day: date
    """Any in its period."""
    number: int
    """From 1."""
    entries: list[Entry]
    total: int
    """The entries on all pages."""
    own: Entry | None
    """The best entry of the member who asked, on whichever page it is."""
    is_past: bool = False

    @property
    def last(self) -> int:
        return page_count(self.total)


def page_count(entries: int) -> int:
    return max(1, math.ceil(entries / PAGE_SIZE))


@dataclass(frozen=True)
class Stats:
    overall: Totals
    """Every game but challenges."""
    challenges: Totals
    by_game: Mapping[str, Totals]
    """Only the games that have been played, under the names of their leaderboards."""
    lingo_wins: Counter[int]
    """By the number of guesses."""
    honours: Counter[str] = field(default_factory=Counter)
    """At parties: by the name of one of the `MEDALS`, or of an award."""
