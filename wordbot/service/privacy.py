"""Forgetting a member on request, and a place some time after the bot has left it."""

import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from wordbot.engine.actions import Close, Leave
from wordbot.engine.refusals import Refusal
from wordbot.service.daily import Daily
from wordbot.service.games import GameService
from wordbot.service.scheduler import Scheduler
from wordbot.storage.errors import StorageError
from wordbot.storage.guests import GuestStore
from wordbot.storage.places import Audience, Shards, is_guest
from wordbot.storage.privacy import PrivacyStore
from wordbot.storage.servers import ServerStore

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
KEPT_WITHOUT_PLAY = timedelta(days=90)
"""For a group DM, or a server that lacks the bot."""
_RETRY_SECONDS = 3600
_LOG_RETRY_SECONDS = 5


class Privacy:
    def __init__(
        self,
        store: PrivacyStore,
        games: GameService,
        servers: ServerStore,
        scheduler: Scheduler,
        shards: Shards,
        guests: GuestStore,
        daily: Daily,
    ) -> None:
        self._store = store
        self._games = games
        self._servers = servers
        self._scheduler = scheduler
        self._shards = shards
        self.observers: list[Callable[[], None]] = []
        """Told when a member has been erased."""
        self._guests = guests
        self._daily = daily

    async def export(self, player: int) -> dict[str, list[dict[str, Any]]]:
        kept = {"forgotten_dailies": await self._daily.kept_of_forgotten(player)}
        return await self._store.export(player) | kept

    async def forget(self, player: int, show: Callable[[int], Awaitable[None]]) -> None:
        """Take the member out of their games, erase them, and `show` the boards that change."""
        await self._daily.forget(player)
        live = await self._store.live_games(player)
        for game_id in live:
            with suppress(Refusal):  # it has ended since
                record = await self._games.get(game_id)
                ends = record.game.definition.belongs_to_starter
                await self._games.act(game_id, Close() if ends else Leave(player, for_good=True))
                if record.place.audience is Audience.MEMBER:
                    await show(game_id)  # while it is still there to show
        await self._store.erase_player(player)
        for observer in self.observers:
            observer()
        await self.empty_log()
        for game_id in live:
            await show(game_id)

    async def empty_log(self) -> None:
        """Clear erased rows from the database's log, now or once a backup has finished with it."""
        with suppress(StorageError):
            if await self._store.empty_log():
                return
        self._scheduler.after(_LOG_RETRY_SECONDS, "emptying the log", self.empty_log)

    async def note_present(self, guild_id: int) -> None:
        await self._servers.note_present([guild_id])

    async def reconcile_servers(self, guild_ids: Collection[int]) -> list[int]:
        """Given every server that the bot is in, note and return those it left while offline.

        Discord lists a server that is having an outage too, so an outage never counts as removal.
        """
        await self._servers.note_present(guild_ids)
        known = await self._servers.known(self._shards)
        gone = [guild for guild, at in known.items() if at is None and guild not in guild_ids]
        for guild_id in gone:
            await self._servers.note_removed(guild_id, self._scheduler.clock.now())
        await self._erase_expired()
        return gone

    async def note_removed(self, guild_id: int) -> None:
        now = self._scheduler.clock.now()
        await self._servers.note_removed(guild_id, now)
        self._scheduler.at(now + KEPT_AFTER_REMOVAL, "erasing servers", self._erase_expired)

    async def _erase_expired(self) -> None:
        now = self._scheduler.clock.now()
        try:
            for guild_id, removed_at in (await self._servers.known(self._shards)).items():
                if removed_at is None:
                    continue
                if (expiry := await self._expiry(guild_id, removed_at)) > now:
                    self._scheduler.at(expiry, "erasing servers", self._erase_expired)
                elif not self._scheduler.waits_for_clock("erasing servers", self._erase_expired):
                    await self._store.erase_server(guild_id)
                    await self.empty_log()
                    log.info("Erased the data of a place that no longer uses the bot")
        except StorageError:
            self._scheduler.after(_RETRY_SECONDS, "erasing servers", self._erase_expired)
            raise
        # Any place that is new to the bot after this will not expire before then.
        self._scheduler.at(now + KEPT_WITHOUT_PLAY, "erasing servers", self._erase_expired)

    async def _expiry(self, guild_id: int, removed_at: datetime) -> datetime:
        if not is_guest(guild_id):
            return removed_at + KEPT_AFTER_REMOVAL
        # A guest's date is that of its latest start, and a game can go on long after it starts.
        if removed_at + KEPT_WITHOUT_PLAY <= self._scheduler.clock.now():
            removed_at = max(removed_at, await self._guests.last_played(guild_id) or removed_at)
        return removed_at + KEPT_WITHOUT_PLAY
