"""Runs of games that Play again has linked, and the people whom each took over."""

from dataclasses import dataclass
from datetime import UTC, datetime

from wordbot.engine.game import Game
from wordbot.engine.seating import is_computer
from wordbot.storage.database import Database
from wordbot.storage.driver import Transaction
from wordbot.storage.errors import Conflict

_FIRST = "coalesce((SELECT first_id FROM replays WHERE game_id = :game), :game)"


@dataclass(frozen=True)
class Attendees:
    people: frozenset[int]
    """Everyone who has had a part in a game, except those who have since been forgotten."""
    last_move_at: datetime


class ReplayStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def newest(self, game_id: int) -> int:
        """The last game of the run that this one belongs to, which may be itself."""
        query = f"SELECT coalesce(max(game_id), :game) FROM replays WHERE first_id = {_FIRST}"
        return int((await self._database.look_up(query, {"game": game_id}))[0][0])

    async def attendees(self, game_id: int) -> Attendees:
        rows = await self._database.read(
            "SELECT player_id, max(made_at) FROM moves WHERE game_id = :game GROUP BY player_id"
            " UNION ALL SELECT player_id, 0 FROM carried_players WHERE game_id = :game",
            {"game": game_id},
        )
        last = max((made_at for _player, made_at in rows), default=0)
        people = frozenset(player for player, _made_at in rows if player)
        return Attendees(people, datetime.fromtimestamp(last, UTC))


async def note_replay(
    transaction: Transaction, game_id: int, previous_id: int, previous_version: int
) -> None:
    linked = await transaction.execute_fetchall(
        f"INSERT INTO replays SELECT :new, {_FIRST} FROM games"
        " WHERE id = :game AND version = :version RETURNING 1",
        {"new": game_id, "game": previous_id, "version": previous_version},
    )
    if not linked:
        raise Conflict


async def note_carried(transaction: Transaction, game_id: int, game: Game) -> None:
    """For a game that is just starting."""
    wins = game.series.wins
    seated = (player for player in game.seating.people if player != game.starter)
    for player in {*seated, *(player for player in wins if not is_computer(player))}:
        row = game_id, player, wins.get(player, 0)
        await transaction.execute("INSERT INTO carried_players VALUES (?, ?, ?)", row)
