"""Waking the process that has a server, when another has left it something to do.

A call can be missed, and a file carries none, so what is urgent is also polled for.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial

from wordbot.engine.options import Mode
from wordbot.service.outages import Outages
from wordbot.service.scheduler import Scheduler
from wordbot.storage.driver import Session
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record
from wordbot.storage.places import Place, Shards


class News(StrEnum):
    DEADLINE = "deadline"
    DAILY = "daily"
    REMINDER = "reminder"


class Peers:
    def __init__(
        self, session: Session, scheduler: Scheduler, shards: Shards, outages: Outages
    ) -> None:
        self._outages = outages
        self._session = session
        self._scheduler = scheduler
        self._shards = shards
        self.handlers: dict[str, Callable[[], None]] = {}
        """For each sort of `News` of this process's servers."""
        session.listeners.append(self._hear)

    def tell(self, news: News, guild_id: int | None) -> None:
        if not self._shards.covers(Place(None, guild_id)):
            self._scheduler.start("waking a process", partial(self._send, news, guild_id or 0))

    def note_commit(self, record: Record) -> None:
        if record.game.due and not self._shards.covers(record.place):
            self.tell(News.DEADLINE, record.place.guild_id)
        if record.version == 0 and record.game.options.mode is Mode.DAILY:
            self.tell(News.DAILY, record.place.guild_id)

    async def _send(self, news: News, guild_id: int) -> None:
        with suppress(StorageError):
            await self._session.send(f"{news} {guild_id}")

    def _hear(self, message: str) -> None:
        if not self._outages.online:  # a standby must not act, and catches up if it takes over
            return
        news, _, guild_id = message.partition(" ")
        if news in self.handlers and self._shards.covers(Place(None, int(guild_id))):
            self.handlers[news]()
