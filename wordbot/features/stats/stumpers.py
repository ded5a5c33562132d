"""Challenges' words. A leaderboard lists each word once, under its best entry."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from wordbot.database.database import Database
from wordbot.database.driver import AnyRow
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


def add_stumper(connection: Connection, entry: Mapping[str, Any]) -> None:
    _show_best(connection, connection.execute(_ADD, entry).one())


def remove_stumper(connection: Connection, entry: Mapping[str, Any]) -> None:
    """The latest that is just like it."""
    latest = select(func.max(stumpers.c.id)).filter_by(**entry).correlate(None).scalar_subquery()
    removal = delete(stumpers).where(stumpers.c.id == latest).returning(*_WORD)
    if word := connection.execute(removal).first():
        _show_best(connection, word)


async def forget_stumpers(app: App, player: int) -> None:
    def forget(connection: Connection) -> None:
        theirs = delete(stumpers).where(stumpers.c.player_id == player).returning(*_WORD)
        for word in set(connection.execute(theirs)):
            _show_best(connection, word)

    await app.database.transact(forget, brief=False)


def _show_best(connection: Connection, word: AnyRow) -> None:
    connection.execute(_SHOW_BEST, {f"its_{name}": value for name, value in word._asdict().items()})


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
