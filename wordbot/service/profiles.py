"""What players are called in each server. A `guild_id` of None is a DM, where no name is kept."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from wordbot.service.scheduler import Scheduler
from wordbot.storage.errors import StorageError
from wordbot.storage.profiles import Profile, ProfileStore

log = logging.getLogger(__name__)


class Profiles:
    def __init__(self, store: ProfileStore, scheduler: Scheduler) -> None:
        self._store = store
        self._scheduler = scheduler
        self._saving: dict[tuple[int | None, int], str] = {}
        """Names on their way to storage, so that a newcomer's first board has theirs."""

    async def of(self, guild_id: int | None, players: Collection[int]) -> dict[int, Profile]:
        # Taken first, since a save may finish during the read and yet be missed by it.
        fresh = {p: name for p in players if (name := self._saving.get((guild_id, p)))}
        stored = await self._store.of(guild_id, players)
        return stored | {p: replace(stored[p], name=name) for p, name in fresh.items()}

    async def names(self, guild_id: int | None, players: Collection[int]) -> dict[int, str | None]:
        return names_in(await self.of(guild_id, players))

    def note_name(self, guild_id: int | None, player: int, name: str) -> None:
        """Saves it in the background, so that it can neither delay nor fail a move."""
        if guild_id is not None:
            self._saving[guild_id, player] = name
            self._scheduler.start("saving a name", partial(self._save, guild_id, player, name))

    async def _save(self, guild_id: int, player: int, name: str) -> None:
        try:
            await self._store.save_name(guild_id, player, name)
        except StorageError as error:
            log.warning("A player's name is left for their next move to save: %s", error)
        finally:
            if self._saving.get((guild_id, player)) == name:
                del self._saving[guild_id, player]


def names_in(profiles: Mapping[int, Profile]) -> dict[int, str | None]:
    return {player: profile.name for player, profile in profiles.items()}
