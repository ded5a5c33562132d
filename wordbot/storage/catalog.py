"""The tables as the database itself lists them, for work that must not overlook a new one."""

from collections import defaultdict
from dataclasses import dataclass

from wordbot.storage.database import Database


@dataclass(frozen=True)
class Column:
    name: str
    is_boolean: bool
    is_generated: bool


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[Column, ...]
    keys: tuple[tuple[str, ...], ...]
    """Each set of columns that no two rows share. Any primary key is first."""

    def __contains__(self, column: str) -> bool:
        return any(each.name == column for each in self.columns)

    @property
    def key(self) -> str:
        """Columns that identify a row, as SQL."""
        return ", ".join(self.keys[0])


async def read_tables(database: Database) -> list[Table]:
    """In order of name."""
    columns: defaultdict[str, list[Column]] = defaultdict(list)
    for table, name, is_boolean, is_generated in await database.read(database.dialect.columns):
        columns[table].append(Column(name, bool(is_boolean), bool(is_generated)))
    keys: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for table, key, name in await database.read(database.dialect.keys):
        keys[table].setdefault(key, []).append(name)
    return [
        Table(table, tuple(columns[table]), tuple(map(tuple, keys[table].values())))
        for table in sorted(columns)
    ]


async def tables_with(database: Database, column: str) -> dict[str, Table]:
    return {table.name: table for table in await read_tables(database) if column in table}
