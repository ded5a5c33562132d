"""Forgetting a member on request, and a place some time after the bot has left it."""

import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import select

from wordbot.database.errors import StorageError
from wordbot.engine.actions import Close, Leave
from wordbot.engine.refusals import Refusal
from wordbot.features.feature import Features
from wordbot.features.privacy.erasure import erase_member, erase_server
from wordbot.features.privacy.export import games_of
from wordbot.features.privacy.guests import KEPT_WITHOUT_PLAY, last_played
from wordbot.features.settings.servers import Servers
from wordbot.messaging.reply import Client
from wordbot.play.games import GameService
from wordbot.play.store import GameStore
from wordbot.play.tables import IS_LIVE, games
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, NotYet, require_steady_clock
from wordbot.runtime.places import Audience, is_guest

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
_LOG_RETRY_SECONDS = 5


class Privacy:
    def __init__(self, app: App) -> None:
        self._app = app
        self._database = app.database
        self._games = app[GameService]
        self._store = app[GameStore]
        self._servers = app[Servers]

    async def forget(self, player: int, show: Callable[[int], Awaitable[None]]) -> None:
        """Take the member out of their games, erase them, and `show` the boards that change."""
        for feature in self._app[Features]:
            if feature.before_forgetting:
                await feature.before_forgetting(self._app, player)
        theirs = select(games.c.id).where(games.c.id.in_(games_of(player)), IS_LIVE)
        live = [row.id for row in await self._database.read(theirs)]
        for game_id in live:
            with suppress(Refusal):  # it has ended since
                record = await self._store.require(game_id)
                ends = record.game.definition.belongs_to_starter
                await self._games.act(game_id, Close() if ends else Leave(player, for_good=True))
                if record.place.audience is Audience.MEMBER:
                    await show(game_id)  # while it is still there to show
        await erase_member(self._database, player)
        for feature in self._app[Features]:
            if feature.after_forgetting:
                feature.after_forgetting(self._app)
        await self.empty_log()
        for game_id in live:
            await show(game_id)

    async def empty_log(self) -> None:
        """Clear erased rows from the database's log, now or once a backup has finished with it."""
        with suppress(StorageError):
            if await self._database.empty_log():
                return
        self._app.scheduler.after(_LOG_RETRY_SECONDS, "emptying the log", self.empty_log)

    async def reconcile_servers(self, guild_ids: Collection[int]) -> list[int]:
        """Given every server that the bot is in, note and return those it left while offline.

        Discord lists a server that is having an outage too, so an outage never counts as removal.
        """
        await self._servers.note_present(guild_ids)
        known = await self._servers.known()
        gone = [guild for guild, at in known.items() if at is None and guild not in guild_ids]
        for guild_id in gone:
            await self._servers.note_removed(guild_id, self._app.clock.now())
        return gone

    async def erase_when_expired(self, due: Due) -> datetime | None:
        removed_at = await self._servers.removed_at(due.guild_id)
        if removed_at is None:
            return None
        if (expiry := await self._expiry(due.guild_id, removed_at)) > self._app.clock.now():
            return expiry
        require_steady_clock(self._app)
        if self._app[Client].get_guild(due.guild_id):  # it is back, and that has yet to be stored
            raise NotYet
        await erase_server(self._database, due.guild_id)
        await self.empty_log()
        log.info("Erased the data of a place that no longer uses the bot")
        return None

    async def _expiry(self, guild_id: int, removed_at: datetime) -> datetime:
        if not is_guest(guild_id):
            return removed_at + KEPT_AFTER_REMOVAL
        # A guest's date is that of its latest start, and a game can go on long after it starts.
        if removed_at + KEPT_WITHOUT_PLAY <= self._app.clock.now():
            removed_at = max(removed_at, await last_played(self._database, guild_id) or removed_at)
        return removed_at + KEPT_WITHOUT_PLAY
