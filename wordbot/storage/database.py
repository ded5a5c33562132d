"""The one way in to storage, whichever database is behind it.

Statements are written in the SQL that SQLite and PostgreSQL share, and in a few spellings of
SQLite's own that `postgres/dialect.py` lists.
"""

import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from typing import Self

from wordbot.storage.driver import (
    Dialect,
    Parameters,
    Reader,
    Result,
    Row,
    Session,
    Transaction,
    Work,
    Writer,
)
from wordbot.storage.errors import UnusableDatabase, WriteRefused
from wordbot.storage.location import DatabaseUrl, Location
from wordbot.storage.receipts import note_commit
from wordbot.storage.sqlite import opening as sqlite
from wordbot.storage.sqlite.dialect import SQLITE
from wordbot.storage.sqlite.locks import FileSession


class Database:
    def __init__(
        self,
        writer: Writer,
        reader: Reader,
        dialect: Dialect = SQLITE,
        session: Session | None = None,
    ) -> None:
        self._writer = writer
        self._reader = reader
        self.dialect = dialect
        self.session = session or Session()
        self.refusal_observers: list[Callable[[], None]] = []
        """Told of each write that fails because the database is locked or full."""

    @classmethod
    async def open(cls, path: Location) -> Self:
        """Create, check and migrate as needed. Raises `UnusableDatabase`."""
        if not isinstance(path, DatabaseUrl):
            return cls(*await sqlite.connect(path), SQLITE, FileSession(path))
        require_postgres_extra()
        from wordbot.storage.postgres import opening as postgres

        return cls(*await postgres.connect(path))

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        await self.session.close()

    async def read(self, query: str, parameters: Parameters = ()) -> list[Row]:
        """It neither waits for a transaction nor sees what one has yet to commit."""
        return await self._reader.read(query, parameters)

    async def look_up(self, query: str, parameters: Parameters = ()) -> list[Row]:
        """`read`, for a few rows by their keys, which SQLite finds without leaving the thread."""
        return await self._reader.look_up(query, parameters)

    async def write(
        self,
        statement: str,
        parameters: Parameters = (),
        *,
        durable: bool = True,
        brief: bool = False,
    ) -> list[Row]:
        """One statement, which succeeds or fails by itself. Gives the rows of any RETURNING clause.

        It is on disk when this returns, unless it is not `durable`: then it outlives the process,
        but a power cut may take it. A `brief` one touches a few rows by their keys.
        """
        with self._observed():
            rows = await self._writer.write(statement, parameters, durable, brief)
        if durable:
            note_commit()
        return rows

    @asynccontextmanager
    async def transaction(self, *, scope: int | None = None) -> AsyncIterator[Transaction]:
        """No other runs at the same time, unless each has a `scope` and the two differ.

        A scope is the id of the server, member or game whose rows it reads and writes.
        """
        with self._observed():
            async with self._writer.transaction(scope) as transaction:
                yield transaction
        note_commit()

    async def transact(self, work: Work[Result], *, scope: int | None = None) -> Result:
        """A brief `transaction`, which may share its commit with other writes.

        `work` may run more than once, and on another thread, so it must use only its transaction.
        """
        with self._observed():
            result = await self._writer.transact(work, scope)
        note_commit()
        return result

    async def empty_log(self) -> bool:
        """Clear deleted rows from the log, where that is ours to do. False if it must wait."""
        return await self._writer.empty_log()

    @contextmanager
    def _observed(self) -> Iterator[None]:
        try:
            yield
        except WriteRefused:
            for observer in self.refusal_observers:
                observer()
            raise


def require_postgres_extra() -> None:
    if not find_spec("asyncpg"):
        raise UnusableDatabase(
            f"PostgreSQL needs the `postgres` extra, so run `{sys.executable} -m pip install "
            "'.[postgres]'` in wordbot's source folder."
        )


def or_replace(key: str, columns: str) -> str:
    """The end of an INSERT that overwrites those columns of any row with the same key."""
    updates = ", ".join(f"{column} = excluded.{column}" for column in columns.split(", "))
    return f" ON CONFLICT ({key}) DO UPDATE SET {updates}"
