"""Grades finished games for `/stats`, well after their ends so that no player waits for it."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from sqlalchemy import Connection, delete, select, update

from wordbot.database.errors import StorageError
from wordbot.engine.analysis.history import History, analysable_boards
from wordbot.engine.analysis.summary import averages
from wordbot.engine.scores.skill_trend import GAMES_AVERAGED, SkillTrend
from wordbot.features.stats.tables import IS_UNGRADED, skills
from wordbot.play.computer import Computer
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.jobs import Due, Job, NotYet, require_steady_clock
from wordbot.runtime.locks import Locks
from wordbot.runtime.places import Place
from wordbot.runtime.workers import WorkerDied

log = logging.getLogger(__name__)

GRADE_AFTER_SECONDS = 600
"""Games are graded in batches, so that a quiet bot can let its worker process end between them."""
_PASSING = (StorageError, WorkerDied, OSError, MemoryError)

GRADE = Job(
    "grading",
    rows=lambda shards: select(skills.c.game_id, skills.c.ended_at.label("due_at")).where(
        IS_UNGRADED, shards.covering(skills.c.guild_id)
    ),
    batch=timedelta(seconds=GRADE_AFTER_SECONDS),
    at_once=1,
    rest_seconds=0.5,  # leaves most of a core to the games being played, however long the backlog
    retry_seconds=[GRADE_AFTER_SECONDS],
    most_tries=4,
    horizon=timedelta(hours=1),
)


def expect_grading(app: App, record: Record) -> None:
    if record.game.outcome:
        app[Jobs].expect(GRADE, app.clock.now(), Place(None, record.place.guild_id))


class Skills:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._games = app[GameStore]
        self._app = app
        self._locks = Locks()

    async def trend(self, guild_id: int | None, player: int) -> SkillTrend:
        theirs = select(skills).filter_by(player_id=player, guild_id=guild_id)
        # With the server, or PostgreSQL would sort all of their games in DMs, which have none.
        newest = theirs.order_by(*(c.desc() for c in skills.c["guild_id", "ended_at", "game_id"]))
        latest = (await self._database.look_up(newest.limit(GAMES_AVERAGED)))[::-1]
        return SkillTrend(
            tuple(row.skill for row in latest if row.skill is not None),
            tuple(row.game_id for row in latest if row.skill is None),
        )

    async def run(self, due: Due) -> None:
        require_steady_clock(self._app)  # which also keeps it out of the rush after a restart
        await self.grade(due.key, is_last_try=self._app[Jobs][GRADE].is_last_try(due))
        if await self._ungraded(due.key):
            raise NotYet

    async def grade(
        self, game_id: int, player: int | None = None, *, is_last_try: bool = False
    ) -> None:
        """For a player who has asked, or else for everyone. It never fails.

        A failure that may pass leaves the game for another try. Any other is given up at once.
        """
        players: set[int] = set()
        try:
            async with self._locks[game_id, player]:
                players = await self._ungraded(game_id)
                players &= players if player is None else {player}
                if players:
                    await self._grade(game_id, players, unasked=player is None)
        except Exception as error:
            if isinstance(error, _PASSING) and not is_last_try:
                return log.warning("Game %d is left to be graded later: %r", game_id, error)
            level = logging.WARNING if isinstance(error, _PASSING) else logging.ERROR
            log.log(level, "Gave up grading game %d", game_id, exc_info=True)
            with suppress(StorageError):
                await self._save(game_id, players, {})

    async def _ungraded(self, game_id: int) -> set[int]:
        players = select(skills.c.player_id).filter_by(game_id=game_id).where(IS_UNGRADED)
        return {row.player_id for row in await self._database.read(players)}

    async def _grade(self, game_id: int, players: set[int], *, unasked: bool) -> None:
        if record := await self._games.get(game_id):
            tries = await self._games.tries(game_id)
            # A large party has thousands of boards.
            boards = await asyncio.to_thread(analysable_boards, record.game, tries, players)
            by_owner: dict[int | None, list[History[Any]]] = {}
            for board in boards:
                # A part of a game says nothing true about the whole.
                # Nor does a game on several boards, whose guesses are graded where they did best.
                is_whole = not (board.is_partial or (board.board and not board.is_round))
                if is_whole and any(turn.player in players for turn in board.turns):
                    by_owner.setdefault(board.owner, []).append(board)
            for owner, own in by_owner.items():
                graded = await self._skills_in(record, own, unasked)
                await self._save(game_id, players if owner is None else [owner], graded)
        await self._save(game_id, players, {})

    async def _skills_in(
        self, record: Record, boards: Sequence[History[Any]], unasked: bool
    ) -> dict[int, int]:
        """Empty if one cannot be analysed, which costs the owners of other boards nothing."""
        analyse = partial(self._app[Computer].analyse, record.game, unasked=unasked)
        try:
            with on_behalf_of(record.place.guild_id):
                analyses = [await analyse(board) for board in boards]
        except _PASSING:
            raise
        except Exception:
            log.exception("Gave up grading a board of game %d", record.id)
            return {}
        return {player: each.skill for player, each in averages(analyses).items()}

    async def _save(
        self, game_id: int, players: Collection[int], graded: Mapping[int, int]
    ) -> None:
        """Any of the players who has no skill is dropped, unless they have been graded already.

        It adds no row, so a member erased meanwhile stays so.
        """

        def save(connection: Connection) -> None:
            for player in graded.keys() & players:
                row = update(skills).filter_by(game_id=game_id, player_id=player)
                connection.execute(row.values(skill=graded[player]))
            rest = delete(skills).filter_by(game_id=game_id).where(IS_UNGRADED)
            connection.execute(rest.where(skills.c.player_id.in_(players)))

        await self._database.transact(save, scope=game_id)
