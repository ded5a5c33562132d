"""Each server's settings."""

from collections.abc import Callable
from datetime import datetime

from wordbot.engine.option_types import OptionValue
from wordbot.engine.options import Kind
from wordbot.storage.servers import ServerSettings, ServerStore


class Servers:
    def __init__(self, store: ServerStore) -> None:
        self._store = store
        self.observers: list[Callable[[int], None]] = []
        """Told of each server whose settings change."""

    async def get(self, guild_id: int | None) -> ServerSettings:
        """A DM, like a new server, has the defaults."""
        return await self._store.get(guild_id)

    async def change(self, guild_id: int, **changes: object) -> None:
        """None resets a value."""
        await self._store.change(guild_id, **changes)
        for observer in self.observers:
            observer(guild_id)

    async def set_default(self, guild_id: int, kind: Kind, name: str, value: OptionValue) -> None:
        await self.change(guild_id, defaults={kind: {name: value}})

    async def note_guest(self, guild_id: int, now: datetime) -> None:
        """Date the erasure of a guest's place from `now`, unless a game there has dated it."""
        await self._store.note_removed(guild_id, now)
