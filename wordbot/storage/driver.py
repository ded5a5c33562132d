"""What each database's driver provides. Any method may raise `StorageError` or `Conflict`."""

from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from wordbot.storage.places import Shards

Parameters = Sequence[object] | Mapping[str, object]
"""For `?` or `:name` in a statement."""


class Row(Protocol):
    """Its values by position or by column."""

    def __getitem__(self, key: int | str, /) -> Any: ...

    def __iter__(self) -> Iterator[Any]: ...

    def keys(self) -> Iterable[str]: ...


class Transaction(Protocol):
    async def execute(self, statement: str, parameters: Parameters = (), /) -> object: ...

    async def execute_fetchall(self, query: str, parameters: Parameters = (), /) -> list[Row]: ...

    async def executemany(self, statement: str, rows: Sequence[Sequence[object]], /) -> object: ...


Result = TypeVar("Result")
Work = Callable[[Transaction], Coroutine[Any, Any, Result]]


class Reader(Protocol):
    async def read(self, query: str, parameters: Parameters) -> list[Row]: ...

    async def look_up(self, query: str, parameters: Parameters) -> list[Row]: ...

    async def close(self) -> None: ...


class Writer(Protocol):
    async def write(
        self, statement: str, parameters: Parameters, durable: bool, brief: bool
    ) -> list[Row]: ...

    def transaction(self, scope: int | None) -> AbstractAsyncContextManager[Transaction]: ...

    async def transact(self, work: Work[Result], scope: int | None) -> Result: ...

    async def empty_log(self) -> bool: ...

    async def close(self) -> None: ...


@dataclass(frozen=True)
class Dialect:
    """Queries about the database itself, which have no form that both accept."""

    columns: str
    """Each column's table and name, and whether it is boolean, and generated, in order."""
    keys: str
    """Each full unique key's table, name and column, in order. A table's primary key is first."""
    triggers: str
    """Statements that turn triggers off, each with the one that turns them on again."""
    last_ids: str
    """Each table that remembers the highest id that it has given out, and that id."""
    set_last_id: tuple[str, ...]
    """For `:table` and `:id`."""
    now: str
    """In seconds since 1970."""


class Session:
    """This process's standing among those that share the database.

    These are the answers of a database that has no connection to lose, and carries no messages.
    """

    def __init__(self) -> None:
        self.listeners: list[Callable[[str], None]] = []
        """Given each message that any process sends."""
        self.loss_observers: list[Callable[[], None]] = []
        """Told when the database may have gone away. `renew` succeeds once it is back."""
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
