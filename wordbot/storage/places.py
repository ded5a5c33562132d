"""Where a game is played, who may see it, and which process looks after it."""

from dataclasses import dataclass
from enum import StrEnum


class Audience(StrEnum):
    CHANNEL = "channel"
    """Everyone in a server's channel or thread."""
    GROUP = "group"
    """Everyone in a group DM."""
    MEMBER = "member"
    """The starter alone: in their DM with the bot, or on a private board."""


@dataclass(frozen=True)
class Place:
    channel_id: int | None
    """The channel whose one live game this is. None if it takes no channel's slot."""
    guild_id: int | None = None
    audience: Audience = Audience.CHANNEL

    def shard(self, count: int) -> int:
        """By Discord's formula. DMs belong to shard 0."""
        return ((self.guild_id or 0) >> 22) % count


@dataclass(frozen=True)
class Shards:
    """The shards that this process runs. With no `ids` it runs them all."""

    count: int = 1
    ids: tuple[int, ...] | None = None

    def has(self, shard: int) -> bool:
        return self.ids is None or shard in self.ids

    def covers(self, place: Place) -> bool:
        return self.has(place.shard(self.count))

    @property
    def sql(self) -> str:
        """`covers`, as a condition on `guild_id`."""
        if self.ids is None:
            return "TRUE"
        ids = ", ".join(f"{shard:d}" for shard in self.ids)
        return f"(coalesce(guild_id, 0) >> 22) % {self.count:d} IN ({ids})"
