"""Drops each stored interaction token when it expires."""

from datetime import datetime, timedelta

from wordbot.service.scheduler import Scheduler
from wordbot.storage.errors import StorageError
from wordbot.storage.tokens import TokenStore

_BATCH = timedelta(seconds=45)
"""The bot gives up on a token a minute before Discord does, so one write can drop many in time."""
_NAME = "dropping expired tokens"


class Tokens:
    def __init__(self, store: TokenStore, scheduler: Scheduler) -> None:
        self._store = store
        self._scheduler = scheduler
        self._latest: datetime | None = None
        """The expiry of the newest token, which may not have reached the database yet."""

    def expect(self, expires_at: datetime) -> None:
        """A token that expires then may be stored."""
        self._latest = expires_at
        self._drop_after(expires_at)

    async def drop_expired(self) -> None:
        now = self._scheduler.clock.now()
        try:
            soonest = await self._store.drop_expired(now)
        except StorageError:
            soonest = now
        if self._latest and self._latest > now:
            self._drop_after(self._latest)
        if soonest:
            self._drop_after(soonest)

    def _drop_after(self, expiry: datetime) -> None:
        self._scheduler.at(expiry + _BATCH, _NAME, self.drop_expired)
