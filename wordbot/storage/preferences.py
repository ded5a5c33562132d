"""What each member has chosen for themselves, in every server."""

import json
from collections.abc import Collection
from dataclasses import astuple, dataclass

from wordbot.storage.database import Database, or_replace


@dataclass(frozen=True)
class Preferences:
    high_contrast: bool = False
    text_only: bool = False
    no_pings: bool = False


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, players: Collection[int]) -> dict[int, Preferences]:
        rows = await self._database.look_up(
            "SELECT player_id, high_contrast, text_only, no_pings FROM preferences"
            " WHERE player_id IN (SELECT value FROM json_each(?))",
            (json.dumps(list(players)),),
        )
        chosen = {player: Preferences(*map(bool, flags)) for player, *flags in rows}
        return {player: chosen.get(player, Preferences()) for player in players}

    async def language(self, player: int) -> str | None:
        query = "SELECT language FROM member_languages WHERE player_id = ?"
        rows = await self._database.look_up(query, (player,))
        return rows[0]["language"] if rows else None

    async def save_language(self, player: int, language: str | None) -> None:
        if language is None:
            query = "DELETE FROM member_languages WHERE player_id = ?"
            await self._database.write(query, (player,))
            return
        query = "INSERT INTO member_languages VALUES (?, ?)" + or_replace("player_id", "language")
        await self._database.write(query, (player, language))

    async def save(self, player: int, preferences: Preferences) -> None:
        await self._database.write(
            "INSERT INTO preferences VALUES (?, ?, ?, ?)"
            + or_replace("player_id", "high_contrast, text_only, no_pings"),
            (player, *astuple(preferences)),
        )
