"""Whether the database is there and takes writes, and catching up when it comes back."""

import asyncio
import logging
from collections.abc import Callable

from wordbot.database.errors import StorageError, WriteRefused
from wordbot.runtime.app import App
from wordbot.runtime.notes import Notes
from wordbot.runtime.outages import Outages

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
_REFUSED_RETRY_SECONDS = 5
"""Each try at a locked database holds up the answers to players."""
_SUCCESSOR_SECONDS = 1.7
"""Longer than any process takes to acknowledge an interaction, and within Discord's three."""


class Availability:
    def __init__(self, app: App) -> None:
        self._notes = app[Notes]
        self._session = app.database.session
        self._scheduler = app.scheduler
        self._outages = app[Outages]
        self.is_down = False
        self.on_return: Callable[[], None] = lambda: None
        self._session.on_loss = self._note_loss
        app.database.on_refusal = self._note_refusal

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
        self._go_down("Lost touch with the database", RETRY_SECONDS)

    def _note_refusal(self) -> None:
        self._go_down("The database is locked, or out of space", _REFUSED_RETRY_SECONDS)

    def _go_down(self, cause: str, retry_seconds: float) -> None:
        if not self.is_down:
            log.warning("%s. Clocks wait until it is back", cause)
            self.is_down = True
            self._outages.database_down()
        self._scheduler.after(retry_seconds, "reaching the database", self._try_again)

    async def _try_again(self) -> None:
        try:
            await self.settle()
            await self._notes.try_writing()
        except WriteRefused:
            return self._note_refusal()
        except StorageError:
            return self._note_loss()
        if self.is_down:
            log.info("The database is back")
            self.is_down = False
            self._outages.database_up()
            self.on_return()
