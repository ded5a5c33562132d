"""Rates finished games for `/stats`, well after their ends so that no player waits for it."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, delete, select, update

from wordbot.database.errors import StorageError
from wordbot.engine.analysis.history import History, analysable_boards
from wordbot.engine.analysis.summary import ratings
from wordbot.engine.scores.form import GAMES_AVERAGED, Form
from wordbot.features.stats.tables import IS_UNRATED, skills
from wordbot.play.computer import Computer
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.locks import Locks
from wordbot.runtime.workers import WorkerDied

log = logging.getLogger(__name__)

RATE_AFTER_SECONDS = 600
"""Games are rated in batches, so that a quiet bot can let its worker process end between them."""
_SECONDS_BETWEEN_GAMES = 0.5
"""Leaves most of a core to the games being played, however long the backlog."""
_JOB = "rating games"
_PASSING = (StorageError, WorkerDied, OSError, MemoryError)
_MOST_TRIES = 4


class Skills:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._games = app[GameStore]
        self._computer = app[Computer]
        self._scheduler = app.scheduler
        self._shards = app.shards
        self._locks = Locks()
        self._failures: dict[int, int] = {}
        """By game."""
        app[GameService].observers.append(self._note)

    async def form(self, guild_id: int | None, player: int) -> Form:
        theirs = select(skills).filter_by(player_id=player, guild_id=guild_id)
        newest = theirs.order_by(skills.c.ended_at.desc(), skills.c.game_id.desc())
        latest = (await self._database.look_up(newest.limit(GAMES_AVERAGED)))[::-1]
        return Form(
            tuple(row.skill for row in latest if row.skill is not None),
            tuple(row.game_id for row in latest if row.skill is None),
        )

    async def rate(self, game_id: int, player: int | None = None) -> None:
        """For a player who has asked, or else for everyone. It never fails.

        After a failure that may pass, a later batch tries again. Any other is given up at once.
        """
        players: set[int] = set()
        try:
            async with self._locks[game_id, player]:
                unrated = select(skills.c.player_id).filter_by(game_id=game_id).where(IS_UNRATED)
                players = {row.player_id for row in await self._database.read(unrated)}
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
                await self._save(game_id, players, {})

    async def _rate(self, game_id: int, players: set[int], *, unasked: bool) -> None:
        if record := await self._games.get(game_id):
            tries = await self._games.tries(game_id)
            # A large party has thousands of boards.
            boards = await asyncio.to_thread(analysable_boards, record.game, tries, players)
            by_owner: dict[int | None, list[History[Any]]] = {}
            for board in boards:
                # A part of a game says nothing true about the whole.
                if not board.is_partial and any(turn.player in players for turn in board.turns):
                    by_owner.setdefault(board.owner, []).append(board)
            for owner, own in by_owner.items():
                rated = await self._skills_in(record, own, unasked)
                await self._save(game_id, players if owner is None else [owner], rated)
        await self._save(game_id, players, {})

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

    async def _save(self, game_id: int, players: Collection[int], rated: Mapping[int, int]) -> None:
        """Any of the players who has no skill is dropped, unless they have been rated already.

        It adds no row, so a member erased meanwhile stays so.
        """

        def save(connection: Connection) -> None:
            for player in rated.keys() & players:
                row = update(skills).filter_by(game_id=game_id, player_id=player)
                connection.execute(row.values(skill=rated[player]))
            rest = delete(skills).filter_by(game_id=game_id).where(IS_UNRATED)
            connection.execute(rest.where(skills.c.player_id.in_(players)))

        await self._database.transact(save, scope=game_id)

    def _note(self, record: Record) -> None:
        if record.game.outcome:
            self.rate_later()

    def rate_later(self) -> None:
        self._scheduler.after(RATE_AFTER_SECONDS, f"{_JOB} from the start", partial(self._next, 0))

    async def _next(self, after: int) -> None:
        try:
            if game_id := await self._next_unrated(after):
                await self.rate(game_id)
                self._scheduler.after(_SECONDS_BETWEEN_GAMES, _JOB, partial(self._next, game_id))
            elif await self._next_unrated(0):
                self.rate_later()  # of two batches that overlap, one is dropped
            else:
                self._failures.clear()
        except StorageError as error:
            log.warning("Games are left to be rated later: %r", error)
            self.rate_later()

    async def _next_unrated(self, after: int) -> int | None:
        ours = select(skills.c.game_id).where(IS_UNRATED, self._shards.covering(skills.c.guild_id))
        later = ours.where(skills.c.game_id > after).order_by(skills.c.game_id)
        rows = await self._database.read(later.limit(1))
        return rows[0].game_id if rows else None
