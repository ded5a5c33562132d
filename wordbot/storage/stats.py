"""A member's own figures, read from their running totals."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields

from wordbot.engine.totals import ALL_GAMES, CHALLENGES, Totals
from wordbot.storage.database import Database


@dataclass(frozen=True)
class Stats:
    overall: Totals
    """Every game but challenges."""
    challenges: Totals
    by_game: Mapping[str, Totals]
    """Only the games that have been played, under the names of their leaderboards."""
    lingo_wins: Counter[int]
    """By the number of guesses."""


TOTALS_COLUMNS = ", ".join(field.name for field in fields(Totals))


def venue(guild_id: int | None, player: int) -> int:
    """What figures are kept under. A DM is a server of one, and Discord's ids never collide."""
    return guild_id or player


async def read_stats(database: Database, guild_id: int | None, player: int) -> Stats:
    key = (player, venue(guild_id, player))
    totals = await database.read(
        f"SELECT game, {TOTALS_COLUMNS} FROM totals WHERE player_id = ? AND venue = ?", key
    )
    wins = await database.read(
        "SELECT guesses, wins FROM lingo_wins WHERE player_id = ? AND venue = ?", key
    )
    by_game = {game: Totals(*figures) for game, *figures in totals}
    overall, challenges = by_game.pop(ALL_GAMES, Totals()), by_game.pop(CHALLENGES, Totals())
    return Stats(overall, challenges, by_game, Counter({row[0]: row[1] for row in wins}))
