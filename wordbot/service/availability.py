"""Whether the database is there, and catching up when it comes back."""

import asyncio
import logging
from collections.abc import Callable

from wordbot.service.outages import Outages
from wordbot.service.scheduler import Scheduler
from wordbot.storage.database import Database
from wordbot.storage.errors import StorageError
from wordbot.storage.notes import read_time

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
_SUCCESSOR_SECONDS = 1.7
"""Longer than any process takes to acknowledge an interaction, and within Discord's three."""


class Availability:
    def __init__(self, database: Database, scheduler: Scheduler, outages: Outages) -> None:
        self._database = database
        self._session = database.session
        self._scheduler = scheduler
        self._outages = outages
        self.is_down = False
        self.observers: list[Callable[[], None]] = []
        """Told each time that it comes back."""
        self._session.loss_observers.append(self._note_loss)

    @property
    def may_act(self) -> bool:
        """False while this process cannot tell whether its shards are still its own."""
        return self._session.may_act

    async def wait_for_successor(self) -> bool:
        """Leave time for any process that has taken over to answer. Whether one is known to."""
        await asyncio.sleep(_SUCCESSOR_SECONDS)
        return self._session.is_superseded

    async def settle(self) -> None:
        """Once this returns, no write that was in doubt can still commit."""
        await self._session.renew()

    def give_way(self) -> None:
        """Another process is answering on these shards."""
        self._session.is_superseded = True

    def _note_loss(self) -> None:
        if not self.is_down:
            log.warning("Lost touch with the database. Clocks wait until it is back")
            self.is_down = True
            self._outages.database_down()
        self._scheduler.after(RETRY_SECONDS, "reaching the database", self._try_again)

    async def _try_again(self) -> None:
        try:
            await self.settle()
            await read_time(self._database)
        except StorageError:
            return self._note_loss()
        if self.is_down:
            log.info("The database is back")
            self.is_down = False
            self._outages.database_up()
            for observer in self.observers:
                observer()
