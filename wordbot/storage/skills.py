"""Each member's skill in their finished games, which have yet to be rated, and their tries."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime

from wordbot.engine.history import Tries
from wordbot.storage.database import Database
from wordbot.storage.driver import Transaction
from wordbot.storage.places import Shards


async def queue_for_rating(
    transaction: Transaction,
    game_id: int,
    guild_id: int | None,
    players: Iterable[int],
    now: datetime,
) -> None:
    await transaction.executemany(
        "INSERT INTO skills (game_id, player_id, guild_id, ended_at) VALUES (?, ?, ?, ?)",
        [(game_id, player, guild_id, now.timestamp()) for player in players],
    )


class SkillStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, guild_id: int | None, player: int, count: int) -> dict[int, int | None]:
        """By game, oldest first. None is for a game that has yet to be rated."""
        rows = await self._database.read(
            "SELECT game_id, skill FROM skills WHERE player_id = ? AND guild_id IS ?"
            " ORDER BY ended_at DESC, game_id DESC LIMIT ?",
            (player, guild_id, count),
        )
        return {row["game_id"]: row["skill"] for row in reversed(rows)}

    async def next_unrated(self, after: int, shards: Shards) -> int | None:
        rows = await self._database.read(
            "SELECT game_id FROM skills INDEXED BY skills_unrated"
            f" WHERE skill IS NULL AND game_id > ? AND {shards.sql} ORDER BY game_id LIMIT 1",
            (after,),
        )
        return rows[0]["game_id"] if rows else None

    async def unrated_in(self, game_id: int) -> set[int]:
        query = "SELECT player_id FROM skills WHERE game_id = ? AND skill IS NULL"
        return {row["player_id"] for row in await self._database.read(query, (game_id,))}

    async def tries(self, game_id: int) -> Tries:
        rows = await self._database.read(
            "SELECT player_id, text FROM moves"
            " WHERE game_id = ? AND action IN ('guess', 'solve') ORDER BY version",
            (game_id,),
        )
        return [(player, text) for player, text in rows]

    async def save(self, game_id: int, players: Collection[int], skills: Mapping[int, int]) -> None:
        """Any of the players who has no skill is dropped, unless they have been rated already.

        It adds no row, so a member erased meanwhile stays so.
        """
        async with self._database.transaction(scope=game_id) as transaction:
            await transaction.executemany(
                "UPDATE skills SET skill = ? WHERE game_id = ? AND player_id = ?",
                [(skill, game_id, player) for player, skill in skills.items() if player in players],
            )
            await transaction.executemany(
                "DELETE FROM skills WHERE game_id = ? AND player_id = ? AND skill IS NULL",
                [(game_id, player) for player in players],
            )
