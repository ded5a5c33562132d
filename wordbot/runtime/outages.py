"""When each place was cut off. No turn runs out because its players could not play."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from wordbot.runtime.app import App
from wordbot.runtime.places import Place

_DATABASE = ("database", 0)


@dataclass
class _Outage:
    began: datetime
    ended: datetime | None = None


class Outages:
    def __init__(self, app: App) -> None:
        self._clock = app.clock
        self._shard_count = app.shards.count
        self._online_since: datetime | None = None
        self._latest: dict[tuple[str, int | None], _Outage] = {}
        """For the database, and each shard and server, that has had one."""

    @property
    def online(self) -> bool:
        return self._online_since is not None

    def go_online(self) -> None:
        now = self._online_since = self._clock.now()
        # Any that ended in the future did so before the system's clock was set back.
        self._latest = {key: o for key, o in self._latest.items() if (o.ended or now) <= now}

    def shard_down(self, shard: int, shard_count: int) -> None:
        self._shard_count = shard_count
        self._begin(("shard", shard))

    def shard_up(self, shard: int) -> None:
        self._end(("shard", shard))

    def server_down(self, guild_id: int) -> None:
        self._begin(("server", guild_id))

    def server_up(self, guild_id: int) -> bool:
        """Whether it was down."""
        return self._end(("server", guild_id))

    def database_down(self) -> None:
        self._begin(_DATABASE)

    def database_up(self) -> None:
        self._end(_DATABASE)

    def playable_since(self, place: Place) -> datetime | None:
        times = [self._online_since, *(outage.ended for outage in self._at(place))]
        return None if None in times else max(filter(None, times))

    def time_lost(self, place: Place, since: datetime) -> timedelta:
        """The most that any one outage has taken from the time after `since`."""
        now = self._clock.now()
        lost = [(o.ended or now) - max(o.began, since) for o in self._at(place)]
        return max([timedelta(), *lost])

    def database_was_down(self, since: datetime) -> bool:
        outage = self._latest.get(_DATABASE)
        return outage is not None and (outage.ended is None or outage.ended > since)

    def downtime(self, place: Place, since: datetime) -> timedelta:
        """`time_lost`, or all the time until this process came online, whichever is more."""
        return max(self.time_lost(place, since), (self._online_since or self._clock.now()) - since)

    def _at(self, place: Place) -> list[_Outage]:
        keys = (("shard", place.shard(self._shard_count)), ("server", place.guild_id), _DATABASE)
        return [self._latest[key] for key in keys if key in self._latest]

    def _begin(self, key: tuple[str, int]) -> None:
        if key not in self._latest or self._latest[key].ended:
            self._latest[key] = _Outage(self._clock.now())

    def _end(self, key: tuple[str, int]) -> bool:
        outage = self._latest.get(key)
        if outage is None or outage.ended:
            return False
        outage.ended = self._clock.now()
        return True
