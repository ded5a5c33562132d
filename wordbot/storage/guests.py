"""Places where the bot is a guest: group DMs, and servers that lack it."""

import json
from collections.abc import Collection, Iterator
from datetime import UTC, datetime

from wordbot.storage.catalog import Table, tables_with
from wordbot.storage.database import Database
from wordbot.storage.driver import Transaction
from wordbot.storage.places import Place, guest_id, is_guest
from wordbot.storage.results import recount_streaks

_TOTALS_IN_BOTH = (
    "SELECT player_id, game FROM totals WHERE guild_id = :guest"
    " INTERSECT SELECT player_id, game FROM totals WHERE guild_id = :guild"
)
_ADDING_UP = (
    "UPDATE totals AS guest SET games = guest.games + own.games, wins = guest.wins + own.wins,"
    " winnings = guest.winnings + own.winnings,"
    " best_winnings = CASE WHEN guest.best_winnings > own.best_winnings"
    " THEN guest.best_winnings ELSE own.best_winnings END,"
    " computer_games = guest.computer_games + own.computer_games,"
    " computer_wins = guest.computer_wins + own.computer_wins"
    " FROM totals AS own WHERE guest.guild_id = :guest AND own.venue = :guild"
    " AND own.player_id = guest.player_id AND own.game = guest.game",
    "UPDATE lingo_wins AS guest SET wins = guest.wins + own.wins"
    " FROM lingo_wins AS own WHERE guest.guild_id = :guest AND own.venue = :guild"
    " AND own.player_id = guest.player_id AND own.guesses = guest.guesses",
    "UPDATE standings AS guest SET score = guest.score + own.score, games = guest.games + own.games"
    " FROM standings AS own WHERE guest.guild_id = :guest AND own.venue = :guild"
    " AND own.player_id = guest.player_id AND own.board = guest.board"
    " AND own.period = guest.period",
    "UPDATE daily_days SET solved = TRUE WHERE guild_id = :guest"
    " AND day IN (SELECT day FROM daily_days WHERE guild_id = :guild AND solved)",
    # The guests' word for that day is the one that stays, and it came from no pack.
    "DELETE FROM daily_packs WHERE guild_id = :guild"
    " AND (day, language) IN (SELECT day, language FROM daily_words WHERE guild_id = :guest)",
)
"""Into the guest's rows, which then take the place of the server's."""
_HIDE_BEATEN_STUMPERS = (
    "UPDATE stumpers SET shown = FALSE WHERE guild_id = :guild AND shown AND id != ("
    "SELECT id FROM stumpers AS rival WHERE rival.venue = stumpers.venue"
    " AND rival.board = stumpers.board AND rival.period = stumpers.period"
    " AND rival.word = stumpers.word ORDER BY score DESC, id LIMIT 1)"
)


async def note_start(transaction: Transaction, place: Place, now: datetime) -> None:
    """To storage, the bot leaves such a place as each game starts, which dates its erasure."""
    if is_guest(place.guild_id):
        await transaction.execute(
            "INSERT INTO servers (guild_id, removed_at) VALUES (:guild, :now)"
            " ON CONFLICT (guild_id) DO UPDATE SET removed_at = :now",
            {"guild": place.guild_id, "now": now.timestamp()},
        )


class GuestStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def last_played(self, guild_id: int) -> datetime | None:
        ((made_at,),) = await self._database.read(
            "SELECT max(made_at) FROM games CROSS JOIN moves ON game_id = id"
            " WHERE guild_id = ? AND player_id > 0",
            (guild_id,),
        )
        return datetime.fromtimestamp(made_at, UTC) if made_at else None

    async def adopt(self, guild_ids: Collection[int]) -> list[int]:
        """Move what was played as a guest to those servers, adding it to what they have."""
        rows = await self._database.read(
            "SELECT -value FROM json_each(?) CROSS JOIN servers ON servers.guild_id = value",
            (json.dumps(list(map(guest_id, guild_ids))),),
        )
        for (guild_id,) in rows:
            tables = await tables_with(self._database, "guild_id")
            ids = {"guild": guild_id, "guest": guest_id(guild_id)}
            async with self._database.transaction() as transaction:
                await transaction.execute("DELETE FROM servers WHERE guild_id = :guest", ids)
                in_both = await transaction.execute_fetchall(_TOTALS_IN_BOTH, ids)
                for statement in _ADDING_UP:
                    await transaction.execute(statement, ids)
                for table in tables.values():
                    for statement in _moving(table):
                        await transaction.execute(statement, ids)
                await transaction.execute(_HIDE_BEATEN_STUMPERS, {"guild": guild_id})
                for player, name in in_both:
                    await recount_streaks(transaction, guild_id, player, name)
        return [guild_id for (guild_id,) in rows]


def _moving(table: Table) -> Iterator[str]:
    """A guest's row takes the place of any that the server has under the same key."""
    for key in table.keys:
        rest = ", ".join(column for column in key if column not in ("guild_id", "venue"))
        if rest and rest != ", ".join(key):
            yield (
                f"DELETE FROM {table.name} WHERE guild_id = :guild"
                f" AND ({rest}) IN (SELECT {rest} FROM {table.name} WHERE guild_id = :guest)"
            )
    yield f"UPDATE {table.name} SET guild_id = :guild WHERE guild_id = :guest"
