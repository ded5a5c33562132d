"""One running bot: what every part of it needs, and the parts themselves."""

from random import Random
from typing import Any, TypeVar

from wordbot.config import Settings
from wordbot.database.database import Database
from wordbot.database.shards import Shards
from wordbot.runtime.checked_clock import CheckedClock
from wordbot.runtime.scheduler import Scheduler

Part = TypeVar("Part")


class App:
    """`app[Daily]` is its one `Daily`, made on first use by `Daily(app)`.

    A part asks for the parts that it needs, so there is no list of them to keep.
    """

    def __init__(
        self, settings: Settings, database: Database, clock: CheckedClock, rng: Random
    ) -> None:
        self.settings = settings
        self.database = database
        self.clock = clock
        self.rng = rng
        self.shards = Shards(settings.shard_count or 1, settings.shard_ids)
        self.scheduler = Scheduler(clock)
        self._parts: dict[type, Any] = {}

    def __getitem__(self, kind: type[Part]) -> Part:
        part: Part | None = self._parts.get(kind)
        if part is None:
            part = self._parts[kind] = kind(self)  # type: ignore[call-arg]
        return part

    def provide(self, kind: type[Part], part: Part) -> None:
        """For one that is declared in a low layer, and can only be made by a higher."""
        self._parts[kind] = part
