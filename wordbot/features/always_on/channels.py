"""The channels that are always on, and what tells their dealer that it is needed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Column, Connection, Index, Text, bindparam, delete, select, update

from wordbot.database.database import Database
from wordbot.database.schema import Moment, Number, key, required, server_id, table
from wordbot.engine.contest import Ending
from wordbot.engine.game import DESERTED_AFTER
from wordbot.play.hooks import GameEnd
from wordbot.play.record import Record
from wordbot.runtime.jobs import AT_ONCE, Job
from wordbot.runtime.places import Place

LONGEST_BREAK = timedelta(weeks=1)
AFTER_ANOTHER_GAME = timedelta(seconds=10)
"""Time to read a party's podium, before the word pushes it up."""

always_on = table(
    "always_on",
    key("channel_id"),
    server_id(),
    Column("parent_id", Number),  # of a thread
    required("games", Text),
    required("every", Number),  # minutes between words
    Column("role_id", Number),
    Column("language", Text),  # what Discord had the manager use, in case nothing else is set
    Column("game_id", Number),  # its latest word
    Column("ended_at", Moment),  # when that was played to its end
    Column("pinged_at", Moment),
    Index("always_on_by_guild", "guild_id"),
)

TEND = Job(
    "always-on",
    at_once=16,
    retry_seconds=(5, 30, 60, 600),
    horizon=LONGEST_BREAK + timedelta(days=1),
)
"""Keyed by the channel's id. A channel whose word is waiting for a guess has none."""

_IS_THE_CHANNEL = always_on.c.channel_id == bindparam("channel")
_READ = select(always_on).where(_IS_THE_CHANNEL)


@dataclass(frozen=True)
class Channel:
    channel_id: int
    guild_id: int
    parent_id: int | None
    games: str
    every: int
    role_id: int | None
    language: str | None
    game_id: int | None = None
    ended_at: datetime | None = None
    pinged_at: datetime | None = None

    @property
    def place(self) -> Place:
        return Place(self.channel_id, self.guild_id)

    @property
    def next_at(self) -> datetime | None:
        """When the break after its latest word ends, if there is one."""
        pause = timedelta(minutes=self.every)
        return self.ended_at + pause if self.ended_at and pause else None


async def read_channel(database: Database, channel_id: int | None) -> Channel | None:
    rows = await database.look_up(_READ, {"channel": channel_id})
    return Channel(*rows[0]) if rows else None


def change(connection: Connection, place: Place, **values: object) -> None:
    connection.execute(update(always_on).filter_by(channel_id=place.channel_id).values(values))


def tend(connection: Connection, place: Place, when: datetime = AT_ONCE) -> None:
    TEND.schedule(connection, when, guild_id=place.guild_id or 0, key=str(place.channel_id))


def follow_end(connection: Connection, end: GameEnd) -> None:
    """In the transaction that ends any game, so that a crash cannot lose the next word."""
    place, outcome = end.record.place, end.record.game.outcome
    if not (outcome and place.channel_id and place.guild_id) or place.is_guest:
        return
    if not (row := connection.execute(_READ, {"channel": place.channel_id}).first()):
        return
    if row.game_id != end.record.id:
        tend(connection, place, end.now + AFTER_ANOTHER_GAME)
    elif outcome.ending is Ending.STOPPED and outcome.stopped_by is None:  # the channel is gone
        connection.execute(delete(always_on).filter_by(channel_id=place.channel_id))
    else:
        change(connection, place, ended_at=None if outcome.ending.is_cut_short else end.now)
        tend(connection, place)


def follow_setting_aside(connection: Connection, record: Record, now: datetime) -> None:
    """The party may never begin."""
    if record.game.flow.is_set_aside:
        tend(connection, record.place, now + DESERTED_AFTER)


def follow_settings(connection: Connection, guild_id: int) -> None:
    theirs = select(always_on.c.channel_id).filter_by(guild_id=guild_id)
    for channel_id in connection.scalars(theirs).all():
        tend(connection, Place(channel_id, guild_id))
