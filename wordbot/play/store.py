"""Stored games, with their moves."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from wordbot.database.driver import AnyRow
from wordbot.database.errors import Conflict
from wordbot.engine.actions import Action
from wordbot.engine.analysis.history import Tries
from wordbot.engine.game import Game
from wordbot.engine.refusals import GameOver
from wordbot.engine.scores.results import results
from wordbot.play.hooks import GameEnd, Hooks
from wordbot.play.memory import held_by, remember
from wordbot.play.record import Record, Shown, Stored
from wordbot.play.replays import newest_replay, note_carried, note_replay
from wordbot.play.states import States, dump_game
from wordbot.play.tables import (
    IS_LIVE,
    STATE,
    audiences,
    game_is_on,
    games,
    moves,
    shown_games,
    state_patches,
)
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place

log = logging.getLogger(__name__)

_BRIEFLY_BOOKED = 20
"""People. Writing the results of more would hold up the event loop."""

# Building a statement costs more than running it, so those of every move are built once.
_SHOWN = shown_games.c.version.label("shown_version"), *shown_games.c["deadline", "reachable_until"]
_GAME = *games.c["id", "guild_id", "channel_id", "version"], STATE
_RECORDS = select(*_GAME, audiences.c.audience, *_SHOWN).select_from(
    games.join(audiences).outerjoin(shown_games)
)
_BY_ID = _RECORDS.where(games.c.id == bindparam("game"))
_BY_IDS = _RECORDS.where(games.c.id.in_(bindparam("games", expanding=True)))
_LIVE_IN = _RECORDS.where(games.c.channel_id == bindparam("channel"), IS_LIVE)
_ADVANCE = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("old"))
_MOVED_BY = select(moves.c.game_id).where(moves.c.cause_id == bindparam("cause"))
_ADD_GAME = insert(games).returning(games.c.id)
_ADD_AUDIENCE = insert(audiences)
_ADD_MOVE = insert(moves)
_ADD_PATCH = insert(state_patches)
_DROP_PATCHES = delete(state_patches).where(state_patches.c.game_id == bindparam("game"))


class GameStore:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._hooks = app[Hooks]
        self._is_ours = game_is_on(app.shards)
        self._states = States()

    async def get(self, game_id: int) -> Record | None:
        rows = await self._database.look_up(_BY_ID, {"game": game_id})
        return await self._read(rows[0]) if rows else None

    async def get_all(self, game_ids: Iterable[int]) -> list[Record]:
        """Those that there are, in any order."""
        rows = await self._database.look_up(_BY_IDS, {"games": list(game_ids)})
        return [record for row in rows if (record := await self._read(row))]

    async def require(self, game_id: int) -> Record:
        if record := await self.get(game_id):
            return record
        raise GameOver

    async def newest_replay(self, record: Record) -> Record:
        """The last of the games that Play again has linked with this one, which may be itself."""
        newest = await newest_replay(self._database, record.id)
        return (newest != record.id and await self.get(newest)) or record

    async def live_in(self, channel_id: int) -> Record | None:
        rows = await self._database.look_up(_LIVE_IN, {"channel": channel_id})
        return await self._read(rows[0]) if rows else None

    async def live_in_guild(self, guild_id: int) -> list[int]:
        return await self._ids(select(games.c.id).where(games.c.guild_id == guild_id, IS_LIVE))

    async def live_by_channel(self) -> dict[int, int]:
        """The id of each of this process's live games that is in a server's channel."""
        in_server = games.c.channel_id > 0, games.c.guild_id.is_not(None)
        query = select(games.c.channel_id, games.c.id).where(IS_LIVE, self._is_ours, *in_server)
        return {row.channel_id: row.id for row in await self._database.read(query)}

    async def count_live(self) -> int:
        """On this process's shards, as are all the games that the deadlines' queries find."""
        query = select(func.count()).select_from(games).where(IS_LIVE, self._is_ours)
        return int((await self._database.read(query))[0][0])

    async def moved_by(self, cause_id: int) -> int | None:
        """The game in which that interaction or message made a move."""
        game_id: int | None = await self._database.value(_MOVED_BY, {"cause": cause_id})
        return game_id

    async def tries(self, game_id: int) -> Tries:
        rows = await self._database.read(
            select(moves.c.player_id, moves.c.text)
            .where(moves.c.game_id == game_id, moves.c.action.in_(["guess", "solve", "buyletter"]))
            .order_by(moves.c.version)
        )
        return [(player, text) for player, text in rows]

    async def moved_after(self, now: datetime) -> list[int]:
        """Live games whose last move was made while the system's clock was ahead."""
        is_last = (moves.c.game_id == games.c.id) & (moves.c.version == games.c.version)
        made_at = select(moves.c.made_at).where(is_last).scalar_subquery()
        return await self._ids(select(games.c.id).where(IS_LIVE, made_at > now, self._is_ours))

    async def wait_for_route(self, record: Record, now: datetime) -> None:
        """Put its deadline off until it is idle, unless a move or a token has come meanwhile."""
        shown = shown_games.c
        has_route = exists().where(shown.game_id == record.id, shown.reachable_until > now)
        put_off = update(games).where(_is_current(record), ~has_route)
        await self._database.write(put_off.values(due_at=record.game.idle_deadline), durable=False)

    async def is_waiting(self, record: Record) -> bool:
        due_at = await self._database.value(select(games.c.due_at).where(_is_current(record)))
        return bool(due_at and record.game.due and due_at > record.game.due)

    async def stop_waiting(self, record: Record) -> None:
        restore = update(games).where(_is_current(record)).values(due_at=record.game.due)
        await self._database.write(restore, durable=False)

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

        def create(connection: Connection) -> Record:
            record = self.insert(connection, place, game, cause_id, now)
            if follows:
                note_replay(connection, record.id, follows)
            return record

        return await self._database.transact(create, scope=place.scope)

    def insert(
        self, connection: Connection, place: Place, game: Game, cause_id: int | None, now: datetime
    ) -> Record:
        """`create`, within a transaction whose scope is the place's."""
        row = {"guild_id": place.guild_id, "channel_id": place.channel_id, "version": 0}
        stored = Stored(dump_game(game))
        values = row | {"due_at": game.due, "state": stored.text, "held": held_by(game)}
        game_id = connection.scalar(_ADD_GAME, values)
        record = Record(game_id, place, 0, game, stored=stored)
        member = game.starter if place.audience is Audience.MEMBER else None
        audience = {"game_id": record.id, "audience": place.audience, "member_id": member}
        connection.execute(_ADD_AUDIENCE, audience)
        note_carried(connection, record.id, game)
        move = {"player_id": game.starter, "cause_id": cause_id, "action": "start", "text": ""}
        self._add_move(connection, None, record, move, now)
        return record

    async def advance(
        self, before: Record, game: Game, action: Action, cause_id: int | None, now: datetime
    ) -> Record:
        """Raises `Conflict` if `before` is out of date or deleted, or the cause has been used."""
        stored = self._states.dump(before, game)
        record = replace(before, version=before.version + 1, game=game, stored=stored)
        # Most moves touch only their own game, so need not wait for the server's other games.
        await self._database.transact(
            lambda connection: self._advance(connection, before, record, action, cause_id, now),
            scope=record.place.scope if game.outcome else record.id,
            brief=not game.outcome or len(game.seating.people) <= _BRIEFLY_BOOKED,
        )
        return record

    async def supersede(
        self,
        old: Game,
        ended: Record,
        stop: Action,
        game: Game,
        cause_id: int | None,
        now: datetime,
        *,
        follows: Record | None = None,
    ) -> Record:
        """Save the stop that `ended` the `old` game and start `game` instead, both or neither."""
        before = replace(ended, version=ended.version - 1, game=old)
        ended = replace(ended, stored=self._states.dump(before, ended.game))

        def swap(connection: Connection) -> Record:
            self._advance(connection, before, ended, stop, None, now)
            record = self.insert(connection, ended.place, game, cause_id, now)
            if follows:
                note_replay(connection, record.id, follows)
            return record

        return await self._database.transact(swap, scope=ended.place.scope)

    def _advance(
        self,
        connection: Connection,
        before: Record,
        record: Record,
        action: Action,
        cause_id: int | None,
        now: datetime,
    ) -> None:
        game, patch = record.game, record.stored.patch
        key = {"game": record.id, "old": before.version}
        values: dict[str, object] = {"version": record.version, "due_at": game.due}
        if not patch:
            values["state"] = record.stored.text
        if game.outcome or not game.begun:  # a lobby may have switched its rules
            values["held"] = held_by(game)
        if not connection.execute(_ADVANCE, key | values).rowcount:
            raise Conflict("a move must be made on the latest version of its game")
        if patch:
            row = {"game_id": record.id, "version": record.version, "patch": patch}
            connection.execute(_ADD_PATCH, row)
        elif before.stored.has_patches:
            connection.execute(_DROP_PATCHES, {"game": record.id})
        move = {"player_id": action.player, "cause_id": cause_id, "text": game.said_in(action)}
        self._add_move(connection, before.game, record, move | {"action": _name(action)}, now)
        if game.outcome:
            end = GameEnd(record, now, results(game))
            for hook in self._hooks.on_end:
                hook(connection, end)

    def _add_move(
        self,
        connection: Connection,
        before: Game | None,
        record: Record,
        move: Mapping[str, object],
        now: datetime,
    ) -> None:
        key = {"game_id": record.id, "version": record.version}
        connection.execute(_ADD_MOVE, {**key, **move, "made_at": now})
        remember(connection, before, record, now)
        for hook in self._hooks.on_move:
            hook(connection, record, now)

    async def _ids(self, query: Select[int]) -> list[int]:
        return [game_id for (game_id,) in await self._database.read(query)]

    async def _read(self, row: AnyRow) -> Record | None:
        """A game that cannot be read is kept, but gives up its channel and its clock."""
        try:
            place = Place(row.channel_id, row.guild_id, Audience(row.audience))
            game, stored = self._states.load(row.id, row.state)
            return Record(row.id, place, row.version, game, _shown(row), stored)
        except ValueError as error:
            log.error("Game %d is set aside. %s", row.id, error)
        await self._database.write(update(games).where(games.c.id == row.id).values(due_at=None))
        return None


def _is_current(record: Record) -> ColumnElement[bool]:
    return (games.c.id == record.id) & (games.c.version == record.version)


def _shown(row: AnyRow) -> Shown:
    if row.shown_version is None:
        return Shown()
    return Shown(row.shown_version, row.deadline, row.reachable_until)


def _name(action: Action) -> str:
    return type(action).__name__.lower()
