"""Acts on games whose time has come: turn clocks, idle games and computer moves.

The database is the only list of deadlines. One job, always set for the soonest, reads it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from wordbot.engine.actions import Action, GiveUp, Resume, Tick
from wordbot.engine.game import Game
from wordbot.engine.refusals import GameOver
from wordbot.service.computer import Computer
from wordbot.service.games import GameService, Outdated
from wordbot.service.scheduler import Scheduler
from wordbot.service.turns import on_behalf_of
from wordbot.storage.errors import StorageError
from wordbot.storage.games import GameStore, Record
from wordbot.storage.places import Place, Shards

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
POLL_SECONDS = 1.5
"""How soon a process finds a game that another process started on its shards."""
_AT_ONCE = 4
"""When thousands of clocks run out together, people's moves queue behind only this many."""
_COMPUTER_TRIES = 2


class Deadlines:
    def __init__(
        self,
        store: GameStore,
        games: GameService,
        computer: Computer,
        scheduler: Scheduler,
        shards: Shards,
        show: Callable[[int], Awaitable[None]],
    ) -> None:
        self._store = store
        self._games = games
        self._computer = computer
        self._scheduler = scheduler
        self._shards = shards
        self._show = show
        self._handling: set[int] = set()
        self._gate = asyncio.Semaphore(_AT_ONCE)
        self._online_since: datetime | None = None
        self._shard_count = shards.count
        self._reconnected_at: dict[int, datetime | None] = {}
        """For each shard that has ever dropped. None while it is down."""
        self._held: set[int] = set()
        """Games that are due, but whose shard is down."""
        games.observers.append(self._note)

    def go_online(self) -> None:
        """Start the clocks. Turns that ran out before now start afresh."""
        self._online_since = self._scheduler.clock.now()
        self._sweep_at(self._online_since)

    def shard_down(self, shard: int, shard_count: int) -> None:
        """Nobody on that shard can play, so none of its turns may run out."""
        self._shard_count = shard_count
        self._reconnected_at[shard] = None

    def shard_up(self, shard: int) -> None:
        """Turns that ran out while it was down start afresh."""
        if shard in self._reconnected_at:
            now = self._reconnected_at[shard] = self._scheduler.clock.now()
            self._held.clear()
            self._sweep_at(now)

    def _playable_since(self, place: Place) -> datetime | None:
        shard = ((place.guild_id or 0) >> 22) % self._shard_count
        since = self._reconnected_at.get(shard, self._online_since)
        return since and max(since, self._online_since or since)

    def _note(self, record: Record) -> None:
        if record.game.due:
            self._sweep_at(record.game.due)

    def _sweep_at(self, when: datetime) -> None:
        self._scheduler.at(when, "deadlines", self._sweep)

    def _sweep_in(self, seconds: float) -> None:
        self._scheduler.after(seconds, "deadlines", self._sweep)

    async def _sweep(self) -> None:
        if self._online_since is None:
            return
        now, store = self._scheduler.clock.now(), self._store
        try:
            due = await store.due(now, self._shards)
            upcoming = await store.next_due(now, self._shards)
        except StorageError as error:
            log.warning("Could not read the deadlines: %s", error)
            return self._sweep_in(RETRY_SECONDS)
        for game_id in due:
            if game_id not in self._handling and game_id not in self._held:
                self._handling.add(game_id)
                self._scheduler.start(f"game {game_id}", partial(self._handle, game_id))
        if upcoming:
            self._sweep_at(upcoming)
        if self._shards.ids is not None:
            self._sweep_in(POLL_SECONDS)

    async def _handle(self, game_id: int) -> None:
        record = None
        try:
            record = await self._advance(game_id)
        except StorageError as error:
            log.warning("The clock of game %d waits for the database: %s", game_id, error)
            self._sweep_in(RETRY_SECONDS)
        except Exception:
            self._sweep_in(RETRY_SECONDS)
            raise
        finally:
            self._handling.discard(game_id)
        if record:
            # Its next deadline may have been swept past while it was being handled.
            self._note(record)
            await self._show(game_id)

    async def _advance(self, game_id: int) -> Record | None:
        """The game once its deadline has been dealt with, or None if it is deleted or held."""
        async with self._gate:
            record = await self._store.get(game_id)
        now = self._scheduler.clock.now()
        if not record or not record.game.due or record.game.due > now:
            return record
        game = record.game
        since = self._playable_since(record.place)
        if since is None:
            self._held.add(game_id)
            return None
        if record.game.due <= since:
            return await self._act(record, Resume())
        if game.computer_to_move and game.idle_deadline > now:
            with on_behalf_of(record.place.guild_id):
                return await self._play_computer(record)
        return await self._act(record, Tick())

    async def _play_computer(self, record: Record) -> Record | None:
        game = record.game
        for _ in range(_COMPUTER_TRIES):
            try:
                return await self._act(record, await self._computer.move(game))
            except StorageError:
                raise
            except Exception as error:
                # The message might quote the secret.
                log.error("The computer failed to move in game %d: %s", record.id, type(error))
        # It loses the turn. With nobody to take it, that would only bring the turn back for ever.
        assert game.current is not None
        forfeit = Tick() if game.seating.active_people else GiveUp(game.current)
        return await self._act(record, forfeit)

    async def _act(self, record: Record, action: Action) -> Record | None:
        """The action is dropped if the game has moved on."""

        def unchanged(game: Game) -> bool:
            return (game.moves, game.due) == (record.game.moves, record.game.due)

        async with self._gate:
            with suppress(Outdated, GameOver):
                return await self._games.act(record.id, action, still=unchanged)
            return await self._store.get(record.id)
