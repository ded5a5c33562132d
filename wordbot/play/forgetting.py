"""Taking a member out of the stored games."""

from functools import partial
from secrets import randbelow

from sqlalchemy import (
    CompoundSelect,
    Connection,
    Text,
    bindparam,
    delete,
    exists,
    func,
    select,
    union,
    update,
)

from wordbot.database.database import Database
from wordbot.database.schema import Holds, columns_holding
from wordbot.play.tables import (
    IS_LIVE,
    audiences,
    carried_players,
    games,
    moved_by_person,
    moves,
    seen_secrets,
)

_STAND_INS = 4_000_000
"""Below any id that Discord gives out."""


def games_of(player: int) -> CompoundSelect[int]:
    return union(
        select(moves.c.game_id).where(moved_by_person(player)),
        select(carried_players.c.game_id).filter_by(player_id=player),
    )


async def take_out_of_games(database: Database, player: int, at_once: int) -> None:
    """Delete their private games. In shared games a random stand-in takes over."""
    batch = games_of(player).order_by("game_id").limit(at_once)
    while rows := await database.read(batch):
        await database.transact(partial(_take_out, player, [row[0] for row in rows]), brief=False)


def _take_out(player: int, ids: list[int], connection: Connection) -> None:
    private = select(audiences.c.game_id).where(audiences.c.game_id.in_(ids))
    is_own = games.c.id.in_(private.filter_by(member_id=player))
    # A DM channel's id leads to its member.
    channels = select(games.c.channel_id).where(is_own)
    theirs = update(moves).where(moves.c.game_id.in_(ids)).filter_by(player_id=player)
    carried = delete(carried_players).where(carried_players.c.game_id.in_(ids))
    connection.execute(delete(seen_secrets).where(seen_secrets.c.owner_id.in_(channels)))
    connection.execute(delete(games).where(is_own))
    connection.execute(theirs.values(player_id=None, cause_id=None))
    connection.execute(carried.filter_by(player_id=player))
    for shown in columns_holding(Holds.SHOWN_VERSION):
        game_id = shown.table.c.game_id
        shows_the_end = exists().where(games.c.id == game_id, ~IS_LIVE, games.c.version <= shown)
        finished = update(shown.table).where(game_id.in_(ids), shows_the_end)
        connection.execute(finished.values({shown: shown + 1}))
    # The new version has live boards redrawn, and refuses a move on the old state.
    state = func.replace(games.c.state, str(player), bindparam("stand_in", type_=Text))
    connection.execute(
        update(games)
        .where(games.c.id == bindparam("game"))
        .values(state=state, version=games.c.version + 1),
        [{"game": game_id, "stand_in": str(1 + randbelow(_STAND_INS))} for game_id in ids],
    )
