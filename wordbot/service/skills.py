"""Rates finished games for `/stats`, well after their ends so that no player waits for it."""

import logging
from functools import partial

from wordbot.engine.form import GAMES_AVERAGED, Form
from wordbot.engine.guessers.summary import ratings
from wordbot.engine.history import histories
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
        games.observers.append(self._note)

    async def form(self, guild_id: int | None, player: int) -> Form:
        latest = await self._store.latest(guild_id, player, GAMES_AVERAGED)
        return Form(
            tuple(skill for skill in latest.values() if skill is not None),
            tuple(game_id for game_id, skill in latest.items() if skill is None),
        )

    async def rate(self, game_id: int, *, unasked: bool = False) -> None:
        """Unless it has been. If this fails for a passing reason, a later batch will try again."""
        try:
            async with self._locks[game_id]:
                if players := await self._store.unrated_in(game_id):
                    record = await self._games.find(game_id)
                    skills = await self._skills_in(record, players, unasked) if record else {}
                    await self._store.save(game_id, skills)
        except (StorageError, WorkerDied) as error:
            log.warning("Game %d is left to be rated later: %r", game_id, error)
            self.rate_later()

    async def _skills_in(self, record: Record, players: set[int], unasked: bool) -> dict[int, int]:
        game = record.game
        with on_behalf_of(record.place.guild_id):
            boards = [
                await self._computer.analyse(game, index, unasked=unasked)
                for index, history in enumerate(histories(game.contest, game))
                if any(turn.player in players for turn in history.turns)
            ]
        return {player: rating.skill for player, rating in ratings(boards).items()}

    def _note(self, record: Record) -> None:
        if record.game.outcome:
            self.rate_later()

    def rate_later(self) -> None:
        self._scheduler.after(RATE_AFTER_SECONDS, f"{_JOB} from the start", partial(self._next, 0))

    async def _next(self, after: int) -> None:
        if game_id := await self._store.next_unrated(after, self._shards):
            try:
                await self.rate(game_id, unasked=True)
            finally:  # one game's failure must not hold up the rest
                self._scheduler.after(_SECONDS_BETWEEN_GAMES, _JOB, partial(self._next, game_id))
        elif await self._store.next_unrated(0, self._shards):
            self.rate_later()  # of two batches that overlap, one is dropped
