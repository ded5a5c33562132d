"""The parts from which each feature declares its tables, once for both databases."""

from datetime import UTC, date, datetime
from enum import Enum, auto
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Dialect,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    literal_column,
)
from sqlalchemy.schema import SchemaItem

metadata = MetaData()

Number = BigInteger().with_variant(Integer(), "sqlite")
"""Of 64 bits. SQLite gives out ids only for a key that is spelt INTEGER."""


class Moment(TypeDecorator[datetime]):
    """Stored as seconds since 1970."""

    impl = Double
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> float | None:
        return None if value is None else value.timestamp()

    def process_result_value(self, value: float | None, dialect: Dialect) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


class Day(TypeDecorator[date]):
    """Stored as YYYY-MM-DD."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: date | None, dialect: Dialect) -> str | None:
        return None if value is None else value.isoformat()

    def process_result_value(self, value: str | None, dialect: Dialect) -> date | None:
        return None if value is None else date.fromisoformat(value)


class Holds(Enum):
    """What a column holds, where code outside its feature needs to know."""

    MEMBER = auto()
    """Its row is in that member's export, and is deleted when they are forgotten."""
    SERVER = auto()
    """Its row is deleted with that server."""
    TOKEN = auto()
    """An interaction's. It is never exported, and is dropped at the time in `NAME_expires_at`."""
    PACK = auto()
    """A pack that is removed is kept for as long as such a row names it."""
    SHOWN_VERSION = auto()
    """Of its row's game. If that was the game's end, an erasure does not leave it behind."""
    CONTROL_ID = auto()
    """A new row's id, which controls carry, and so must never be given out twice."""


class Erased(Enum):
    """When a row goes, as its member or its server is erased."""

    FIRST = auto()
    WITH_GAMES = auto()
    """It leads to a member's games, and `play/` sees to it as it takes them out of each."""
    LAST = auto()
    """All in one transaction, so only for a few rows that must outlast the rest."""
    NEVER = auto()
    """It is exported, and stays. The privacy page must say so."""


def table(name: str, *parts: SchemaItem) -> Table:
    return Table(name, metadata, *parts)


def required(name: str, kind: Any, *parts: SchemaItem, **options: Any) -> Column[Any]:
    return Column(name, kind, *parts, nullable=False, **options)


def key(name: str, kind: Any = Number, *parts: SchemaItem) -> Column[Any]:
    return Column(name, kind, *parts, primary_key=True, autoincrement=False)


def control_id() -> Column[int]:
    return Column("id", Number, primary_key=True, info={Holds: Holds.CONTROL_ID})


def member_id(erased: Erased = Erased.FIRST, **options: Any) -> Column[int]:
    return _id_column("player_id", info={Holds: Holds.MEMBER, Erased: erased}, **options)


def server_id(erased: Erased = Erased.FIRST, **options: Any) -> Column[int]:
    return _id_column("guild_id", info={Holds: Holds.SERVER, Erased: erased}, **options)


def token(name: str = "token") -> tuple[Column[str], Column[datetime]]:
    return Column(name, Text, info={Holds: Holds.TOKEN}), Column(f"{name}_expires_at", Moment)


def _id_column(name: str, nullable: bool = False, **options: Any) -> Column[int]:
    return Column(name, Number, nullable=nullable, autoincrement=False, **options)


def columns_holding(holds: Holds) -> list[Column[Any]]:
    """In every feature's tables. Each table comes after those that it refers to."""
    tables = metadata.sorted_tables
    return [column for each in tables for column in each.c if column.info.get(Holds) is holds]


def row_key(of: Table) -> list[Column[Any]]:
    """The columns that identify a row."""
    return unique_keys(of)[0]


def unique_keys(of: Table) -> list[list[Column[Any]]]:
    """Each set of columns that no two rows share. Any primary key is first."""
    unique = [each for each in of.constraints if isinstance(each, UniqueConstraint)]
    return [list(each) for each in (of.primary_key, *unique) if len(each)]


def partial_index(name: str, *columns: Any, where: ColumnElement[bool], **options: Any) -> Index:
    """A query can use it only if it has that same condition."""
    return Index(name, *columns, sqlite_where=where, postgresql_where=where, **options)


def is_person(player_id: ColumnElement[Any]) -> ColumnElement[bool]:
    """Not a computer, nor the 0 that stands for everyone. It suits a partial index."""
    return player_id > literal_column("0")
