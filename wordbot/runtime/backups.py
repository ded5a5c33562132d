"""Backing up an SQLite database once a day."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from wordbot.database.errors import StorageError, UnusableDatabase
from wordbot.database.location import DatabaseUrl
from wordbot.database.sqlite.shelf import FAILURE_NOTE, Occasion, Shelf
from wordbot.runtime.app import App
from wordbot.runtime.notes import Notes

log = logging.getLogger(__name__)

_HOUR, _DAY = 3600, 86_400
_TIME_OF_DAY = 30 * 60
"""In UTC. Not on the hour, when the daily's results and reminders go out."""


class Backups:
    def __init__(self, app: App) -> None:
        location = app.settings.location
        self._shelf = None if isinstance(location, DatabaseUrl) else Shelf(location)
        self._keep = app.settings.backups
        self._notes = app[Notes]
        self._scheduler = app.scheduler
        self._is_busy = False
        self.newest: datetime | None = None
        self.on_failure: Callable[[], None] = lambda: None

    def catch_up(self) -> None:
        """Make today's backup if need be, and one each day from now on. For one process only."""
        self._scheduler.start("backing up", self._check)

    async def _check(self) -> None:
        if not (shelf := self._shelf) or self._is_busy:
            return
        self._is_busy, failure = True, ""
        try:
            shelf.clear_drafts()
            if self._keep:
                await self._back_up(shelf)
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            failure = str(getattr(error, "strerror", None) or error)
            message = "The daily backup to %s failed, and will be retried in an hour: %s"
            log.error(message, shelf.folder, failure)
            self.on_failure()
        finally:
            self._is_busy = False
            # An interval and not a date, so that a wrong clock cannot put it off for long.
            until_tomorrow = _DAY - self._scheduler.clock.now().timestamp() % _DAY + _TIME_OF_DAY
            if self._keep:
                self._scheduler.after(
                    _HOUR if failure else until_tomorrow, "backing up", self._check
                )
        with suppress(StorageError):  # for `wordbot doctor`, which also looks at the disk itself
            if failure != (await self._notes.read(FAILURE_NOTE) or ""):
                await self._notes.write(FAILURE_NOTE, failure)

    async def _back_up(self, shelf: Shelf) -> None:
        """Nothing is deleted until today's backup is on disk."""
        try:
            if made := await shelf.back_up_for_the_day(self._scheduler.clock.now()):
                log.info("Backed up the database to %s", made)
            shelf.expire(self._keep)
        finally:
            dailies = shelf.copies(Occasion.DAILY)
            self.newest = dailies[-1].made if dailies else None
