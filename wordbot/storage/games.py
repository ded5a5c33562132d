"""Stored games, with their moves and results."""

import logging
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from wordbot.engine.actions import Action
from wordbot.engine.game import Game
from wordbot.engine.options import Pace
from wordbot.storage import guests, puzzles, replays, results
from wordbot.storage.boards import (
    EVERYONE,
    SHOWN_COLUMNS,
    BoardStore,
    Shown,
    add_shared_board,
    read_shown,
)
from wordbot.storage.database import Database
from wordbot.storage.driver import Row, Transaction
from wordbot.storage.places import Audience, Place, Shards
from wordbot.storage.states import States, dump_game

log = logging.getLogger(__name__)

_WITH_SHARED_BOARD = (
    f"SELECT games.*, audience, {SHOWN_COLUMNS} FROM games"
    " CROSS JOIN audiences ON audiences.game_id = id"
    f" LEFT JOIN boards ON boards.game_id = id AND player_id = {EVERYONE}"
)
_NEXT_MOVE = "INSERT INTO next_move VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


@dataclass(frozen=True)
class Record:
    id: int
    place: Place
    version: int
    game: Game
    shown: Shown = field(default=Shown())
    """The shared board."""

    @property
    def turn_was_shown(self) -> bool:
        """Whether whoever has the turn could have seen that they do."""
        is_current = self.shown.version == self.version or self.runs_unseen
        return is_current or not self.place.channel_id or self.game.is_shown_by(self.shown.deadline)

    @property
    def runs_unseen(self) -> bool:
        """A guest's slow race: once its card has given the time that it ends, it keeps to that."""
        is_slow_race = self.game.is_racing and self.game.options.pace is Pace.SLOW
        return self.place.is_guest and is_slow_race and self.shown.deadline is not None

    def has_route(self, now: datetime) -> bool:
        """Whether the bot can reach the shared board, if there is one, without being asked."""
        if not (self.place.is_guest and self.place.channel_id):
            return True
        return self.shown.token is not None and self.shown.token.expires_at > now


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._boards = BoardStore(database)
        self._states = States()
        self.replays = replays.ReplayStore(database)

    async def get(self, game_id: int) -> Record | None:
        rows = await self._database.look_up(f"{_WITH_SHARED_BOARD} WHERE id = ?", (game_id,))
        return await self._read(rows[0]) if rows else None

    async def live_in(self, channel_id: int) -> Record | None:
        rows = await self._database.look_up(
            f"{_WITH_SHARED_BOARD} WHERE channel_id = ? AND due_at IS NOT NULL", (channel_id,)
        )
        return await self._read(rows[0]) if rows else None

    async def live_in_guild(self, guild_id: int) -> list[int]:
        rows = await self._database.read(
            "SELECT id FROM games INDEXED BY games_by_deadline"
            " WHERE due_at IS NOT NULL AND guild_id = ?",
            (guild_id,),
        )
        return [row["id"] for row in rows]

    async def count_live(self, shards: Shards) -> int:
        query = f"SELECT count(*) FROM games WHERE due_at IS NOT NULL AND {shards.sql_for_games}"
        return int((await self._database.read(query))[0][0])

    async def moved_by(self, cause_id: int) -> int | None:
        """The game in which that interaction or message made a move."""
        query = "SELECT game_id FROM moves WHERE cause_id = ?"
        rows = await self._database.read(query, (cause_id,))
        return rows[0]["game_id"] if rows else None

    async def due(self, now: datetime, shards: Shards) -> list[int]:
        rows = await self._database.read(
            f"SELECT id FROM games WHERE due_at <= ? AND {shards.sql_for_games} ORDER BY due_at",
            (now.timestamp(),),
        )
        return [row["id"] for row in rows]

    async def moved_after(self, now: datetime, shards: Shards) -> list[int]:
        """Live games whose last move was made while the system's clock was ahead."""
        rows = await self._database.read(
            "SELECT id FROM games INDEXED BY games_by_deadline CROSS JOIN moves"
            " ON game_id = id AND moves.version = games.version"
            f" WHERE due_at IS NOT NULL AND made_at > ? AND {shards.sql_for_games}",
            (now.timestamp(),),
        )
        return [row["id"] for row in rows]

    async def next_due(self, after: datetime, shards: Shards) -> datetime | None:
        rows = await self._database.read(
            f"SELECT due_at FROM games WHERE due_at > ? AND {shards.sql_for_games}"
            " ORDER BY due_at LIMIT 1",
            (after.timestamp(),),
        )
        return datetime.fromtimestamp(rows[0]["due_at"], UTC) if rows else None

    async def wait_for_route(self, record: Record, now: datetime) -> None:
        """Put its deadline off until it is idle, unless a move or a token has come meanwhile."""
        await self._database.write(
            "UPDATE games SET due_at = ? WHERE id = ? AND version = ? AND NOT EXISTS (SELECT 1"
            " FROM boards WHERE game_id = id AND player_id = ? AND token_expires_at > ?)",
            (
                *(record.game.idle_deadline.timestamp(), record.id, record.version),
                *(EVERYONE, now.timestamp()),
            ),
            durable=False,
        )

    async def is_waiting(self, record: Record) -> bool:
        query = "SELECT 1 FROM games WHERE id = ? AND version = ? AND due_at > ?"
        key = record.id, record.version, _due_at(record.game)
        return bool(await self._database.look_up(query, key))

    async def stop_waiting(self, record: Record) -> None:
        await self._database.write(
            "UPDATE games SET due_at = ? WHERE id = ? AND version = ?",
            (_due_at(record.game), record.id, record.version),
            durable=False,
        )

    async def not_shown(self, shards: Shards) -> list[int]:
        return await self._boards.behind(shards)

    async def create(
        self,
        place: Place,
        game: Game,
        cause_id: int | None,
        now: datetime,
        *,
        follows: Record | None = None,
    ) -> Record:
        """Raises `Conflict` if the channel has a live game or the cause has been used.

        It does too if the game that this one `follows` has changed, as when a player is erased.
        """

        async def insert(transaction: Transaction) -> Record:
            record = await insert_game(transaction, place, game, cause_id, now)
            if follows:
                await replays.note_replay(transaction, record.id, follows.id, follows.version)
            return record

        return await self._database.transact(insert, scope=place.scope)

    async def advance(
        self, before: Record, game: Game, action: Action, cause_id: int | None, now: datetime
    ) -> Record:
        """Raises `Conflict` if `before` is out of date or deleted, or the cause has been used."""
        record = replace(before, version=before.version + 1, game=game)
        row = self._next_move_row(record, action, cause_id, now)
        new_puzzle = puzzles.newly_shown(before.game, game)

        async def move(transaction: Transaction) -> None:
            await transaction.execute(_NEXT_MOVE, row)
            if new_puzzle:
                await puzzles.note_shown(transaction, record.id, record.place, new_puzzle)
            await results.save(transaction, record.id, record.place, game, now)

        if new_puzzle or game.outcome:
            await self._database.transact(move, scope=record.place.scope)
        else:
            await self._database.write(_NEXT_MOVE, row, brief=True)
        return record

    async def supersede(
        self, ended: Record, stop: Action, game: Game, cause_id: int | None, now: datetime
    ) -> Record:
        """Save the stop that `ended` a game and start `game` in its place, both or neither."""
        row = self._next_move_row(ended, stop, None, now)

        async def swap(transaction: Transaction) -> Record:
            await transaction.execute(_NEXT_MOVE, row)
            await results.save(transaction, ended.id, ended.place, ended.game, now)
            if secret := puzzles.newly_shown(None, ended.game):
                await puzzles.note_shown(transaction, ended.id, ended.place, secret)
            return await insert_game(transaction, ended.place, game, cause_id, now)

        return await self._database.transact(swap, scope=ended.place.scope)

    async def mark_shown(self, game_id: int, shown: Shown) -> None:
        await self._boards.note(game_id, shown)

    def _next_move_row(
        self, record: Record, action: Action, cause_id: int | None, now: datetime
    ) -> tuple[object, ...]:
        name, said = type(action).__name__.lower(), record.game.said_in(action)
        move = record.id, record.version, action.player, cause_id, name, said, now.timestamp()
        return *move, _due_at(record.game), self._states.dump(record.id, record.game)

    async def _read(self, row: Row) -> Record | None:
        """A game that cannot be read is kept, but gives up its channel and its clock."""
        try:
            place = Place(row["channel_id"], row["guild_id"], Audience(row["audience"]))
            game = self._states.load(row["id"], row["state"])
            return Record(row["id"], place, row["version"], game, read_shown(row))
        except ValueError as error:
            log.error("Game %d is set aside. %s", row["id"], error)
        await self._database.write("UPDATE games SET due_at = NULL WHERE id = ?", (row["id"],))
        await self._boards.note(row["id"], replace(read_shown(row), version=row["version"]))
        return None


async def insert_game(
    transaction: Transaction, place: Place, game: Game, cause_id: int | None, now: datetime
) -> Record:
    member = game.starter if place.audience is Audience.MEMBER else None
    ((game_id,),) = await transaction.execute_fetchall(
        "INSERT INTO games (guild_id, channel_id, version, due_at, state) VALUES (?, ?, 0, ?, ?)"
        " RETURNING id",
        (place.guild_id, place.channel_id, _due_at(game), dump_game(game)),
    )
    record = Record(game_id, place, 0, game)
    await transaction.execute(
        "INSERT INTO audiences VALUES (?, ?, ?)", (record.id, place.audience, member)
    )
    move = record.id, record.version, game.starter, cause_id, "start", "", now.timestamp()
    await transaction.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", move)
    await replays.note_carried(transaction, record.id, game)
    await guests.note_start(transaction, place, now)
    if place.channel_id:
        await add_shared_board(transaction, record.id)
        if secret := puzzles.newly_shown(None, game):
            await puzzles.note_shown(transaction, record.id, place, secret)
    return record


def _due_at(game: Game) -> float | None:
    return game.due.timestamp() if game.due else None
