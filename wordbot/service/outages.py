"""Since when each place has been playable. No turn runs out while its players are cut off."""

from datetime import datetime

from wordbot.service.clock import Clock
from wordbot.storage.places import Place


class Outages:
    def __init__(self, clock: Clock, shard_count: int) -> None:
        self._clock = clock
        self._shard_count = shard_count
        self._online_since: datetime | None = None
        # For each that has ever been down: None until it is back.
        self._shards: dict[int, datetime | None] = {}
        self._servers: dict[int | None, datetime | None] = {}

    @property
    def online(self) -> bool:
        return self._online_since is not None

    def go_online(self) -> None:
        """Forget when things came back, since this is later or else the clock has been set."""
        self._online_since = self._clock.now()
        self._shards = {shard: None for shard, since in self._shards.items() if not since}
        self._servers = {guild: None for guild, since in self._servers.items() if not since}

    def shard_down(self, shard: int, shard_count: int) -> None:
        self._shard_count, self._shards[shard] = shard_count, None

    def shard_up(self, shard: int) -> None:
        if shard in self._shards:
            self._shards[shard] = self._clock.now()

    def server_down(self, guild_id: int) -> None:
        self._servers[guild_id] = None

    def server_up(self, guild_id: int) -> bool:
        """Whether it was down."""
        if was_down := self._servers.get(guild_id, True) is None:
            self._servers[guild_id] = self._clock.now()
        return was_down

    def playable_since(self, place: Place) -> datetime | None:
        online, shard = self._online_since, place.shard(self._shard_count)
        times = (online, self._shards.get(shard, online), self._servers.get(place.guild_id, online))
        return None if None in times else max(filter(None, times))
