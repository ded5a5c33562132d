"""Streaks, when results are not booked in the order of their times."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, select, tuple_, update

from wordbot.engine.definition import Definition
from wordbot.engine.registry import definitions
from wordbot.engine.scores.totals import totals_for
from wordbot.features.stats.tables import results, totals, venue

_BEST = select(totals.c.best_streak)
_KIND = results.c["kind", "rules", "mode"]
# With the server, or PostgreSQL would sort the results of DMs, which have none.
_IN_ORDER = results.c["guild_id", "finished_at", "game_id"]


@contextmanager
def backdating(
    connection: Connection,
    guild_id: int | None,
    game_id: int,
    definition: Definition[Any],
    times: Mapping[int, datetime],
) -> Iterator[None]:
    """For a block that adds each player's result in that game, with its time in the past.

    It then mends the streaks of any who have finished another game since.
    """
    overtaken = {
        (player, name): connection.scalar(_BEST.filter_by(**_key(guild_id, player, name))) or 0
        for player, name in _played_since(connection, guild_id, times)
        if name in totals_for(definition)
    }
    yield
    for (player, name), best in overtaken.items():
        history = _history(guild_id, player, name)
        # Runs that ended before it are as they were.
        lost = history.where(~results.c.won, results.c.finished_at < times[player])
        backwards = lost.order_by(*(column.desc() for column in _IN_ORDER))
        if last_loss := connection.execute(backwards.limit(1)).first():
            history = history.where(results.c.finished_at >= last_loss.finished_at)
        recent = connection.execute(history.order_by(*_IN_ORDER)).all()
        runs = _runs(row.won for row in recent)
        if max(runs) < best == max(_runs(row.won for row in recent if row.game_id != game_id)):
            recount_streaks(connection, guild_id, player, name)  # it has split their best run
        else:
            _set(connection, _key(guild_id, player, name), runs[-1], max(best, *runs))


def recount_streaks(connection: Connection, guild_id: int | None, player: int, name: str) -> None:
    runs = _runs(connection.scalars(_history(guild_id, player, name).order_by(*_IN_ORDER)))
    _set(connection, _key(guild_id, player, name), runs[-1], max(runs))


def _played_since(
    connection: Connection, guild_id: int | None, times: Mapping[int, datetime]
) -> set[tuple[int, str]]:
    """Each player, with the name of each of their totals that has a result since their time."""
    if not times:
        return set()
    later = select(results.c.player_id, results.c.finished_at, *_KIND).where(
        results.c.player_id.in_(times),
        results.c.guild_id == guild_id,
        results.c.finished_at >= min(times.values()),
    )
    names: dict[tuple[str, ...], tuple[str, ...]] = {g.key: totals_for(g) for g in definitions()}
    return {
        (player, name)
        for player, finished_at, *kind in connection.execute(later)
        if finished_at >= times[player]
        for name in names.get(tuple(kind), ())
    }


def _history(guild_id: int | None, player: int, name: str) -> Select[*tuple[Any, ...]]:
    kinds = [game.key for game in definitions() if name in totals_for(game)]
    return select(*results.c["won", "game_id", "finished_at"]).where(
        results.c.player_id == player, results.c.guild_id == guild_id, tuple_(*_KIND).in_(kinds)
    )


def _runs(wins: Iterable[bool]) -> list[int]:
    return [len(run) for run in bytes(wins).split(b"\0")]


def _key(guild_id: int | None, player: int, name: str) -> dict[str, object]:
    return {"player_id": player, "venue": venue(guild_id, player), "game": name}


def _set(connection: Connection, key: dict[str, object], streak: int, best: int) -> None:
    connection.execute(update(totals).filter_by(**key).values(streak=streak, best_streak=best))
