"""What each database's driver provides. Any method may raise `StorageError` or `Conflict`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection, Executable, Row
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from wordbot.database.shards import Shards

Result = TypeVar("Result")
Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
AnyRow = Row[*tuple[Any, ...]]
Rows = Sequence[AnyRow]
Work = Callable[[Connection], Result]


def fetch(statement: Executable, parameters: Parameters, connection: Connection) -> Rows:
    result = connection.execute(statement, parameters)
    return result.all() if result.returns_rows else []


@contextmanager
def unwrapped() -> Iterator[None]:
    """Raise the driver's own error, which SQLAlchemy would wrap."""
    try:
        yield
    except DBAPIError as error:
        assert error.orig is not None
        raise error.orig.__cause__ or error.orig from None


class Session:
    """This process's standing among those that share the database.

    These are the answers of a database that has no connection to lose, and carries no messages.
    """

    def __init__(self) -> None:
        self.listeners: list[Callable[[str], None]] = []
        """Given each message that any process sends."""
        self.on_loss: Callable[[], None] = lambda: None
        """Called when the database may have gone away. `renew` succeeds once it is back."""
        self.is_superseded = False
        """Whether another process has taken the shards that this one had claimed."""

    @property
    def may_act(self) -> bool:
        """False while its claim is in doubt. The database then refuses it everything."""
        return True

    async def claim(self, shards: Shards) -> bool:
        """Take those shards, unless another process has any of them."""
        return True

    async def renew(self) -> None:
        """Reconnect if need be. A claim lapses unless this is called every second or so."""

    async def send(self, message: str) -> None:
        """A process that is not connected at this moment misses it."""

    async def close(self) -> None:
        pass


class Driver(Protocol):
    """`Database` says what each method does."""

    name: str
    """Of its dialect in SQLAlchemy."""
    session: Session

    # Statements about the database itself, which have no form that both accept.
    now: str
    """In seconds since 1970."""
    last_id: str
    """The highest that `:table` has given out, if it remembers."""
    set_last_id: Sequence[str]
    """For `:table` and `:id`."""

    async def read(self, query: Executable, parameters: Parameters) -> Rows: ...

    async def look_up(self, query: Executable, parameters: Parameters) -> Rows: ...

    async def write(
        self, statement: Executable, parameters: Parameters, durable: bool, brief: bool
    ) -> Rows: ...

    async def transact(
        self, work: Work[Result], scope: int | None, durable: bool, brief: bool
    ) -> Result: ...

    def exclusive(self) -> AbstractAsyncContextManager[AsyncConnection]: ...

    async def empty_log(self) -> bool: ...

    async def close(self) -> None: ...
