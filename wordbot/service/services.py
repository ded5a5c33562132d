"""Everything behind the front end, wired together."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Self

from wordbot.config import Settings
from wordbot.service.computer import Computer
from wordbot.service.deadlines import Deadlines
from wordbot.service.flood import FloodGate
from wordbot.service.games import GameService
from wordbot.service.library import Library
from wordbot.service.scheduler import Clock, Scheduler
from wordbot.storage.challenges import ChallengeStore
from wordbot.storage.database import Database
from wordbot.storage.games import GameStore
from wordbot.storage.places import Shards

Show = Callable[[int], Awaitable[None]]


class Services:
    def __init__(
        self, settings: Settings, database: Database, clock: Clock, rng: Random, show: Show
    ) -> None:
        self.database = database
        self.clock = clock
        self.shards = Shards(settings.shard_count or 1, settings.shard_ids)
        self.scheduler = Scheduler(clock)
        self.flood = FloodGate(clock)
        self.library = Library(settings, database)
        self.games = GameService(GameStore(database), self.library, clock, rng)
        self.challenges = ChallengeStore(database)
        self.computer = Computer(self.library, rng)
        self.deadlines = Deadlines(self.games, self.computer, self.scheduler, self.shards, show)

    @classmethod
    async def open(cls, settings: Settings, clock: Clock, rng: Random, show: Show) -> Self:
        """`show` is called with the id of each game that a clock or a computer changes."""
        database = await Database.open(settings.database)
        try:
            return cls(settings, database, clock, rng, show)
        except BaseException:
            await database.close()
            raise

    async def run(self) -> None:
        """Keep time until cancelled, then close the database."""
        try:
            await self.scheduler.run()
        finally:
            await self.database.close()
