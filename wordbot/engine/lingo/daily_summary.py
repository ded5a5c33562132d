"""What may be said in public of a daily: a grid without its letters, and a day's honours."""

from dataclasses import dataclass
from typing import Self

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.scoring import Mark, marks
from wordbot.engine.scores.practice import Practice
from wordbot.engine.words.language import ENGLISH, Language


@dataclass(frozen=True)
class Grid:
    player: int
    rows: tuple[tuple[Mark, ...], ...]
    solved: bool
    over: bool
    streak: int
    """As it stood on the grid's own day."""
    language: Language = ENGLISH
    practice: bool = False
    lapsed: bool = False
    """It was never guessed at, or was left unfinished until after the day's results."""

    @classmethod
    def of(
        cls,
        player: int,
        lingo: Lingo,
        outcome: Outcome | None,
        streak: int,
        practice: Practice | None = None,
    ) -> Self:
        rows = tuple(tuple(marks(clue.status)) for clue in lingo.clues)
        over, is_idle = outcome is not None, outcome is not None and outcome.ending is Ending.IDLE
        if is_idle and (practice is Practice.LATE or not (rows or practice)):
            return cls(player, rows, lingo.solved, over, streak, lapsed=True)
        return cls(player, rows, lingo.solved, over, streak, practice=practice is not None)


@dataclass(frozen=True)
class Champions:
    """Whoever has the most points in a week's dailies."""

    names: dict[int, str | None]
    points: int


@dataclass(frozen=True)
class Honours:
    group_streak: int | None = 0
    """Days in a row that someone has solved. None if another language's results tell it."""
    computer: int | None = None
    """How many guesses it took, if it could play."""
    champions: Champions | None = None
    """Only at the end of a week."""


@dataclass(frozen=True)
class DailyPlay:
    player: int
    finished: bool
    guesses: int | None
    """None unless they solved it, and that counted."""
    name: str | None = None
    language: str = ENGLISH.code
    practice: Practice | None = None
