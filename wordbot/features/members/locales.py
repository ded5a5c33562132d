"""Which language each message is written in. Every locale given out has its catalogue loaded."""

import asyncio
from collections.abc import Iterable

from cachetools import LRUCache
from sqlalchemy import bindparam, select

from wordbot.database.errors import StorageError
from wordbot.features.members.tables import locales
from wordbot.features.settings.servers import Servers
from wordbot.i18n import ENGLISH, load_locale, nearest_locale
from wordbot.play.record import Record
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience

_REMEMBERED = 1000


_STORED = select(locales.c.locale).where(locales.c.player_id == bindparam("player"))


class Locales:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._servers = app[Servers]
        self._recent = LRUCache[int, str](_REMEMBERED)
        """Of the latest members to be heard from, who may not be in storage yet, or ever."""
        self._loaded = {ENGLISH}
        self._loading = asyncio.Lock()

    async def resolve(self, member: int, tag: str) -> str:
        """The locale for a member whose interaction says `tag`, such as `pt-BR`."""
        self._recent[member] = nearest_locale(tag)
        return await self._load(tag)

    async def of_member(self, member: int) -> str:
        try:
            return await self._load(self._recent.get(member) or await self._stored(member))
        except StorageError:  # they must still be told of that
            return ENGLISH

    async def of_server(self, guild_id: int | None, played_in: Iterable[str] = ()) -> str:
        """For a public message. Failing a setting, the language of its games, if they share one."""
        languages = set(played_in)
        shared = languages.pop() if len(languages) == 1 else ENGLISH
        chosen = (await self._servers.get(guild_id)).language
        return await self._load(chosen or shared)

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

    async def _stored(self, player: int) -> str:
        return await self._database.value(_STORED, {"player": player}) or ENGLISH
