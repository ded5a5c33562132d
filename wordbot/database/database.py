"""The one way in to storage, whichever database is behind it. Statements are SQLAlchemy Core's."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager
from functools import cache
from importlib.util import find_spec
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Executable, Table, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from wordbot.database.driver import Driver, Parameters, Result, Rows, Work
from wordbot.database.errors import UnusableDatabase, WriteRefused
from wordbot.database.location import DatabaseUrl, Location
from wordbot.database.receipts import note_commit
from wordbot.database.schema import unique_keys
from wordbot.database.sqlite.opening import connect

Values = Mapping[str, Any]
T = TypeVar("T")

_BATCH = 100


class Database:
    """Any method may raise `StorageError` or `Conflict`."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.session = driver.session
        self.on_refusal: Callable[[], None] = lambda: None
        """Called for each write that fails because the database is locked or full."""
        self.on_notice: Callable[[Any], None] = lambda notice: None
        """Given what a transaction passed to `notify`, once it has committed."""

    @classmethod
    async def open(cls, path: Location) -> Self:
        """Create, check and migrate as needed. Raises `UnusableDatabase`."""
        if not isinstance(path, DatabaseUrl):
            return cls(await connect(path))
        require_postgres_extra()
        from wordbot.database.postgres import opening as postgres

        return cls(await postgres.connect(path))

    async def close(self) -> None:
        await self.driver.close()
        await self.session.close()

    async def read(self, query: Executable, parameters: Parameters = None) -> Rows:
        """It neither waits for a transaction nor sees what one has yet to commit."""
        return await self.driver.read(query, parameters)

    async def look_up(self, query: Executable, parameters: Parameters = None) -> Rows:
        """`read`, for a few rows by their keys, which SQLite finds without leaving the thread."""
        return await self.driver.look_up(query, parameters)

    async def value(self, query: Executable, parameters: Parameters = None) -> Any:
        """`look_up`, giving the first column of the first row, or else None."""
        rows = await self.driver.look_up(query, parameters)
        return rows[0][0] if rows else None

    async def write(
        self,
        statement: Executable,
        parameters: Parameters = None,
        *,
        durable: bool = True,
        brief: bool = True,
    ) -> Rows:
        """One statement, which succeeds or fails by itself. Gives the rows of any RETURNING clause.

        It is on disk when this returns, unless it is not `durable`: then it outlives the process,
        but a power cut may take it. A `brief` one touches a few rows by their keys.
        """
        with self._committing(durable):
            return await self.driver.write(statement, parameters, durable, brief)

    async def save(self, table: Table, row: Values, *, durable: bool = True) -> None:
        """Add the row, or overwrite those columns of the one with its key."""
        await self.write(_upsert(self.driver.name, table, tuple(row)), row, durable=durable)

    async def transact(
        self,
        work: Work[Result],
        *,
        scope: int | None = None,
        durable: bool = True,
        brief: bool = True,
    ) -> Result:
        """No other transaction runs at the same time, unless each has a `scope` and the two differ.

        A scope is the id of the server, member or game whose rows it reads and writes. `work` may
        run more than once, and on another thread, so it must use only its connection.
        """

        def with_notices(connection: Connection) -> tuple[Result, list[object]]:
            connection.info["notices"] = notices = list[object]()
            return work(connection), notices

        with self._committing(durable):
            result, notices = await self.driver.transact(with_notices, scope, durable, brief)
        for notice in notices:
            self.on_notice(notice)
        return result

    def exclusive(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction that may await other things, and take as long as it needs."""
        return self.driver.exclusive()

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """One that can say what to do on a conflict."""
        return _insert(self.driver.name, table)

    async def time(self) -> float:
        """By the one clock that processes on different machines share."""
        return float(await self.value(text(self.driver.now)))

    async def empty_log(self) -> bool:
        """Clear deleted rows from the log, where that is ours to do. False if it must wait."""
        return await self.driver.empty_log()

    @contextmanager
    def _committing(self, durable: bool) -> Iterator[None]:
        try:
            yield
        except WriteRefused:
            self.on_refusal()
            raise
        if durable:
            note_commit()


def require_postgres_extra() -> None:
    if not find_spec("asyncpg"):
        raise UnusableDatabase(
            f"PostgreSQL needs the `postgres` extra, so run `{sys.executable} -m pip install "
            "'.[postgres]'` in wordbot's source folder."
        )


def notify(connection: Connection, notice: object) -> None:
    """Have `Database.on_notice` called with it, if this transaction commits."""
    connection.info.setdefault("notices", []).append(notice)


def insert_into(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """`Database.insert`, within a transaction."""
    return _insert(connection.dialect.name, table)


def save(
    connection: Connection, table: Table, rows: Sequence[Values], adding: tuple[str, ...] = ()
) -> None:
    """`Database.save`, within a transaction. The columns in `adding` are added to the old row's."""
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, tuple(rows[0]), adding), rows)


def batches(items: Sequence[T], size: int = _BATCH) -> Iterator[Sequence[T]]:
    """Few enough for one `IN`, and to work on between two turns of the event loop."""
    return (items[first : first + size] for first in range(0, len(items), size))


def _insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _upsert(
    dialect: str, table: Table, columns: tuple[str, ...], adding: tuple[str, ...] = ()
) -> Executable:
    statement = _insert(dialect, table)
    keys = unique_keys(table)
    # A key that the database gives out cannot be the one that a new row shares with an old.
    key = next(key for key in keys if all(c.name in columns or c.computed is not None for c in key))
    new = statement.excluded
    changes = {name: table.c[name] + new[name] if name in adding else new[name] for name in columns}
    rest = {name: value for name, value in changes.items() if name not in [c.name for c in key]}
    if not rest:
        return statement.on_conflict_do_nothing()
    return statement.on_conflict_do_update(index_elements=key, set_=rest)
