"""Where a game is played, and which process looks after that place."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    channel_id: int | None
    """None for a private board."""
    guild_id: int | None = None
    """None in a DM."""


@dataclass(frozen=True)
class Shards:
    """The shards that this process runs. With no `ids` it runs them all."""

    count: int = 1
    ids: tuple[int, ...] | None = None

    def has(self, shard: int) -> bool:
        return self.ids is None or shard in self.ids

    @property
    def sql(self) -> str:
        """A condition on `guild_id`, by Discord's formula. DMs belong to shard 0."""
        if self.ids is None:
            return "TRUE"
        ids = ", ".join(f"{shard:d}" for shard in self.ids)
        return f"(coalesce(guild_id, 0) >> 22) % {self.count:d} IN ({ids})"
