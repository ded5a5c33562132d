"""Taking a member out of the stored games."""

from collections.abc import Sequence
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

from wordbot.database.database import Database, batches
from wordbot.database.schema import Holds, Number, columns_holding
from wordbot.play.tables import (
    IS_LIVE,
    audiences,
    carried_players,
    games,
    moved_by_person,
    moves,
    seen_secrets,
    state_patches,
)

_STAND_INS = 4_000_000
"""Below any id that Discord gives out."""


def is_stand_in(player: int) -> bool:
    return 0 < player <= _STAND_INS


def games_of(player: int) -> CompoundSelect[int]:
    return union(
        select(moves.c.game_id).where(moved_by_person(player)),
        select(carried_players.c.game_id).filter_by(player_id=player),
    )


async def take_out_of_games(database: Database, player: int, at_once: int) -> None:
    """Delete their private games. In shared games a random stand-in takes over."""
    while ids := sorted(game_id for (game_id,) in await database.read(games_of(player))):
        for batch in batches(ids, at_once):
            await database.transact(partial(_take_out, player, batch), brief=False)


def _take_out(player: int, ids: Sequence[int], connection: Connection) -> None:
    """Each statement is run game by game. Given a list, PostgreSQL may read the whole table."""
    game = bindparam("game", type_=Number)
    each = [{"game": game_id} for game_id in ids]
    is_own = (games.c.id == game) & exists().where(
        audiences.c.game_id == game, audiences.c.member_id == player
    )
    # A DM channel's id leads to its member.
    channel = select(games.c.channel_id).where(is_own).scalar_subquery()
    theirs = update(moves).filter_by(game_id=game, player_id=player)
    connection.execute(delete(seen_secrets).filter_by(owner_id=channel), each)
    connection.execute(delete(games).where(is_own), each)
    connection.execute(theirs.values(player_id=None, cause_id=None), each)
    connection.execute(delete(carried_players).filter_by(game_id=game, player_id=player), each)
    for shown in columns_holding(Holds.SHOWN_VERSION):
        shows_the_end = exists().where(games.c.id == game, ~IS_LIVE, games.c.version <= shown)
        finished = update(shown.table).filter_by(game_id=game).where(shows_the_end)
        connection.execute(finished.values({shown: shown + 1}), each)
    stand_ins = [row | {"stand_in": str(1 + randbelow(_STAND_INS))} for row in each]
    state, patch = (
        func.replace(text, str(player), bindparam("stand_in", type_=Text))
        for text in (games.c.state, state_patches.c.patch)
    )
    # The new version has live boards redrawn, and refuses a move on the old state. It comes first,
    # so that no such move can add a patch once the others have been rewritten.
    moved_on = update(games).filter_by(id=game).values(state=state, version=games.c.version + 1)
    connection.execute(moved_on, stand_ins)
    connection.execute(update(state_patches).filter_by(game_id=game).values(patch=patch), stand_ins)
