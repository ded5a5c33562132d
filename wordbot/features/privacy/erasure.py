"""Erasing a member or a server. Tables are found by their columns, so none is overlooked."""

from functools import partial
from secrets import randbelow
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Text,
    bindparam,
    delete,
    func,
    select,
    tuple_,
    update,
)

from wordbot.database.database import Database
from wordbot.database.schema import Holds, columns_holding, is_person, row_key
from wordbot.features.games.boards.tables import boards
from wordbot.features.members.tables import locales, names
from wordbot.features.privacy.export import games_of
from wordbot.features.settings.servers import servers
from wordbot.play.tables import audiences, carried_players, games, moves, seen_puzzles
from wordbot.runtime.jobs import jobs

_BATCH = 200
"""Rows in one transaction, so that erasing a long history never holds up a move."""
_STAND_INS = 4_000_000
"""Below any id that Discord gives out."""


async def erase_member(database: Database, player: int) -> None:
    """Delete their rows and private games. In shared games a random stand-in takes over."""
    for member in columns_holding(Holds.MEMBER):
        if member.table not in (moves, carried_players, names, locales):
            await _delete(database, member, player, is_person(member))
    # What leads to their games goes after those, in case this has to be run again.
    batch = games_of(player).order_by("game_id").limit(_BATCH)
    while rows := await database.read(batch):
        await database.transact(partial(_take_out, player, [row[0] for row in rows]), brief=False)
    # With the moves gone, a name that is still on its way to storage will be refused.
    for table in (names, locales):
        await _delete(database, table.c.player_id, player)


def _take_out(player: int, ids: list[int], connection: Connection) -> None:
    private = select(audiences.c.game_id).where(audiences.c.game_id.in_(ids))
    is_own = games.c.id.in_(private.filter_by(member_id=player))
    # A DM channel's id leads to its member.
    channels = select(games.c.channel_id).where(is_own)
    final = update(boards).where(boards.c.game_id.in_(ids), boards.c.final)
    theirs = update(moves).where(moves.c.game_id.in_(ids)).filter_by(player_id=player)
    for statement in (
        delete(seen_puzzles).where(seen_puzzles.c.channel_id.in_(channels)),
        delete(games).where(is_own),
        final.values(shown_version=boards.c.shown_version + 1),
        theirs.values(player_id=None, cause_id=None),
        delete(carried_players)
        .where(carried_players.c.game_id.in_(ids))
        .filter_by(player_id=player),
    ):
        connection.execute(statement)
    # The new version has live boards redrawn, and refuses a move on the old state.
    state = func.replace(games.c.state, str(player), bindparam("stand_in", type_=Text))
    connection.execute(
        update(games)
        .where(games.c.id == bindparam("game"))
        .values(state=state, version=games.c.version + 1),
        [{"game": game_id, "stand_in": str(1 + randbelow(_STAND_INS))} for game_id in ids],
    )


async def erase_server(database: Database, guild_id: int) -> None:
    # Most rows go with their games. The job goes last, so that it is run again after a crash.
    order = {games: -1, servers: 1, jobs: 2}
    for server in sorted(columns_holding(Holds.SERVER), key=lambda each: order.get(each.table, 0)):
        await _delete(database, server, guild_id)


async def _delete(
    database: Database, column: Column[Any], value: int, *indexed: ColumnElement[bool]
) -> None:
    key = row_key(column.table)
    batch = select(*key).where(column == value, *indexed).limit(_BATCH).correlate(None)
    statement = delete(column.table).where(tuple_(*key).in_(batch)).returning(column)
    while await database.write(statement, brief=False):
        pass
