"""How a result adds to a member's running totals and to the leaderboards."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import Any

from wordbot.engine.contest import Result
from wordbot.engine.definition import Definition
from wordbot.engine.registry import definition_named, definitions

ALL_GAMES = "all"
RATING = "rating"
CHALLENGES = "challenge"


@dataclass(frozen=True)
class Totals:
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    winnings: int = 0
    best_winnings: int = 0
    computer_games: int = 0
    computer_wins: int = 0

    def after(self, result: Result) -> "Totals":
        streak = self.streak + 1 if result.won else 0
        return Totals(
            self.games + 1,
            self.wins + result.won,
            streak,
            max(self.best_streak, streak),
            self.winnings + result.winnings,
            max(self.best_winnings, result.winnings),
            self.computer_games + result.against_computer,
            self.computer_wins + (result.against_computer and result.won),
        )


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, today: date) -> str:
        """The stored key of the week or month that includes `today`, or `all`."""
        if self is Period.WEEK:
            return monday_of(today).isoformat()
        return f"{today:%Y-%m}" if self is Period.MONTH else self.value

    def day_before(self, today: date) -> date:
        """The last day of the week or month before the one that includes `today`."""
        first = monday_of(today) if self is Period.WEEK else today.replace(day=1)
        return first - timedelta(days=1)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def totals_for(definition: Definition[Any]) -> tuple[str, ...]:
    """The running totals that a result in this game adds to."""
    # The computer wins most challenges, and trying one should not cost a streak.
    return (CHALLENGES,) if definition.computer_only else (definition.name, ALL_GAMES)


def scores_for(definition: Definition[Any], result: Result) -> dict[str, int]:
    """What a result adds to the player's score on each leaderboard."""
    if not result.ranked:
        return {}
    return {definition.name: definition.ranking_score(result), ALL_GAMES: int(result.won)}


def guesses_to_win(definition: Definition[Any], result: Result) -> int | None:
    return result.effort if result.won and definition.counts_guesses else None


def ranked_games() -> list[Definition[Any]]:
    """Those that have a leaderboard of their own."""
    return [game for game in definitions() if game.leaderboard == game.name]


def leaderboards() -> list[str]:
    return [ALL_GAMES, *(game.name for game in ranked_games())]


def ranks_words(leaderboard: str) -> bool:
    return leaderboard not in (ALL_GAMES, RATING) and definition_named(leaderboard).ranks_words
