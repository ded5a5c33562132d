"""Acts on games whose time has come: turn clocks, idle games and computer moves."""

import asyncio
import logging
import math
from contextlib import nullcontext, suppress
from datetime import timedelta
from functools import partial

from sqlalchemy import select

from wordbot.database.errors import StorageError
from wordbot.engine.actions import Action, GiveUp, Resume, Suspend, Tick
from wordbot.engine.game import Game
from wordbot.engine.refusals import GameOver
from wordbot.play.computer import Computer
from wordbot.play.display import Display
from wordbot.play.games import GameService, Outdated
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.play.tables import game_is_on, games
from wordbot.runtime.app import App
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.jobs import AT_ONCE, Due, Job, NotYet
from wordbot.runtime.outages import Outages

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
_UNATTENDED_THINKING_AT_ONCE = 2
_COMPUTER_TRIES = 2
_TOLERABLE_LOSS = 0.1
"""A turn starts afresh if an outage took more of it than this."""
_SUSPENDED_SECONDS = 600
"""Between tries at a board that Discord refuses, in case a permission has come back."""
_QUERY_TIME = timedelta(seconds=10)
"""A move that is made while a query waits its turn is not from the future."""

DEADLINE = Job(
    "deadlines",
    rows=lambda shards: select(games.c.id, games.c.due_at).where(game_is_on(shards)),
    at_once=4,  # when thousands of clocks run out together, a move queues behind only these
    retry_seconds=[RETRY_SECONDS],
    is_urgent=True,
    goes_first=lambda app, due: due.key in app[GameService].attendance,
)


class Deadlines:
    def __init__(self, app: App) -> None:
        self._store = app[GameStore]
        self._games = app[GameService]
        self._computer = app[Computer]
        self._scheduler = app.scheduler
        self._shards = app.shards
        self._show = app[Display].show_later
        self._outages = app[Outages]
        self._jobs = app[Jobs]
        self._thinking = asyncio.Semaphore(_UNATTENDED_THINKING_AT_ONCE)
        self._is_warm = False

    def go_online(self) -> None:
        """Start the clocks. Turns that ran out before now start afresh."""
        self._outages.go_online()
        self._scheduler.start("resetting clocks", self._reset_clocks_from_the_future)

    def release(self) -> None:
        """An outage has ended, so look again at the games that it held."""
        self._jobs[DEADLINE].catch_up()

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
            self.expect(record)

    async def _reset_clocks_from_the_future(self) -> None:
        for game_id in await self._store.moved_after(self._scheduler.clock.now() + _QUERY_TIME):
            with suppress(GameOver):
                await self._show(await self._games.act(game_id, Resume(afresh=True)))

    def expect(self, record: Record) -> None:
        """It has been saved with a new deadline."""
        if not (due := record.game.due):
            return
        self._jobs.expect(DEADLINE, due, record.place)
        if not (record.game.seating.computers and self._shards.covers(record.place)):
            return
        if not self._is_warm:
            self._is_warm = True
            with on_behalf_of(record.place.guild_id):
                self._scheduler.start("warming up", self._computer.warm_up)
        if record.game.computer_to_move and record.id in self._games.attendance:
            # Someone is watching, so it must not wait behind a backlog.
            pause = (due - self._scheduler.clock.now()).total_seconds()
            self._scheduler.after(pause, f"computer {record.id}", partial(self._hurry, record.id))

    async def _hurry(self, game_id: int) -> None:
        self._jobs[DEADLINE].hurry(game_id)

    async def run(self, due: Due) -> None:
        record = await self._store.get(due.key)
        if not (record and record.game.due):
            return
        if record.game.due > self._scheduler.clock.now():
            self.expect(record)
        elif await self._advance_clock(record):
            self._jobs[DEADLINE].step_aside(due)  # thinking does not load the database
            await self._play_computer(record)

    async def _advance_clock(self, record: Record) -> bool:
        """Deal with the deadline, or else return True to say that a computer is to move."""
        game, since = record.game, self._outages.playable_since(record.place)
        now = self._scheduler.clock.now()
        assert game.due is not None
        if since is None:
            raise NotYet(math.inf)  # its players are cut off
        if game.due <= since:
            await self._act(record, Resume())
        elif game.idle_deadline <= now:
            await self._act(record, Tick())
        elif not (record.has_route(now) or record.runs_unseen):
            await self._store.wait_for_route(record, now)
            self._jobs.expect(DEADLINE, AT_ONCE)  # it is still due if a token came meanwhile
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

    async def _play_computer(self, record: Record) -> None:
        game = record.game
        for _attempt in range(_COMPUTER_TRIES):
            try:
                lexicon = await self._games.lexicon(game.options, record.place)
                async with nullcontext() if record.id in self._games.attendance else self._thinking:
                    with on_behalf_of(record.place.guild_id):
                        move = await self._computer.move(game, lexicon)
                return await self._act(record, move)
            except StorageError:
                raise
            except Exception as error:
                # The message might quote the secret.
                log.error("The computer failed to move in game %d: %s", record.id, type(error))
        # It loses the turn. With nobody to take it, that would only bring the turn back for ever.
        assert game.current is not None
        await self._act(record, Tick() if game.seating.active_people else GiveUp(game.current))

    async def _act(self, record: Record, action: Action) -> None:
        """The action is dropped if the game has moved on."""

        def unchanged(game: Game) -> bool:
            return game.turn == record.game.turn

        try:
            moved = await self._games.act(record, action, still=unchanged)
        except (Outdated, GameOver):
            return self._jobs.expect(DEADLINE, AT_ONCE)  # in case it is still due
        if isinstance(action, Suspend):  # its board has only just failed
            show = partial(self._show, record.id)
            self._scheduler.after(_SUSPENDED_SECONDS, f"suspended game {record.id}", show)
        else:  # a backlog of thousands waits as ids, which take no memory
            await self._show(moved if record.id in self._games.attendance else record.id)
