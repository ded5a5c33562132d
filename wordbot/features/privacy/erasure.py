"""Erasing a member or a server. Tables are found by their columns, so none is overlooked."""

from functools import cache
from typing import Any

from sqlalchemy import Column, Connection, bindparam, delete, select

from wordbot.database.database import Database, batches
from wordbot.database.schema import Erased, Holds, columns_holding, is_person, row_key
from wordbot.play.forgetting import take_out_of_games

_BATCH = 200
"""Rows in one transaction, so that erasing a long history never holds up a move."""
_KEYS_HELD = 100 * _BATCH


class _Erasure:
    """The statements for one column, of the member or server that is given as `whose`."""

    def __init__(self, column: Column[Any]) -> None:
        self.when: Erased = column.info[Erased]
        is_theirs, key = column == bindparam("whose"), row_key(column.table)
        if column.info[Holds] is Holds.MEMBER:
            is_theirs &= is_person(column)
        self.names = [f"its_{each.name}" for each in key]
        self.keys = select(*key).where(is_theirs).limit(_KEYS_HELD)
        self.all = delete(column.table).where(is_theirs)
        self.one = self.all.where(*(each == bindparam(f"its_{each.name}") for each in key))


_erasure = cache(_Erasure)


async def erase_member(database: Database, player: int) -> None:
    erasures = [_erasure(column) for column in columns_holding(Holds.MEMBER)]
    await _delete_first(database, erasures, player)
    await take_out_of_games(database, player, _BATCH)
    await _delete_last(database, erasures, player)


async def erase_server(database: Database, guild_id: int) -> None:
    erasures = [_erasure(column) for column in columns_holding(Holds.SERVER)]
    await _delete_first(database, erasures, guild_id)
    await _delete_last(database, erasures, guild_id)


async def _delete_first(database: Database, erasures: list[_Erasure], whose: int) -> None:
    """In batches, by their keys, since to search for each PostgreSQL may read the whole table."""
    for erasure in (each for each in erasures if each.when is Erased.FIRST):
        while found := await database.read(erasure.keys, {"whose": whose}):
            for keys in batches(found, _BATCH):
                batch = [dict(zip(erasure.names, key, strict=True), whose=whose) for key in keys]
                await database.write(erasure.one, batch, brief=False)


async def _delete_last(database: Database, erasures: list[_Erasure], whose: int) -> None:
    def work(connection: Connection) -> None:
        for erasure in (each for each in erasures if each.when is Erased.LAST):
            connection.execute(erasure.all, {"whose": whose})

    await database.transact(work, brief=False)
