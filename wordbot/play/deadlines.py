"""Acts on games whose time has come: turn clocks, idle games and computer moves.

The database is the only list of deadlines. One job, always set for the soonest, reads it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial

from wordbot.database.errors import StorageError
from wordbot.engine.actions import Action, GiveUp, Resume, Suspend, Tick
from wordbot.engine.game import Game
from wordbot.engine.refusals import GameOver
from wordbot.play.computer import Computer
from wordbot.play.display import Display
from wordbot.play.games import GameService, Outdated
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.availability import Availability
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.outages import Outages
from wordbot.runtime.peers import News, Peers

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
POLL_SECONDS = 1.5
"""How soon a process finds a game that another started on its shards, if it is not woken."""
_AT_ONCE = 4
"""When thousands of clocks run out together, people's moves queue behind only this many."""
_UNATTENDED_THINKING_AT_ONCE = 2
_COMPUTER_TRIES = 2
_TOLERABLE_LOSS = 0.1
"""A turn starts afresh if an outage took more of it than this."""
_SUSPENDED_SECONDS = 600
"""Between tries at a board that Discord refuses, in case a permission has come back."""


class Deadlines:
    def __init__(self, app: App) -> None:
        self._store = app[GameStore]
        self._games = app[GameService]
        self._computer = app[Computer]
        self._scheduler = app.scheduler
        self._shards = app.shards
        self._show = app[Display].show_later
        self._outages = app[Outages]
        self._peers = app[Peers]
        self._handling: set[int] = set()
        self._held: set[int] = set()
        """Games that are due, but whose players are cut off."""
        self._gate = asyncio.Semaphore(_AT_ONCE)
        self._thinking = asyncio.Semaphore(_UNATTENDED_THINKING_AT_ONCE)
        self._sweeping = self._sweep_again = self._is_warm = False
        self._games.observers.append(self._note)
        app.scheduler.jump_observers.append(self._clock_was_set)
        app[Availability].observers.append(self.release)
        self._peers.handlers[News.DEADLINE] = partial(self._sweep_in, 0)

    def go_online(self) -> None:
        """Start the clocks. Turns that ran out before now start afresh."""
        self._outages.go_online()
        self._scheduler.start("resetting clocks", self._reset_clocks_from_the_future)
        self.release()

    def release(self) -> None:
        """An outage has ended, so look again at the games that it held."""
        self._held.clear()
        self._sweep_in(0)

    async def catch_up(self, game_id: int, player: int) -> None:
        """`player` is about to act, so end any turn of someone else's that ran out as it waited."""
        record = await self._store.get(game_id)
        if not record or record.game.computer_to_move or record.game.current == player:
            return
        is_over = record.game.due and record.game.due <= self._scheduler.clock.now()
        if is_over and record.turn_was_shown and await self._store.is_waiting(record):
            await self._act(record, Tick())

    async def carry_on(self, record: Record) -> None:
        """Its board is in reach, so it need wait no longer, if it was waiting."""
        if await self._store.is_waiting(record):
            await self._store.stop_waiting(record)
            self._note(record)

    def _clock_was_set(self) -> None:
        if self._outages.online:
            self.go_online()

    async def _reset_clocks_from_the_future(self) -> None:
        for game_id in await self._store.moved_after(self._scheduler.clock.now()):
            with suppress(GameOver):
                await self._games.act(game_id, Resume(afresh=True))
                await self._show(game_id)

    def _note(self, record: Record) -> None:
        if not (due := record.game.due):
            return
        if not self._shards.covers(record.place):
            return self._peers.tell(News.DEADLINE, record.place.guild_id)
        if record.game.seating.computers and not self._is_warm:
            self._is_warm = True
            with on_behalf_of(record.place.guild_id):
                self._scheduler.start("warming up", self._computer.warm_up)
        if record.game.computer_to_move and record.id in self._games.attendance:
            # Someone is watching, so it must not wait its turn in a sweep.
            pause = (due - self._scheduler.clock.now()).total_seconds()
            self._scheduler.after(pause, f"computer {record.id}", partial(self._hurry, record.id))
        self._scheduler.at(due, "deadlines", self._sweep)

    def _sweep_in(self, seconds: float) -> None:
        self._scheduler.after(seconds, "deadlines", self._sweep)

    async def _sweep(self) -> None:
        self._sweep_again = True
        if self._sweeping or not self._outages.online:
            return
        self._sweeping = True
        try:
            while self._sweep_again:
                self._sweep_again = False
                await self._start_all_due()
        except StorageError as error:
            log.warning("Could not read the deadlines: %s", error)
            self._sweep_in(RETRY_SECONDS)
        finally:
            self._sweeping = False

    async def _start_all_due(self) -> None:
        now = self._scheduler.clock.now()
        due = await self._store.due(now)
        if upcoming := await self._store.next_due(now):
            self._scheduler.at(upcoming, "deadlines", self._sweep)
        if self._shards.ids is not None:
            self._sweep_in(POLL_SECONDS)
        for game_id in sorted(due, key=lambda game_id: game_id not in self._games.attendance):
            if game_id not in self._handling and game_id not in self._held:
                await self._gate.acquire()
                self._scheduler.start(f"game {game_id}", partial(self._handle_in_turn, game_id))

    async def _handle_in_turn(self, game_id: int) -> None:
        """Thinking takes place outside the gate, since it does not load the database."""
        try:
            thinks = await self._handle(game_id, self._advance_clock)
        finally:
            self._gate.release()
        if thinks:
            await self._handle(game_id, self._play_computer)

    async def _hurry(self, game_id: int) -> None:
        if await self._handle(game_id, self._advance_clock):
            await self._handle(game_id, self._play_computer)

    async def _handle(self, game_id: int, step: Callable[[Record], Awaitable[bool]]) -> bool:
        """Take `step` if the game is due and nothing else has it in hand. Gives its result."""
        if game_id in self._handling:
            return False
        self._handling.add(game_id)
        try:
            record = await self._store.get(game_id)
            if record and record.game.due and record.game.due <= self._scheduler.clock.now():
                return await step(record)
            if record:
                self._note(record)
        except StorageError as error:
            log.warning("The clock of game %d waits for the database: %s", game_id, error)
            self._sweep_in(RETRY_SECONDS)
        except Exception:
            self._sweep_in(RETRY_SECONDS)
            raise
        finally:
            self._handling.discard(game_id)
        return False

    async def _advance_clock(self, record: Record) -> bool:
        """Deal with the deadline, or else return True to say that a computer is to move."""
        game, since = record.game, self._outages.playable_since(record.place)
        now = self._scheduler.clock.now()
        assert game.due is not None
        if since is None:
            self._held.add(record.id)
        elif game.due <= since:
            await self._act(record, Resume())
        elif game.idle_deadline <= now:
            await self._act(record, Tick())
        elif not (record.has_route(now) or record.runs_unseen):
            await self._store.wait_for_route(record, now)
            self._sweep_in(0)  # for its new deadline
        elif game.computer_to_move:
            return True
        elif self._lost_much_of_the_turn(record):
            await self._act(record, Resume())
        else:
            await self._act(record, Tick() if record.turn_was_shown else Suspend())
        return False

    def _lost_much_of_the_turn(self, record: Record) -> bool:
        length, deadline = record.game.turn_length, record.game.turn_deadline
        if not length or not deadline:
            return False
        began = deadline - length
        # A fault in the database shows only when a write fails, so it may have lasted much longer.
        if self._outages.database_was_down(began):
            return True
        return self._outages.time_lost(record.place, began) > length * _TOLERABLE_LOSS

    async def _play_computer(self, record: Record) -> bool:
        game = record.game
        if not game.computer_to_move:
            self._note(record)
            return False
        for _attempt in range(_COMPUTER_TRIES):
            try:
                async with nullcontext() if record.id in self._games.attendance else self._thinking:
                    with on_behalf_of(record.place.guild_id):
                        move = await self._computer.move(game)
                await self._act(record, move)
                return False
            except StorageError:
                raise
            except Exception as error:
                # The message might quote the secret.
                log.error("The computer failed to move in game %d: %s", record.id, type(error))
        # It loses the turn. With nobody to take it, that would only bring the turn back for ever.
        assert game.current is not None
        await self._act(record, Tick() if game.seating.active_people else GiveUp(game.current))
        return False

    async def _act(self, record: Record, action: Action) -> None:
        """The action is dropped if the game has moved on."""

        def unchanged(game: Game) -> bool:
            return game.turn == record.game.turn

        try:
            await self._games.act(record.id, action, still=unchanged)
        except (Outdated, GameOver):
            # Its new deadline may have been swept past while it was in hand.
            return self._sweep_in(0)
        show = partial(self._show, record.id)
        if isinstance(action, Suspend):  # its board has only just failed
            self._scheduler.after(_SUSPENDED_SECONDS, f"suspended game {record.id}", show)
        else:
            await show()
