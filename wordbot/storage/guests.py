"""Places where the bot is a guest: group DMs, and servers that lack it."""

import json
from collections.abc import Collection, Iterator
from datetime import UTC, datetime

from wordbot.storage.catalog import Table, tables_with
from wordbot.storage.database import Database
from wordbot.storage.driver import Transaction
from wordbot.storage.places import Place, guest_id, is_guest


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
        """Move what was played as a guest to those servers that have no games of their own."""
        rows = await self._database.read(
            "SELECT -value FROM json_each(?) CROSS JOIN servers ON servers.guild_id = value"
            " WHERE NOT EXISTS (SELECT 1 FROM games WHERE games.guild_id = -value)",
            (json.dumps(list(map(guest_id, guild_ids))),),
        )
        for (guild_id,) in rows:
            tables = await tables_with(self._database, "guild_id")
            ids = {"guild": guild_id, "guest": guest_id(guild_id)}
            async with self._database.transaction() as transaction:
                await transaction.execute("DELETE FROM servers WHERE guild_id = :guest", ids)
                for table in tables.values():
                    for statement in _moving(table):
                        await transaction.execute(statement, ids)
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
