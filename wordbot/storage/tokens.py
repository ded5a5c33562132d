"""Interactions' tokens, which are credentials, and so are kept no longer than they are of use.

A token is in a column whose name ends in `token`, beside one that adds `_expires_at` to that name.
They are found by those names, so a new table cannot be overlooked.
"""

from datetime import UTC, datetime

from wordbot.storage.catalog import read_tables
from wordbot.storage.database import Database


class TokenStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def drop_expired(self, now: datetime) -> datetime | None:
        """Gives the time at which the first of the rest expires."""
        expiries = []
        for table, token in await self._columns():
            expiry = f"{token}_expires_at"
            first = f"SELECT min({expiry}) FROM {table} WHERE {token} IS NOT NULL"
            ((soonest,),) = await self._database.read(first)
            if soonest and soonest <= now.timestamp():
                await self._database.write(
                    f"UPDATE {table} SET {token} = NULL, {expiry} = NULL"
                    f" WHERE {token} IS NOT NULL AND {expiry} <= ?",
                    (now.timestamp(),),
                    durable=False,
                )
                ((soonest,),) = await self._database.read(first)
            expiries += [datetime.fromtimestamp(soonest, UTC)] if soonest else []
        return min(expiries, default=None)

    async def _columns(self) -> list[tuple[str, str]]:
        return [
            (table.name, column.name)
            for table in await read_tables(self._database)
            for column in table.columns
            if column.name.endswith("token")
        ]
