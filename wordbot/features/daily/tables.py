"""The daily's tables. In all of them, a `guild_id` of `DIRECT_MESSAGES` is the daily of DMs."""

from datetime import date
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    true,
)
from sqlalchemy.schema import SchemaItem

from wordbot.database.schema import (
    Day,
    Holds,
    Moment,
    Number,
    control_id,
    is_person,
    key,
    member_id,
    partial_index,
    required,
    server_id,
    table,
)
from wordbot.play.tables import game_id

DIRECT_MESSAGES = 0
"""Everyone who plays by DM shares this stand-in for a server."""


def _by_day(name: str, *parts: SchemaItem) -> Table:
    return table(name, server_id(primary_key=True), key("day", Day), *parts)


def of_the_day(rows: Table) -> ColumnElement[bool]:
    """For a statement that is run with `the_day`."""
    return (rows.c.guild_id == bindparam("guild")) & (rows.c.day == bindparam("date"))


def the_day(guild_id: int | None, day: date) -> dict[str, Any]:
    return {"guild": guild_id or DIRECT_MESSAGES, "date": day}


daily_days = _by_day(
    "daily_days",
    Column("language", Text),  # that its first player settled, where no setting names one
    required("solved", Boolean, default=False),  # by anyone, even one who has been forgotten
    Column("post_state", Text),
    Column("post_channel_id", Number),
    Column("post_started_at", Moment),
)

daily_words = _by_day(
    "daily_words",
    key("language", Text),
    required("word", Text),
    required("posted", Boolean, default=False),
)

daily_packs = _by_day(
    "daily_packs",
    key("language", Text),
    required("pack_id", Number, info={Holds: Holds.PACK}),
    required("pack_name", Text),
)

daily_computer = _by_day("daily_computer", key("language", Text), required("guesses", Number))

daily_plays = table(
    "daily_plays",
    member_id(primary_key=True),
    server_id(primary_key=True),
    key("day", Day),
    game_id(primary_key=True, unique=True),
    required("language", Text),
    Column("practice", Text),  # why it does not count
    Column("opened_at", Moment),
    Column("cause_id", Number),  # the interaction that last opened it
    required("live", Boolean, default=False),  # so that it is found among years of finished ones
    Index("daily_plays_by_day", "guild_id", "day"),
    Index("daily_plays_by_cause", "player_id", "cause_id"),
)
IS_UNFINISHED = daily_plays.c.live == true()
partial_index("daily_plays_unfinished", *daily_plays.c["player_id", "live"], where=IS_UNFINISHED)
partial_index(
    "daily_plays_unfinished_by_day", *daily_plays.c["guild_id", "live", "day"], where=IS_UNFINISHED
)

daily_streaks = table(
    "daily_streaks",
    member_id(primary_key=True),  # or 0, for the group's
    server_id(primary_key=True),
    required("day", Day),  # the last that is counted in it
    required("run", Number),
    required("best", Number),
    Index("daily_streaks_by_guild", "guild_id"),
)

forgotten_dailies = table(
    "forgotten_dailies",
    key("digest", Text),
    server_id(primary_key=True),
    key("day", Day),
    required("expires_at", Moment),
)

daily_cards = table(
    "daily_cards",
    control_id(),
    server_id(),
    required("day", Day),
    required("channel_id", Number),
    required("audience", Text),
    member_id(nullable=True),  # of a card in their DM
    required("everyone", Boolean, default=False),
    Column("message_id", Number),
    required("version", Number, default=1),  # raised with each change to what it shows
    required("shown_version", Number, default=0),
    UniqueConstraint("guild_id", "day", "channel_id"),
)
IS_BEHIND = daily_cards.c.shown_version < daily_cards.c.version
partial_index("daily_cards_behind", daily_cards.c.guild_id, where=IS_BEHIND)
partial_index(
    "daily_cards_by_player", daily_cards.c.player_id, where=is_person(daily_cards.c.player_id)
)

daily_shares = table(
    "daily_shares",
    key("card_id", Number, ForeignKey("daily_cards.id", ondelete="CASCADE")),
    member_id(primary_key=True),
    Index("daily_shares_by_player", "player_id"),
)

# Where each member last opened each server's daily.
daily_channels = table(
    "daily_channels",
    member_id(primary_key=True),
    server_id(primary_key=True),
    required("channel_id", Number),
    Index("daily_channels_by_guild", "guild_id"),
)

daily_reminders = table(
    "daily_reminders",
    member_id(primary_key=True),
    server_id(),
    required("hour", Number),
    required("day", Day),
    required("due_at", Moment),
    Column("sent_on", Day),
    required("ignored", Number),
    Column("stopped", Text),
    Column("channel_id", Number),
    Index("daily_reminders_by_guild", "guild_id"),
)
IS_ON = daily_reminders.c.stopped.is_(None)
partial_index("daily_reminders_by_time", daily_reminders.c.due_at, where=IS_ON)
