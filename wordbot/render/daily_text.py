"""The daily puzzle's spoiler-free grid, and the day's results."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import groupby

from wordbot.engine.daily import ATTEMPTS, Streak
from wordbot.engine.game import Game
from wordbot.engine.lingo import Lingo
from wordbot.engine.scoring import marks
from wordbot.render.markdown import bold, countdown, name
from wordbot.render.narration import counted
from wordbot.storage.daily import DailyPlay

# By `Mark`. As on the board, a misplaced letter is a disc and an exact one a square.
_TILES = "⬛🟡🟩"
_HIGH_CONTRAST_TILES = "⬛🔵🟧"
_NAMES_A_LINE = 12


def grid(game: Game, *, high_contrast: bool = False) -> str:
    assert isinstance(game.contest, Lingo)
    tiles = _HIGH_CONTRAST_TILES if high_contrast else _TILES
    rows = (marks(status) for _, status in game.contest.clues)
    return "\n".join("".join(tiles[mark] for mark in row) for row in rows)


def footnote(game: Game, streak: Streak, next_word: datetime, *, high_contrast: bool) -> str:
    run = f"Streak: {bold(str(streak.current))} (best {streak.best})"
    return f"{grid(game, high_contrast=high_contrast)}\n{run} · next word {countdown(next_word)}"


def shared(game: Game, day: date, streak: Streak, *, high_contrast: bool) -> str:
    lingo = game.contest
    assert isinstance(lingo, Lingo)
    score = _score(len(lingo.attempts) if lingo.solved else None)
    run = f" · streak {streak.current}" if streak.current > 1 else ""
    return (
        f"{_title(day)}\n{name(game.starter)} {bold(score)}{run}\n"
        f"{grid(game, high_contrast=high_contrast)}"
    )


def day_results(day: date, word: str, plays: Sequence[DailyPlay]) -> str:
    """`plays` is sorted, best first. The word is withheld while anyone is still guessing it."""
    reveal = f" The word was {bold(word.upper())}." if all(p.finished for p in plays) else ""
    lines = [_title(day), f"{counted(len(plays), 'player')} yesterday.{reveal}"]
    for label, group in groupby(plays, lambda p: _score(p.guesses) if p.finished else "Unfinished"):
        names = [name(play.player) for play in group]
        more = f" and {len(names) - _NAMES_A_LINE} more" if len(names) > _NAMES_A_LINE else ""
        lines.append(f"{bold(label)} {', '.join(names[:_NAMES_A_LINE])}{more}")
    return "\n".join(lines)


def _title(day: date) -> str:
    return f"{bold('Daily Lingo')} · {day.day} {day:%B %Y}"


def _score(guesses: int | None) -> str:
    return f"{guesses or 'X'}/{ATTEMPTS}"
