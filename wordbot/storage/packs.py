"""Servers' own words and phrases. A pack never changes: a new upload is a new pack."""

import json
from dataclasses import astuple, dataclass, field

from wordbot.engine.words.language import ENGLISH
from wordbot.storage.database import Database
from wordbot.storage.driver import Transaction
from wordbot.storage.servers import PACK_SETTINGS


@dataclass(frozen=True)
class PackContents:
    word_count: int
    puzzle_count: int
    words: str = field(repr=False)
    """Separated by spaces. Where tiles do not show the spelling, it follows, as in `acao:ação`."""
    puzzles: str = field(repr=False)
    """JSON lists of phrase, category and, where tiles do not show it, spelling."""
    language: str = ENGLISH.code


@dataclass(frozen=True)
class PackEntry:
    id: int
    name: str
    word_count: int
    puzzle_count: int
    language: str = ENGLISH.code


class PackStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int | None) -> list[PackEntry]:
        rows = await self._database.read(
            "SELECT id, name, word_count, puzzle_count, language FROM packs"
            " WHERE guild_id = ? AND name IS NOT NULL ORDER BY lower(name)",
            (guild_id,),
        )
        return [PackEntry(*row) for row in rows]

    async def name(self, pack_id: int) -> str | None:
        rows = await self._database.read("SELECT name FROM packs WHERE id = ?", (pack_id,))
        return rows[0]["name"] if rows else None

    async def is_split(self, pack_id: int) -> bool:
        """Whether its words are only the pieces of its phrases, as older releases stored them."""
        query = "SELECT 1 FROM split_packs WHERE pack_id = ?"
        return bool(await self._database.read(query, (pack_id,)))

    async def contents(self, pack_id: int) -> PackContents | None:
        query = "SELECT word_count, puzzle_count, words, puzzles, language FROM packs WHERE id = ?"
        rows = await self._database.read(query, (pack_id,))
        return PackContents(*rows[0]) if rows else None

    async def add(self, guild_id: int, name: str, pack: PackContents, replaces: int | None) -> None:
        async with self._database.transaction(scope=guild_id) as transaction:
            await transaction.execute("UPDATE packs SET name = NULL WHERE id = ?", (replaces,))
            ((added,),) = await transaction.execute_fetchall(
                "INSERT INTO packs (guild_id, name, word_count, puzzle_count, words, puzzles,"
                " language) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
                (guild_id, name, *astuple(pack)),
            )
            if replaces:
                await _hand_over_settings(transaction, replaces, added)

    async def remove(self, pack_id: int) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute("UPDATE packs SET name = NULL WHERE id = ?", (pack_id,))
            await _hand_over_settings(transaction, pack_id, None)

    async def delete_unused(self) -> None:
        """Delete the removed packs that no live game or open daily still needs."""
        await self._database.write(
            "DELETE FROM packs WHERE name IS NULL AND NOT EXISTS ("
            " SELECT 1 FROM games INDEXED BY games_by_deadline WHERE due_at IS NOT NULL"
            " AND games.guild_id = packs.guild_id"
            " AND CAST(json_extract(state, '$.options.pack') AS BIGINT) = packs.id)"
            " AND NOT EXISTS (SELECT 1 FROM daily_packs"
            " WHERE daily_packs.guild_id = packs.guild_id AND pack_id = packs.id)"
        )


async def _hand_over_settings(transaction: Transaction, old: int, new: int | None) -> None:
    """Point the settings that name pack `old` at `new`. None resets them."""
    for setting in PACK_SETTINGS:
        await transaction.execute(
            "UPDATE servers SET settings = json_patch(settings, :patch)"
            " WHERE guild_id = (SELECT guild_id FROM packs WHERE id = :old)"
            " AND CAST(json_extract(settings, :path) AS BIGINT) = :old",
            {"path": f"$.{setting}", "old": old, "patch": json.dumps({setting: new})},
        )
