"""The seasons' tables. A `month` is written as `2027-01`."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Boolean, Column, ColumnElement, Index, Table, Text, bindparam

from wordbot.database.schema import Moment, Number, key, member_id, required, server_id, table
from wordbot.engine.scores.season import Month
from wordbot.play.tables import game_id
from wordbot.runtime.jobs import Job

CLOSE = Job("closing seasons", at_once=16, sends=True)
"""Its key is the month. For one that is closed already, it corrects the post."""
MOVE_ROLE = Job("champion's role")


@dataclass(frozen=True)
class SeasonSettings:
    champion_role: int | None = None


seasons = table(
    "seasons",
    server_id(primary_key=True),
    key("month", Text),
    required("closed", Boolean, default=False),  # from then on no party counts for it
    Column("post_state", Text),
    Column("post_channel_id", Number),
    Column("post_started_at", Moment),
    required("posted", Boolean, default=False),  # or it never will be
    Column("message_id", Number),
)

# Each row stands alone, so that erasing one member changes nobody else's points.
season_scores = table(
    "season_scores",
    game_id(primary_key=True),
    member_id(primary_key=True),
    server_id(),
    required("month", Text),
    required("finished_at", Moment),
    required("format", Text),
    required("score", Number),  # in the party
    Column("fastest", Number),  # their fastest solve, in seconds
    required("place", Number),
    required("tied", Number),
    required("field_size", Number),
    required("points", Number),
    # How the party moved them in the table, for its podium.
    Column("old_rank", Number),
    required("new_rank", Number),
    required("old_total", Number),
    required("new_total", Number),
    Index("season_scores_by_player", "player_id", "guild_id", "month"),
    Index("season_scores_by_month", "guild_id", "month", "player_id"),
)

season_totals = table(
    "season_totals",
    member_id(primary_key=True),
    server_id(primary_key=True),
    key("month", Text),
    required("points", Number),
    required("parties", Number),
    required("wins", Number),
    required("best_score", Number),
    Column("fastest", Number),
)
BEST_FIRST = season_totals.c.points.desc(), season_totals.c.player_id
Index("season_totals_in_order", *season_totals.c["guild_id", "month"], *BEST_FIRST)

# Listing a role's members takes a privileged intent, so the bot notes whom it has given one.
role_holders = table(
    "role_holders",
    server_id(primary_key=True),
    member_id(primary_key=True),
    key("role_id"),
    Index("role_holders_by_player", "player_id"),
)


def of_the_season(rows: Table) -> ColumnElement[bool]:
    """For a statement that is run with `the_season`."""
    return (rows.c.guild_id == bindparam("guild")) & (rows.c.month == bindparam("season"))


def the_season(guild_id: int, month: Month | str) -> dict[str, Any]:
    return {"guild": guild_id, "season": str(month)}
