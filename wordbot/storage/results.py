"""Each person's result in a finished game. The database's triggers add it to their stats."""

from datetime import datetime
from zoneinfo import ZoneInfo

from wordbot.engine.game import Game
from wordbot.engine.results import results, stumper
from wordbot.storage.database import Transaction
from wordbot.storage.places import Place
from wordbot.storage.servers import ServerSettings


async def save(
    transaction: Transaction, game_id: int, place: Place, game: Game, now: datetime
) -> None:
    finished = results(game)
    if not finished:
        return
    options, day = game.options, await _day(transaction, game_id, place, now)
    await transaction.executemany(
        "INSERT INTO results (game_id, player_id, guild_id, kind, rules, mode, won, effort,"
        " winnings, against_computer, ranked, finished_at, counted_on, stumper)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(game_id, result.player, place.guild_id),
                *(options.kind, options.rules, options.mode),
                *(result.won, result.effort, result.winnings),
                *(result.against_computer, result.ranked, now.timestamp(), day, stumper(game)),
            )
            for result in finished
        ],
    )


async def _day(transaction: Transaction, game_id: int, place: Place, now: datetime) -> str:
    """Today in the server's time zone, except that a daily counts for the day it began."""
    ((daily, zone),) = await transaction.execute_fetchall(
        "SELECT (SELECT day FROM daily_plays WHERE game_id = ?),"
        " (SELECT json_extract(settings, '$.time_zone') FROM servers WHERE guild_id = ?)",
        (game_id, place.guild_id),
    )
    return str(daily or now.astimezone(ZoneInfo(zone or ServerSettings.time_zone)).date())
