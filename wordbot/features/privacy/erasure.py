"""Erasing a member or a server. Tables are found by their columns, so none is overlooked."""

from sqlalchemy import ColumnElement, Connection, Table, delete, select, tuple_

from wordbot.database.database import Database
from wordbot.database.schema import Erased, Holds, columns_holding, is_person, row_key
from wordbot.play.forgetting import take_out_of_games

_BATCH = 200
"""Rows in one transaction, so that erasing a long history never holds up a move."""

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
    for table, is_theirs in rows.items():
        key = row_key(table)
        batch = select(*key).where(is_theirs).limit(_BATCH).correlate(None)
        statement = delete(table).where(tuple_(*key).in_(batch)).returning(key[0])
        while await database.write(statement, brief=False):
            pass


async def _delete_together(database: Database, rows: _Rows) -> None:
    def work(connection: Connection) -> None:
        for table, is_theirs in rows.items():
            connection.execute(delete(table).where(is_theirs))

    await database.transact(work, brief=False)
