"""The first of each advisory lock's two keys, which says what the second is."""

from enum import IntEnum


class Lock(IntEnum):
    MIGRATION = int.from_bytes(b"wb:m")
    TRANSACTIONS = int.from_bytes(b"wb:t")
    """Shared by those that have a scope, and held alone by any that has none."""
    SCOPE = int.from_bytes(b"wb:c")
    SHARD = int.from_bytes(b"wb:s")
    SHARD_COUNT = int.from_bytes(b"wb:n")
    """Shared by every process that runs shards out of that many."""


HELD = (
    "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
"""This database's locks, whose keys are `classid` and `objid`."""
