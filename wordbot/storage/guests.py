"""Places where the bot is a guest: group DMs, and servers that lack it."""

import json
from collections.abc import Collection
from datetime import UTC, datetime

from wordbot.storage.database import Database, Transaction
from wordbot.storage.places import Place, guest_id, is_guest
from wordbot.storage.privacy import tables_with


async def note_start(transaction: Transaction, place: Place, now: datetime) -> None:
    """To storage, the bot leaves such a place as each game starts, which dates its erasure."""
    if is_guest(place.guild_id):
        await transaction.execute(
            "INSERT INTO servers (guild_id, removed_at) VALUES (:guild, :now)"
            " ON CONFLICT DO UPDATE SET removed_at = :now",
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
            tables = set(await tables_with(self._database, "guild_id")) - {"servers"}
            ids = {"guild": guild_id, "guest": guest_id(guild_id)}
            async with self._database.transaction() as transaction:
                for table in sorted(tables):
                    await transaction.execute(
                        f"UPDATE OR REPLACE {table} SET guild_id = :guild WHERE guild_id = :guest",
                        ids,
                    )
                await transaction.execute("DELETE FROM servers WHERE guild_id = :guest", ids)
        return [guild_id for (guild_id,) in rows]
