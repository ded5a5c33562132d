"""The stored nights, who is coming to each, and what tells a night's job that it is needed."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum, auto

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Index,
    Text,
    select,
    update,
)

from wordbot.database.database import Database
from wordbot.database.errors import Conflict
from wordbot.database.schema import (
    Day,
    Moment,
    Number,
    control_id,
    key,
    member_id,
    required,
    server_id,
    table,
)
from wordbot.engine.calendar import zone_named
from wordbot.features.nights.times import next_start
from wordbot.play.hooks import GameEnd
from wordbot.play.record import Record
from wordbot.runtime.jobs import AT_ONCE, Job
from wordbot.runtime.places import Place

CALLED_BEFORE = timedelta(minutes=10)
EMPTY_TO_PAUSE = 4
AFTER_THE_PARTY = timedelta(minutes=5)
"""Time to read the podium, before next week's notice pushes it up."""


class Stage(StrEnum):
    OPEN = auto()
    CALLED = auto()
    """Its ping has gone out."""
    PAUSED = auto()
    OVER = auto()
    """It is deleted once its notice and its event have been seen to."""


class News(StrEnum):
    """What became of its last date."""

    PLAYED = auto()
    EMPTY = auto()
    MISSED = auto()
    CANCELLED = auto()


nights = table(
    "nights",
    control_id(),
    server_id(),
    required("channel_id", Number),
    Column("parent_id", Number),  # of a thread
    required("weekday", Number),  # Monday is 0
    required("minute", Number),  # of the day, by the server's clock
    required("weekly", Boolean),
    Column("role_id", Number),
    required("options", Text),  # those of the party's that were given, as JSON; a pack by its name
    Column("language", Text),  # what Discord had the manager use, in case nothing else is set
    required("zone", Text),  # in which `starts_at` was worked out
    required("starts_at", Moment),
    required("stage", Text),
    Column("last_day", Day),  # by the server's clock, so that a change of zone cannot repeat it
    Column("news", Text),
    required("empty", Number),  # dates in a row at which nobody played
    Column("game_id", Number),
    Column("pinged_at", Moment),  # when the ping was first tried
    Column("warned_game", Number),
    Column("warned_at", Moment),
    Column("event_id", Number),
    Column("event_at", Moment),  # the start for which an event was last made
    Column("message_id", Number),
    Column("posted_at", Moment),  # when a new notice was tried, until its id is stored
    required("moves_down", Boolean),
    required("version", Number),  # of what its notice should show
    required("shown", Number),
    Index("nights_by_guild", "guild_id"),
)

sign_ups = table(
    "night_sign_ups",
    key("night_id", Number, ForeignKey("nights.id", ondelete="CASCADE")),
    member_id(primary_key=True),
    required("coming", Boolean),  # a no outweighs their interest in Discord's event
    required("answered_at", Moment),
    Index("night_sign_ups_by_player", "player_id"),
)

TEND = Job("nights", at_once=16, horizon=timedelta(days=30))
"""Keyed by the night's id. A night that is paused, or being played, has none."""


@dataclass(frozen=True)
class Night:
    id: int
    guild_id: int
    channel_id: int
    parent_id: int | None
    weekday: int
    minute: int
    weekly: bool
    role_id: int | None
    options: str
    language: str | None
    zone: str
    starts_at: datetime
    stage: str = Stage.OPEN
    last_day: date | None = None
    news: str | None = None
    empty: int = 0
    game_id: int | None = None
    pinged_at: datetime | None = None
    warned_game: int | None = None
    warned_at: datetime | None = None
    event_id: int | None = None
    event_at: datetime | None = None
    message_id: int | None = None
    posted_at: datetime | None = None
    moves_down: bool = False
    version: int = 1
    shown: int = 0

    @property
    def place(self) -> Place:
        return Place(self.channel_id, self.guild_id)

    @property
    def is_on(self) -> bool:
        return self.stage in (Stage.OPEN, Stage.CALLED)

    @property
    def time(self) -> time:
        return time(*divmod(self.minute, 60))

    @property
    def day(self) -> date:
        return self.starts_at.astimezone(zone_named(self.zone)).date()

    def next_start(self, now: datetime) -> datetime:
        return next_start(self.weekday, self.time, zone_named(self.zone), now, self.last_day)


async def read_nights(database: Database, condition: ColumnElement[bool]) -> list[Night]:
    """The soonest first."""
    query = select(nights).where(condition).order_by(nights.c.starts_at, nights.c.id)
    return [Night(*row) for row in await database.look_up(query)]


async def read_night(database: Database, night_id: int) -> Night | None:
    return next(iter(await read_nights(database, nights.c.id == night_id)), None)


async def read_answers(database: Database, night_id: int) -> dict[int, bool]:
    """Whether each is coming, in the order in which they said."""
    query = select(sign_ups.c.player_id, sign_ups.c.coming).filter_by(night_id=night_id)
    rows = await database.look_up(query.order_by(*sign_ups.c["answered_at", "player_id"]))
    return {row.player_id: row.coming for row in rows}


async def who_is_coming(database: Database, night_id: int) -> list[int]:
    answers = await read_answers(database, night_id)
    return [player for player, is_coming in answers.items() if is_coming]


async def note(database: Database, night: Night, **values: object) -> None:
    """For what its notice does not show."""
    await database.write(update(nights).filter_by(id=night.id).values(values))


def change(
    connection: Connection, night: Night, when: datetime = AT_ONCE, /, **values: object
) -> None:
    """Its job then brings its notice and its event up to date."""
    changed = update(nights).filter_by(id=night.id)
    connection.execute(changed.values(version=nights.c.version + 1, **values))
    tend(connection, night.guild_id, night.id, when)


def tend(connection: Connection, guild_id: int, night_id: int, when: datetime = AT_ONCE) -> None:
    TEND.schedule(connection, when, guild_id=guild_id, key=str(night_id))


def follow_start(connection: Connection, record: Record, now: datetime) -> None:
    """In the transaction that opens a night's lobby, so that no date can have two."""
    if record.version or not (begins_at := record.game.begins_at):
        return
    place = {"guild_id": record.place.guild_id, "channel_id": record.place.channel_id}
    waiting = update(nights).filter_by(stage=Stage.CALLED, starts_at=begins_at, game_id=None)
    claim = waiting.filter_by(**place).values(game_id=record.id, version=nights.c.version + 1)
    if not connection.execute(claim).rowcount:
        raise Conflict("a night has one party")


def follow_end(connection: Connection, end: GameEnd) -> None:
    if end.record.game.begins_at and (guild_id := end.record.place.guild_id):
        its = select(nights.c.id).filter_by(guild_id=guild_id, game_id=end.record.id)
        when = end.now + AFTER_THE_PARTY if end.record.game.movers else AT_ONCE
        for night_id in connection.scalars(its).all():
            tend(connection, guild_id, night_id, when)
