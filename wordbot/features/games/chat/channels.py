"""Which channels have a game, kept in memory so that chat anywhere else costs no query."""

from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App


class LiveChannels:
    """It may list a game that another process has ended, so the database has the last word."""

    def __init__(self, app: App) -> None:
        self._store = app[GameStore]
        self._games: dict[int, int] = {}
        self._is_loaded = False

    def may_have_game(self, channel_id: int) -> bool:
        return channel_id in self._games or not self._is_loaded

    async def load(self) -> None:
        """At the start, and after an outage in which a game may have been stored unnoticed."""
        self._is_loaded, self._games = False, {}
        self._games = await self._store.live_by_channel() | self._games
        self._is_loaded = True

    def note(self, record: Record) -> None:
        if (channel_id := record.place.channel_id) and record.place.guild_id:
            if record.game.due:
                self._games[channel_id] = record.id
            elif self._games.get(channel_id) == record.id:
                del self._games[channel_id]

    async def live_in(self, channel_id: int) -> Record | None:
        listed = self._games.get(channel_id)
        record = await self._store.live_in(channel_id)
        if listed and self._games.get(channel_id) == listed:  # or a newer game has been noted since
            del self._games[channel_id]
            if record:
                self.note(record)
        return record
