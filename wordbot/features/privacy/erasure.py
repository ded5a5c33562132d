"""Erasing a member or a server. Tables are found by their columns, so none is overlooked."""

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, select

from wordbot.database.database import Database
from wordbot.database.schema import Erased, Holds, columns_holding, is_person, row_key
from wordbot.play.forgetting import take_out_of_games

_BATCH = 200
"""Rows in one transaction, so that erasing a long history never holds up a move."""
_KEYS_HELD = 100 * _BATCH

_Rows = dict[Table, ColumnElement[bool]]


async def erase_member(database: Database, player: int) -> None:
    await _delete_in_batches(database, _rows_of(Holds.MEMBER, player, Erased.FIRST))
    await take_out_of_games(database, player, _BATCH)
    await _delete_together(database, _rows_of(Holds.MEMBER, player, Erased.LAST))


async def erase_server(database: Database, guild_id: int) -> None:
    await _delete_in_batches(database, _rows_of(Holds.SERVER, guild_id, Erased.FIRST))
    await _delete_together(database, _rows_of(Holds.SERVER, guild_id, Erased.LAST))


def _rows_of(holds: Holds, value: int, erased: Erased) -> _Rows:
    columns = (column for column in columns_holding(holds) if column.info[Erased] is erased)
    if holds is Holds.MEMBER:
        return {column.table: (column == value) & is_person(column) for column in columns}
    return {column.table: column == value for column in columns}


async def _delete_in_batches(database: Database, rows: _Rows) -> None:
    """By their keys, since to search for each batch PostgreSQL may read the whole table."""
    for table, is_theirs in rows.items():
        key = row_key(table)
        keys = select(*(column.label(f"its_{column.name}") for column in key)).where(is_theirs)
        one = delete(table).where(is_theirs, *(c == bindparam(f"its_{c.name}") for c in key))
        while found := await database.read(keys.limit(_KEYS_HELD)):
            for at in range(0, len(found), _BATCH):
                batch = [row._asdict() for row in found[at : at + _BATCH]]
                await database.write(one, batch, brief=False)


async def _delete_together(database: Database, rows: _Rows) -> None:
    def work(connection: Connection) -> None:
        for table, is_theirs in rows.items():
            connection.execute(delete(table).where(is_theirs))

    await database.transact(work, brief=False)
