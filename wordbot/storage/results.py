"""Each person's result in a finished game."""

from datetime import datetime

from wordbot.engine.game import Game
from wordbot.engine.results import results
from wordbot.storage.database import Transaction
from wordbot.storage.places import Place


async def save(
    transaction: Transaction, game_id: int, place: Place, game: Game, now: datetime
) -> None:
    options = game.options
    for result in results(game):
        await transaction.execute(
            "INSERT INTO results (game_id, player_id, guild_id, kind, rules, mode, won, effort,"
            " winnings, against_computer, ranked, finished_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(game_id, result.player, place.guild_id),
                *(options.kind, options.rules, options.mode),
                *(result.won, result.effort, result.winnings),
                *(result.against_computer, result.ranked, now.timestamp()),
            ),
        )
