"""Rates finished games for `/stats`, well after their ends so that no player waits for it."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from wordbot.engine.form import GAMES_AVERAGED, Form
from wordbot.engine.guessers.summary import ratings
from wordbot.engine.history import History, Tries, analysable_boards
from wordbot.service.computer import Computer
from wordbot.service.games import GameService
from wordbot.service.locks import Locks
from wordbot.service.scheduler import Scheduler
from wordbot.service.turns import on_behalf_of
from wordbot.service.worker import WorkerDied
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record
from wordbot.storage.places import Shards
from wordbot.storage.skills import SkillStore

log = logging.getLogger(__name__)

RATE_AFTER_SECONDS = 600
"""Games are rated in batches, so that a quiet bot can let its worker process end between them."""
_SECONDS_BETWEEN_GAMES = 0.5
"""Leaves most of a core to the games being played, however long the backlog."""
_JOB = "rating games"
_PASSING = (StorageError, WorkerDied, OSError, MemoryError)
_MOST_TRIES = 4


class Skills:
    def __init__(
        self,
        store: SkillStore,
        games: GameService,
        computer: Computer,
        scheduler: Scheduler,
        shards: Shards,
    ) -> None:
        self._store = store
        self._games = games
        self._computer = computer
        self._scheduler = scheduler
        self._shards = shards
        self._locks = Locks()
        self._failures: dict[int, int] = {}
        """By game."""
        games.observers.append(self._note)

    async def form(self, guild_id: int | None, player: int) -> Form:
        latest = await self._store.latest(guild_id, player, GAMES_AVERAGED)
        return Form(
            tuple(skill for skill in latest.values() if skill is not None),
            tuple(game_id for game_id, skill in latest.items() if skill is None),
        )

    async def tries(self, game_id: int) -> Tries:
        return await self._store.tries(game_id)

    async def rate(self, game_id: int, player: int | None = None) -> None:
        """For a player who has asked, or else for everyone. It never fails.

        After a failure that may pass, a later batch tries again. Any other is given up at once.
        """
        players: set[int] = set()
        try:
            async with self._locks[game_id, player]:
                players = await self._store.unrated_in(game_id)
                players &= players if player is None else {player}
                if players:
                    await self._rate(game_id, players, unasked=player is None)
        except Exception as error:
            # Only batches count, since they are far enough apart for a cause to pass.
            self._failures[game_id] = self._failures.get(game_id, 0) + (player is None)
            if isinstance(error, _PASSING) and self._failures[game_id] < _MOST_TRIES:
                log.warning("Game %d is left to be rated later: %r", game_id, error)
                return self.rate_later()
            level = logging.WARNING if isinstance(error, _PASSING) else logging.ERROR
            log.log(level, "Gave up rating game %d", game_id, exc_info=True)
            with suppress(StorageError):  # then the next batch will come to it
                await self._store.save(game_id, players, {})

    async def _rate(self, game_id: int, players: set[int], *, unasked: bool) -> None:
        if record := await self._games.find(game_id):
            tries = await self._store.tries(game_id)
            # A large party has thousands of boards.
            boards = await asyncio.to_thread(analysable_boards, record.game, tries, players)
            by_owner: dict[int | None, list[History[Any]]] = {}
            for board in boards:
                # A part of a game says nothing true about the whole.
                if not board.is_partial and any(turn.player in players for turn in board.turns):
                    by_owner.setdefault(board.owner, []).append(board)
            for owner, own in by_owner.items():
                skills = await self._skills_in(record, own, unasked)
                await self._store.save(game_id, players if owner is None else [owner], skills)
        await self._store.save(game_id, players, {})

    async def _skills_in(
        self, record: Record, boards: Sequence[History[Any]], unasked: bool
    ) -> dict[int, int]:
        """Empty if one cannot be analysed, which costs the owners of other boards nothing."""
        analyse = partial(self._computer.analyse, record.game, unasked=unasked)
        try:
            with on_behalf_of(record.place.guild_id):
                analyses = [await analyse(board) for board in boards]
        except _PASSING:
            raise
        except Exception:
            log.exception("Gave up rating a board of game %d", record.id)
            return {}
        return {player: rating.skill for player, rating in ratings(analyses).items()}

    def _note(self, record: Record) -> None:
        if record.game.outcome:
            self.rate_later()

    def rate_later(self) -> None:
        self._scheduler.after(RATE_AFTER_SECONDS, f"{_JOB} from the start", partial(self._next, 0))

    async def _next(self, after: int) -> None:
        try:
            if game_id := await self._store.next_unrated(after, self._shards):
                await self.rate(game_id)
                self._scheduler.after(_SECONDS_BETWEEN_GAMES, _JOB, partial(self._next, game_id))
            elif await self._store.next_unrated(0, self._shards):
                self.rate_later()  # of two batches that overlap, one is dropped
            else:
                self._failures.clear()
        except StorageError as error:
            log.warning("Games are left to be rated later: %r", error)
            self.rate_later()
