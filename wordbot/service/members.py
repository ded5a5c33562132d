"""What each member has chosen for themselves."""

from collections.abc import Collection
from dataclasses import replace

from wordbot.storage.preferences import Preferences, PreferenceStore


class Members:
    def __init__(self, store: PreferenceStore) -> None:
        self._store = store

    async def preferences(self, players: Collection[int]) -> dict[int, Preferences]:
        return await self._store.of(players)

    async def set_preference(self, player: int, name: str, wanted: bool) -> None:
        chosen = (await self._store.of([player]))[player]
        await self._store.save(player, replace(chosen, **{name: wanted}))
