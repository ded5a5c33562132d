"""Which part of the database a process looks after."""

from dataclasses import dataclass
from typing import Any, Protocol

from sqlalchemy import ColumnElement, case, func, literal_column, or_, true


class _Sharded(Protocol):
    def shard(self, count: int) -> int: ...


@dataclass(frozen=True)
class Shards:
    """The shards that this process runs. With no `ids` it runs them all."""

    count: int = 1
    ids: tuple[int, ...] | None = None

    def has(self, shard: int) -> bool:
        return self.ids is None or shard in self.ids

    def covers(self, place: _Sharded) -> bool:
        return self.has(place.shard(self.count))

    def covering(
        self, guild_id: ColumnElement[Any], *guest_in_server: ColumnElement[bool]
    ) -> ColumnElement[bool]:
        """`covers`, as a condition. A guest's row is on shard 0 unless it is `guest_in_server`."""
        if self.ids is None:
            return true()
        shard = func.abs(guild_id).op(">>")(literal_column("22")) % self.count
        return case((or_(guild_id > 0, *guest_in_server), shard), else_=0).in_(self.ids)
