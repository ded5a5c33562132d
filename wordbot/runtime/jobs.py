"""Stored jobs: work that falls due at a set time, and outlives a restart."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from secrets import randbits
from typing import Any

from sqlalchemy import (
    Connection,
    Executable,
    Index,
    SelectBase,
    Text,
    bindparam,
    delete,
    select,
    union_all,
    update,
)

from wordbot.database.database import notify, save
from wordbot.database.schema import (
    Erased,
    Moment,
    Number,
    is_person,
    key,
    member_id,
    partial_index,
    required,
    server_id,
    table,
)
from wordbot.database.shards import Shards
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

AT_ONCE = datetime.fromtimestamp(0, UTC)
"""A due time that has come, whatever the clock says."""

# A `guild_id` or `player_id` of 0 is none. A job with no server runs on shard 0.
jobs = table(
    "jobs",
    server_id(Erased.LAST, primary_key=True),  # one of them is the erasure itself
    key("kind", Text),
    member_id(primary_key=True),
    key("key", Text),
    required("due_at", Moment),
    required("stamp", Number),  # new at each scheduling, so that a run cannot undo one
    Index("jobs_by_time", "kind", "due_at"),
)
partial_index("jobs_by_player", jobs.c.player_id, where=is_person(jobs.c.player_id))

_OF_SERVER = (jobs.c.guild_id == bindparam("guild")) & (jobs.c.kind == bindparam("job"))
IS_THE_JOB = _OF_SERVER & (jobs.c.player_id == bindparam("player"))
IS_THE_JOB &= jobs.c.key == bindparam("its_key")
_CANCEL, _HASTEN = delete(jobs).where(IS_THE_JOB), update(jobs).where(_OF_SERVER)


@dataclass(frozen=True)
class Due:
    """One job whose time has come."""

    key: Any
    due_at: datetime = field(compare=False)
    guild_id: int = 0
    player_id: int = 0


Run = Callable[[App, Due], Awaitable[datetime | None]]
"""Gives the time at which to run it again, or None if it is done.

It runs again after a failure or a crash, so what it does must be safe to repeat.
"""


class NotYet(Exception):
    """From a `Run`: try again in that many seconds, or sooner if an outage ends.

    Nothing is logged. With no `seconds` it counts as a failed try, and the job backs off.
    """

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


def require_steady_clock(app: App) -> None:
    """For a `Run` that cannot be undone, and so must not act on a date that may be wrong."""
    if wait := app.scheduler.seconds_until_steady():
        raise NotYet(wait)


@dataclass(frozen=True, eq=False)
class Job:
    """A kind of job. `Feature.jobs` says what runs it."""

    name: str
    """It is stored, so a new one takes a migration."""
    at_once: int = 4
    rest_seconds: float = 0
    """Between one job's end and the start of the next in its place."""
    retry_seconds: Sequence[float] = (5, 30, 60)
    """After each failure in a row. The last repeats."""
    most_tries: int | None = None
    """In one run of the bot."""
    batch: timedelta = timedelta()
    """How long the first to fall due waits for others."""
    horizon: timedelta | None = None
    """One that is further ahead was dated by a wrong clock, and runs now."""
    is_urgent: bool = False
    """Whether to look often for those that another process has scheduled."""
    goes_first: Callable[[App, Due], bool] = lambda app, due: False
    """Among those that are found due together. Otherwise the oldest does."""
    sends: bool = False
    """Whether it is a message, and so counts in the outbox's metrics."""
    rows: Callable[[Shards], SelectBase] | None = None
    """For a kind whose time is a column already: selects a key and `due_at`, on those shards.

    Whoever writes the column calls `Jobs.expect`. The run checks that its row is still due, and
    moves it on. Without `rows`, jobs are rows of `jobs`, and the methods below manage them.
    """

    def schedule(
        self,
        connection: Connection,
        due_at: datetime,
        *,
        guild_id: int = 0,
        player_id: int = 0,
        key: str = "",
    ) -> None:
        """In place of any with that server, member and key. It is erased with either of them."""
        row = {"guild_id": guild_id, "kind": self.name, "player_id": player_id, "key": key}
        save(connection, jobs, [row | _dated(due_at)])
        notify(connection, (self, due_at, Place(None, guild_id)))

    def cancel(
        self, connection: Connection, *, guild_id: int = 0, player_id: int = 0, key: str = ""
    ) -> None:
        connection.execute(_CANCEL, self.naming(Due(key, AT_ONCE, guild_id, player_id)))

    def hasten(self, connection: Connection, guild_id: int) -> None:
        """Run all of a server's now, as when they must work out their times again."""
        theirs = {"guild": guild_id, "job": self.name}
        if connection.execute(_HASTEN, theirs | _dated(AT_ONCE)).rowcount:
            notify(connection, (self, AT_ONCE, Place(None, guild_id)))

    def due_and_next(self, shards: Shards) -> Executable:
        """Selects those that are due at `now` or dated after `far`, and the soonest after `now`."""
        own = select(*jobs.c["key", "due_at", "guild_id", "player_id"]).filter_by(kind=self.name)
        source = self.rows(shards) if self.rows else own.where(shards.covering(jobs.c.guild_id))
        rows, now = source.subquery(), bindparam("now", type_=Moment)
        soonest = select(rows).where(rows.c.due_at > now).order_by(rows.c.due_at).limit(1)
        parts = [select(rows).where(rows.c.due_at <= now), select(soonest.subquery())]
        if self.horizon is not None:
            parts.append(select(rows).where(rows.c.due_at > bindparam("far")))
        return union_all(*parts)

    def naming(self, due: Due) -> dict[str, Any]:
        """The parameters of `IS_THE_JOB`."""
        whose = {"guild": due.guild_id, "player": due.player_id}
        return {"job": self.name, "its_key": due.key, **whose}


def _dated(due_at: datetime) -> dict[str, Any]:
    return {"due_at": due_at, "stamp": randbits(52)}
