"""A server's ratings follow from its games, which a stored job rates in order.

So a game's last move only notes the places, and a change to the past has the rest rated again.
"""

import asyncio
from datetime import datetime
from functools import partial
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from wordbot.database.database import save
from wordbot.engine import rating
from wordbot.engine.rating import TREND_GAMES, Finish, Rating
from wordbot.features.ratings.tables import IS_WAITING, finishes, ratings
from wordbot.features.settings.servers import read_settings
from wordbot.features.void import Void
from wordbot.play.hooks import GameEnd
from wordbot.runtime.app import App
from wordbot.runtime.jobs import AT_ONCE, Due, Job

RATE = Job("rating", at_once=2)
_FINISHES_A_TURN = 100
"""With the rest of the last one's game. Then other servers' games have theirs."""

_other = finishes.alias("other")
_IS_THEIRS = (_other.c.player_id == finishes.c.player_id) & (
    _other.c.guild_id == finishes.c.guild_id
)
# A member's other rows are found by subqueries: to join, PostgreSQL may read every server's.
_NEWEST = (
    select(_other.c.id).where(_IS_THEIRS).order_by(_other.c.id.desc()).limit(1).correlate(finishes)
)
_BACKWARDS = _NEWEST.where(_other.c.id < finishes.c.id)
_NEXT_GAMES = (
    select(finishes.c.game_id)
    .where(finishes.c.guild_id == bindparam("guild"), IS_WAITING)
    .order_by(finishes.c.id)
    .limit(_FINISHES_A_TURN)
)
_BEFORE = [_BACKWARDS.with_only_columns(_other.c[name]).label(name) for name in Rating._fields]
_FIELDS = (
    select(*finishes.c["id", "game_id", "player_id", "place", "counts"], *_BEFORE)
    .where(finishes.c.game_id.in_(bindparam("games", expanding=True)))
    .order_by(finishes.c.player_id)
)
_SET = update(finishes).where(finishes.c.id == bindparam("finish"))
_TREND_FROM = _BACKWARDS.with_only_columns(_other.c.mu).where(
    _other.c.games <= finishes.c.games - TREND_GAMES
)
_LATEST = select(
    *finishes.c["player_id", "mu", "games"], _TREND_FROM.scalar_subquery().label("old_mu")
).where(~IS_WAITING, finishes.c.id == _NEWEST.scalar_subquery())


class _Waiting(NamedTuple):
    fields: dict[int, dict[int, Finish]]
    """By game, oldest first, and then by the id of the row."""
    before: dict[int, Rating]


def note_finishes(connection: Connection, end: GameEnd) -> None:
    guild_id = end.record.place.guild_id
    if guild_id and (field := rating.finishes(end.record.game)):
        day = read_settings(connection, guild_id).calendar.today(end.now)
        game = {"game_id": end.record.id, "guild_id": guild_id, "counted_on": day}
        rows = [game | {"player_id": p, "place": n, "counts": counts} for p, n, counts in field]
        connection.execute(insert(finishes), rows)
        RATE.schedule(connection, AT_ONCE, guild_id=guild_id)


async def rate_waiting(app: App, due: Due) -> datetime | None:
    transact = partial(app.database.transact, scope=due.guild_id, durable=False)
    if not (waiting := await transact(partial(_next, due.guild_id))).fields:
        return None
    rows = await asyncio.to_thread(_rated, waiting)
    more_wait = await transact(partial(_book, due.guild_id, waiting, rows))
    return app.clock.now() if more_wait else None


def _next(guild_id: int, connection: Connection) -> _Waiting:
    game_ids = connection.scalars(_NEXT_GAMES, {"guild": guild_id})
    fields: dict[int, dict[int, Finish]] = {game_id: {} for game_id in game_ids}
    before = {}
    for row in connection.execute(_FIELDS, {"games": list(fields)}) if fields else ():
        fields[row.game_id][row.id] = Finish(row.player_id, row.place, row.counts)
        if row.mu is not None:
            before[row.player_id] = Rating(row.mu, row.sigma, row.games)
    return _Waiting(fields, before)


def _rated(waiting: _Waiting) -> list[dict[str, float]]:
    known, rows = dict(waiting.before), []
    for field in waiting.fields.values():
        known |= rating.rate(list(field.values()), known)
        rows += [{"finish": id} | known[each.player]._asdict() for id, each in field.items()]
    return rows


def _book(
    guild_id: int, waiting: _Waiting, rows: list[dict[str, float]], connection: Connection
) -> bool:
    """Gives whether any game is still waiting."""
    if _next(guild_id, connection) == waiting:  # or a game, a void or an erasure has come between
        connection.execute(_SET, rows)
        _publish(connection, guild_id, finishes.c.game_id.in_(waiting.fields))
    return connection.scalar(_NEXT_GAMES, {"guild": guild_id}) is not None


def _publish(connection: Connection, guild_id: int, among: ColumnElement[bool]) -> None:
    """Only from a member's last game, so that nobody sees the past being rated again."""
    rows, unrated = [], []
    for last in connection.execute(_LATEST.where(among)):
        player, games, score = last.player_id, last.games, Rating(last.mu).score
        old = Rating() if last.old_mu is None else Rating(last.old_mu)
        figures = {"score": score, "trend": score - old.score, "games": games}
        if games:
            rows.append({"player_id": player, "guild_id": guild_id} | figures)
        else:
            unrated.append(player)
    save(connection, ratings, rows)
    if unrated:
        theirs = delete(ratings).where(ratings.c.player_id.in_(unrated))
        connection.execute(theirs.filter_by(guild_id=guild_id))


def follow_void(connection: Connection, void: Void) -> None:
    """Everyone's rating becomes what it would be had the member not played those games."""
    theirs = (finishes.c.player_id == void.player) & (finishes.c.guild_id == void.guild_id)
    voided = theirs & (finishes.c.counted_on >= void.since) if void.since else theirs
    first_game = connection.scalar(
        select(finishes.c.game_id).where(voided).order_by(finishes.c.id).limit(1)
    )
    if first_game is None:
        return
    _rate_again(connection, void.guild_id, finishes.c.game_id == first_game)
    connection.execute(delete(finishes).where(voided))
    connection.execute(delete(ratings).filter_by(player_id=void.player, guild_id=void.guild_id))
    last = connection.scalar(select(func.max(finishes.c.id)).where(theirs))
    _publish(connection, void.guild_id, finishes.c.id == last)


def merge_histories(connection: Connection, guest_id: int, guild_id: int) -> None:
    """The guest's games take their places among the server's."""
    _rate_again(connection, guild_id, finishes.c.guild_id == guest_id)
    moved = update(finishes).filter_by(guild_id=guest_id)
    connection.execute(moved.values(guild_id=guild_id, mu=None, sigma=None, games=None))


def _rate_again(connection: Connection, guild_id: int, rows: ColumnElement[bool]) -> None:
    """All of that server's games from the first of those rows on."""
    if (first := connection.scalar(select(func.min(finishes.c.id)).where(rows))) is not None:
        later = update(finishes).where(finishes.c.guild_id == guild_id, finishes.c.id >= first)
        connection.execute(later.values(mu=None, sigma=None, games=None))
        RATE.schedule(connection, AT_ONCE, guild_id=guild_id)
