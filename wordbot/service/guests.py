"""A server whose members played by their own installs keeps all that when it adds the bot."""

from collections.abc import Awaitable, Callable, Collection

from wordbot.service.deadlines import Deadlines
from wordbot.service.games import GameService
from wordbot.storage.guests import GuestStore


class Guests:
    def __init__(
        self,
        store: GuestStore,
        games: GameService,
        deadlines: Deadlines,
        show: Callable[[int], Awaitable[None]],
    ) -> None:
        self._store = store
        self._games = games
        self._deadlines = deadlines
        self._show = show

    async def adopt(self, guild_ids: Collection[int]) -> None:
        """The bot is in these servers, so any game that waited there can now go on."""
        for guild_id in await self._store.adopt(guild_ids):
            for game_id in await self._games.live_in_guild(guild_id):
                if record := await self._games.find(game_id):
                    await self._deadlines.carry_on(record)
                    await self._show(game_id)
