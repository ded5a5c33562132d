"""A member's own figures, read from the totals that the database's triggers keep."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields

from wordbot.storage.database import Database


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


@dataclass(frozen=True)
class Stats:
    overall: Totals
    """Every game but challenges."""
    challenges: Totals
    by_game: Mapping[str, Totals]
    """Only the games that have been played, under the names of their leaderboards."""
    lingo_wins: Counter[int]
    """By the number of guesses."""


_COLUMNS = ", ".join(field.name for field in fields(Totals))


def venue(guild_id: int | None, player: int) -> int:
    """What figures are kept under. A DM is a server of one, and Discord's ids never collide."""
    return guild_id or player


async def read_stats(database: Database, guild_id: int | None, player: int) -> Stats:
    key = (player, venue(guild_id, player))
    totals = await database.read(
        f"SELECT game, {_COLUMNS} FROM totals WHERE player_id = ? AND venue = ?", key
    )
    wins = await database.read(
        "SELECT guesses, wins FROM lingo_wins WHERE player_id = ? AND venue = ?", key
    )
    by_game = {game: Totals(*figures) for game, *figures in totals}
    overall, challenges = by_game.pop("all", Totals()), by_game.pop("challenge", Totals())
    return Stats(overall, challenges, by_game, Counter({row[0]: row[1] for row in wins}))
