"""Which language each message is written in. Every locale given out has its catalogue loaded."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial

from wordbot.i18n import ENGLISH, load_locale, nearest_locale
from wordbot.recent import Recent
from wordbot.service.scheduler import Scheduler
from wordbot.service.servers import Servers
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record
from wordbot.storage.locales import LocaleStore
from wordbot.storage.places import Audience

log = logging.getLogger(__name__)

_REMEMBERED = 1000


class Locales:
    def __init__(self, store: LocaleStore, servers: Servers, scheduler: Scheduler) -> None:
        self._store = store
        self._servers = servers
        self._scheduler = scheduler
        self._recent = Recent[int, str](_REMEMBERED)
        """Of the latest members to be heard from, who may not be in storage yet, or ever."""
        self._loaded = {ENGLISH}
        self._loading = asyncio.Lock()

    async def hear(self, member: int, tag: str) -> str:
        """The locale for a member whose interaction says `tag`, such as `pt-BR`."""
        self._recent[member] = nearest_locale(tag)
        return await self._load(tag)

    def keep(self, player: int, locale: str) -> None:
        """For what they are sent unasked. Saved in the background, so it cannot fail a move."""
        self._scheduler.start("saving a locale", partial(self._save, player, locale))

    async def of_member(self, member: int) -> str:
        try:
            return await self._load(self._recent.get(member) or await self._store.get(member))
        except StorageError:  # they must still be told of that
            return ENGLISH

    async def of_server(self, guild_id: int | None, played_in: Iterable[str] = ()) -> str:
        """For a public message. Failing a setting, the language of its games, if they share one."""
        languages = set(played_in)
        shared = languages.pop() if len(languages) == 1 else ENGLISH
        return await self._load((await self._servers.get(guild_id)).language or shared)

    async def of_board(self, record: Record) -> str:
        if record.place.audience is Audience.MEMBER:
            return await self.of_member(record.game.starter)
        return await self.of_server(record.place.guild_id, [record.game.options.language])

    async def _load(self, tag: str) -> str:
        locale = nearest_locale(tag)
        if locale not in self._loaded:
            async with self._loading:
                if locale not in self._loaded:
                    await asyncio.to_thread(load_locale, locale)
                    self._loaded.add(locale)
        return locale

    async def _save(self, player: int, locale: str) -> None:
        try:
            await self._store.save(player, locale)
        except StorageError as error:
            log.warning("A player's locale is left for their next move to save: %s", error)
