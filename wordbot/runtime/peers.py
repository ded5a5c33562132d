"""Waking the process that has a server, when another has left it something to do.

A call can be missed, and a file carries none, so what is urgent is also polled for.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial

from wordbot.database.errors import StorageError
from wordbot.runtime.app import App
from wordbot.runtime.outages import Outages
from wordbot.runtime.places import Place


class News(StrEnum):
    DEADLINE = "deadline"
    DAILY = "daily"
    REMINDER = "reminder"


class Peers:
    def __init__(self, app: App) -> None:
        self._outages = app[Outages]
        self._session = app.database.session
        self._scheduler = app.scheduler
        self._shards = app.shards
        self.handlers: dict[str, Callable[[], None]] = {}
        """For each sort of `News` of this process's servers."""
        self._session.listeners.append(self._hear)

    def tell(self, news: News, guild_id: int | None) -> None:
        if not self._shards.covers(Place(None, guild_id)):
            self._scheduler.start("waking a process", partial(self._send, news, guild_id or 0))

    async def _send(self, news: News, guild_id: int) -> None:
        with suppress(StorageError):
            await self._session.send(f"{news} {guild_id}")

    def _hear(self, message: str) -> None:
        if not self._outages.online:  # a standby must not act, and catches up if it takes over
            return
        news, _, guild_id = message.partition(" ")
        if news in self.handlers and self._shards.covers(Place(None, int(guild_id))):
            self.handlers[news]()
