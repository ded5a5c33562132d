"""Drops each stored interaction token when it expires."""

from datetime import datetime, timedelta

from sqlalchemy import Column, func, select, update

from wordbot.database.errors import StorageError
from wordbot.database.schema import Holds, columns_holding
from wordbot.runtime.app import App

_BATCH = timedelta(seconds=45)
"""The bot gives up on a token a minute before Discord does, so one write can drop many in time."""
_NAME = "dropping expired tokens"


class Tokens:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._scheduler = app.scheduler
        self._latest: datetime | None = None
        """The expiry of the newest token, which may not have reached the database yet."""

    def expect(self, expires_at: datetime) -> None:
        """A token that expires then may be stored."""
        self._latest = expires_at
        self._drop_after(expires_at)

    async def drop_expired(self) -> None:
        now = self._scheduler.clock.now()
        try:
            expiries = [await self._drop(column, now) for column in columns_holding(Holds.TOKEN)]
            soonest = min(filter(None, expiries), default=None)
        except StorageError:
            soonest = now
        if self._latest and self._latest > now:
            self._drop_after(self._latest)
        if soonest:
            self._drop_after(soonest)

    async def _drop(self, token: Column[str], now: datetime) -> datetime | None:
        """Gives the time at which the first of the rest expires."""
        expiry = token.table.c[f"{token.name}_expires_at"]
        first = select(func.min(expiry)).where(token.is_not(None))
        soonest: datetime | None = await self._database.value(first)
        if soonest and soonest <= now:
            expired = update(token.table).where(token.is_not(None), expiry <= now)
            drop = expired.values({token: None, expiry: None})
            await self._database.write(drop, durable=False, brief=False)
            soonest = await self._database.value(first)
        return soonest

    def _drop_after(self, expiry: datetime) -> None:
        self._scheduler.at(expiry + _BATCH, _NAME, self.drop_expired)
