"""What players are called in each server. A `guild_id` of None is a DM, where no name is kept."""

import logging
from collections.abc import Collection
from functools import partial

from sqlalchemy import bindparam, select

from wordbot.database.errors import StorageError
from wordbot.features.members.tables import names, save_if_known
from wordbot.runtime.app import App

log = logging.getLogger(__name__)


_NAMES = select(names.c.player_id, names.c.name).where(
    names.c.guild_id == bindparam("guild"),
    names.c.player_id.in_(bindparam("players", expanding=True)),
)


class Profiles:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._scheduler = app.scheduler
        self._saving: dict[tuple[int | None, int], str] = {}
        """Names on their way to storage, so that a newcomer's first board has theirs."""

    async def names(self, guild_id: int | None, players: Collection[int]) -> dict[int, str | None]:
        # Taken first, since a save may finish during the read and yet be missed by it.
        fresh = {p: name for p in players if (name := self._saving.get((guild_id, p)))}
        stored = await self._stored(guild_id, players)
        for player, name in stored.items():
            self._settle(guild_id, player, name)
        return dict.fromkeys(players) | stored | fresh

    async def _stored(
        self, guild_id: int | None, players: Collection[int]
    ) -> dict[int, str | None]:
        rows = await self._database.look_up(_NAMES, {"guild": guild_id, "players": list(players)})
        return {row.player_id: row.name for row in rows}

    def note_name(self, guild_id: int | None, player: int, name: str) -> None:
        """It is shown from now on, and stored by `save_name`."""
        if guild_id is not None:
            self._saving[guild_id, player] = name

    def save_name(self, guild_id: int | None, player: int) -> None:
        """In the background, so that it can neither delay nor fail a move.

        There is nothing to do if a board has since found it to be stored already.
        """
        if guild_id is not None and (name := self._saving.get((guild_id, player))):
            self._scheduler.start("saving a name", partial(self._save, guild_id, player, name))

    async def _save(self, guild_id: int, player: int, name: str) -> None:
        try:
            if (await self._stored(guild_id, [player])).get(player) != name:
                row = {"guild_id": guild_id, "player_id": player, "name": name}
                await save_if_known(self._database, names, row)
        except StorageError as error:
            log.warning("A player's name is left for their next move to save: %s", error)
        finally:
            self._settle(guild_id, player, name)

    def _settle(self, guild_id: int | None, player: int, name: str | None) -> None:
        if name and self._saving.get((guild_id, player)) == name:
            del self._saving[guild_id, player]
