"""Challenges' words. A leaderboard lists each word once, under its best entry."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from wordbot.database.database import Database
from wordbot.engine.scores.results import read_stumper
from wordbot.engine.words.language import ENGLISH
from wordbot.features.stats.tables import results, stumpers
from wordbot.play.states import load_game
from wordbot.play.tables import games
from wordbot.runtime.app import App

_WORD = [stumpers.c[name] for name in ("venue", "board", "period", "word")]
_SAME_WORD = [column == bindparam(f"its_{column.name}") for column in _WORD]
_BEST = select(stumpers.c.id).where(*_SAME_WORD).order_by(stumpers.c.score.desc(), stumpers.c.id)
_ADD = insert(stumpers).returning(*_WORD)
_SHOW_BEST = (
    update(stumpers)
    .where(*_SAME_WORD)
    .values(shown=stumpers.c.id == _BEST.limit(1).correlate(None).scalar_subquery())
)
_ENTRY = "player_id", "venue", "board", "period", "word", "score"
_LATEST_LIKE_IT = select(func.max(stumpers.c.id)).filter_by(
    **{name: bindparam(name) for name in _ENTRY}
)
_REMOVE = delete(stumpers).where(stumpers.c.id == _LATEST_LIKE_IT.correlate(None).scalar_subquery())


def add_stumper(connection: Connection, entry: Mapping[str, Any]) -> None:
    _show_best(connection, connection.execute(_ADD, entry).mappings().all())


def remove_stumpers(connection: Connection, entries: Sequence[Mapping[str, Any]]) -> None:
    """For each, the latest that is just like it."""
    if entries:
        connection.execute(_REMOVE, entries)
        _show_best(connection, entries)


async def forget_stumpers(app: App, player: int) -> None:
    def forget(connection: Connection) -> None:
        theirs = delete(stumpers).where(stumpers.c.player_id == player).returning(*_WORD)
        _show_best(connection, connection.execute(theirs).mappings().all())

    await app.database.transact(forget, brief=False)


def _show_best(connection: Connection, entries: Iterable[Mapping[Any, Any]]) -> None:
    names = [column.name for column in _WORD]
    if words := {tuple(entry[name] for name in names) for entry in entries}:
        keys = [f"its_{name}" for name in names]
        connection.execute(_SHOW_BEST, [dict(zip(keys, word, strict=True)) for word in words])


async def look_up_stumper(
    database: Database, guild_id: int | None, player: int, stumper: str
) -> tuple[str, str]:
    """The word as the member first wrote it there, and its language."""
    language, tiles = read_stumper(stumper)
    if language != ENGLISH.code:
        first = select(func.min(results.c.game_id)).filter_by(
            player_id=player, guild_id=guild_id, stumper=stumper
        )
        its_game = select(games.c.state).where(games.c.id == first.scalar_subquery())
        for (state,) in await database.read(its_game):
            with suppress(ValueError):
                return load_game(state).spelt(tiles), language
    return tiles, language
