"""Players' display names in each server, read together with their preferences."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from wordbot.storage.database import Database, or_replace
from wordbot.storage.preferences import Preferences


@dataclass(frozen=True)
class Profile:
    name: str | None
    preferences: Preferences


class ProfileStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int | None, players: Collection[int]) -> dict[int, Profile]:
        rows = await self._database.look_up(
            "SELECT value, name, high_contrast, text_only, no_pings FROM json_each(?)"
            " LEFT JOIN names ON guild_id = ? AND names.player_id = value"
            " LEFT JOIN preferences ON preferences.player_id = value",
            (json.dumps(list(players)), guild_id),
        )
        return {
            player: Profile(name, Preferences(*map(bool, flags))) for player, name, *flags in rows
        }

    async def save_name(self, guild_id: int, player: int, name: str) -> None:
        """Writes nothing if it is unchanged, or if the member has been erased in the meantime."""
        row = {"guild": guild_id, "player": player, "name": name}
        same = "SELECT 1 FROM names WHERE (guild_id, player_id, name) = (:guild, :player, :name)"
        if not await self._database.look_up(same, row):
            await self._database.write(
                "INSERT INTO names SELECT :guild, :player, :name"
                " WHERE EXISTS (SELECT 1 FROM moves WHERE player_id = :player AND player_id > 0)"
                " OR EXISTS (SELECT 1 FROM waiting_challenges WHERE player_id = :player)"
                + or_replace("guild_id, player_id", "name"),
                row,
                durable=False,
            )
