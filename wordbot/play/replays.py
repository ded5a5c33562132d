"""Runs of games that Play again has linked, and the people whom each took over."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Connection, func, insert, literal, select

from wordbot.database.database import Database
from wordbot.database.errors import Conflict
from wordbot.database.schema import Number
from wordbot.engine.game import Game
from wordbot.engine.seats.seating import is_computer
from wordbot.play.record import Record
from wordbot.play.tables import carried_players, games, moves, replays


@dataclass(frozen=True)
class Attendees:
    people: frozenset[int]
    """Everyone who has had a part in a game, except those who have since been forgotten."""
    last_move_at: datetime


async def newest_replay(database: Database, game_id: int) -> int:
    """The last game of the run that this one belongs to, which may be itself."""
    query = select(func.max(replays.c.game_id)).where(replays.c.first_id == _first_of(game_id))
    return await database.value(query) or game_id


async def attendees(database: Database, game_id: int) -> Attendees:
    moved = await database.read(
        select(moves.c.player_id, func.max(moves.c.made_at))
        .where(moves.c.game_id == game_id)
        .group_by(moves.c.player_id)
    )
    carried = await database.look_up(
        select(carried_players.c.player_id).where(carried_players.c.game_id == game_id)
    )
    last = max((at for _player, at in moved), default=datetime.fromtimestamp(0, UTC))
    return Attendees(frozenset(row.player_id for row in (*moved, *carried) if row.player_id), last)


def note_replay(connection: Connection, game_id: int, previous: Record) -> None:
    is_unchanged = (games.c.id == previous.id) & (games.c.version == previous.version)
    if not (first_id := connection.scalar(select(_first_of(previous.id)).where(is_unchanged))):
        raise Conflict
    connection.execute(insert(replays), {"game_id": game_id, "first_id": first_id})


def note_carried(connection: Connection, game_id: int, game: Game) -> None:
    """For a game that is just starting."""
    wins = game.series.wins
    seated = (player for player in game.seating.people if player != game.starter)
    for player in {*seated, *(player for player in wins if not is_computer(player))}:
        row = {"game_id": game_id, "player_id": player, "series_wins": wins.get(player, 0)}
        connection.execute(insert(carried_players), row)


def _first_of(game_id: int) -> ColumnElement[int]:
    run = replays.alias()
    first_id = select(run.c.first_id).where(run.c.game_id == game_id).scalar_subquery()
    return func.coalesce(first_id, literal(game_id, Number))
