"""Each result, and the running totals that spare `/stats` and `/leaderboard` a scan of them."""

from collections.abc import Mapping
from dataclasses import fields

from sqlalchemy import (
    Boolean,
    Column,
    Computed,
    Delete,
    Index,
    Table,
    Text,
    UniqueConstraint,
    delete,
)
from sqlalchemy.schema import SchemaItem

from wordbot.database.schema import (
    Day,
    Moment,
    Number,
    member_id,
    partial_index,
    required,
    server_id,
    table,
)
from wordbot.engine.scores.totals import Totals
from wordbot.play.tables import game_id


def venue(guild_id: int | None, player: int) -> int:
    """What figures are kept under. A DM is a server of one, and Discord's ids never collide."""
    return guild_id or player


def _by_venue(name: str, *parts: SchemaItem) -> Table:
    venue = Column("venue", Number, Computed("coalesce(guild_id, player_id)"))
    by_guild = Index(f"{name}_by_guild", "guild_id")
    return table(name, member_id(), server_id(nullable=True), venue, *parts, by_guild)


def delete_own(figures: Table, who: Mapping[str, int]) -> Delete:
    """A member's rows in a server. By `guild_id`, the search would go through all of its rows."""
    return delete(figures).filter_by(player_id=who["player_id"], venue=who["guild_id"])


def _leaderboard(name: str, *parts: SchemaItem) -> Table:
    first_come = Column("id", Number, primary_key=True)
    entry = required("board", Text), required("period", Text), required("score", Number)
    return _by_venue(name, first_come, *entry, *parts)


results = table(
    "results",
    game_id(primary_key=True),
    member_id(primary_key=True),
    server_id(nullable=True),
    required("kind", Text),
    required("rules", Text),
    required("mode", Text),
    required("won", Boolean),
    Column("effort", Number),
    required("winnings", Number),
    required("against_computer", Boolean),
    required("ranked", Boolean),
    required("finished_at", Moment),
    Column("counted_on", Day),
    Column("stumper", Text),
    Column("place", Number),  # in a party; with teams, it is the team's among the teams
    Column("field_size", Number),
    # With the server, or a search for one member there may go through all of its results.
    Index("results_by_player", "player_id", "guild_id", "finished_at", "game_id"),
    Index("results_by_guild", "guild_id"),
)
HAS_STUMPER = results.c.stumper.is_not(None)
partial_index(
    "results_of_challenges", *results.c["player_id", "guild_id", "stumper"], where=HAS_STUMPER
)

totals = _by_venue(
    "totals",
    required("game", Text),
    *(required(field.name, Number) for field in fields(Totals)),
    UniqueConstraint("player_id", "venue", "game"),
)
FIGURES = [totals.c[field.name] for field in fields(Totals)]

lingo_wins = _by_venue(
    "lingo_wins",
    required("guesses", Number),
    required("wins", Number),
    UniqueConstraint("player_id", "venue", "guesses"),
)

careers = _by_venue(
    "careers",
    required("rounds", Number),
    required("points", Number),
    Column("fastest", Number),
    UniqueConstraint("player_id", "venue"),
)

honours = _by_venue(
    "honours",
    required("honour", Text),  # a party's medal or award
    required("times", Number),
    UniqueConstraint("player_id", "venue", "honour"),
)

standings = _leaderboard(
    "standings",
    required("games", Number),
    UniqueConstraint("player_id", "venue", "board", "period"),
)

stumpers = _leaderboard(
    "stumpers",
    required("word", Text),
    required("shown", Boolean, default=False),  # it is that word's best entry
)


def _best_first(name: str, of: Table, *columns: str) -> None:
    Index(name, *(of.c[column] for column in columns), of.c.score.desc(), of.c.id)


_best_first("standings_in_order", standings, "venue", "board", "period")
_best_first("stumpers_in_order", stumpers, "venue", "board", "period", "shown")
_best_first("stumpers_by_word", stumpers, "venue", "board", "period", "word")
_best_first("stumpers_by_player", stumpers, "player_id", "venue", "board", "period", "shown")

skills = table(
    "skills",
    game_id(primary_key=True),
    member_id(primary_key=True),
    server_id(nullable=True),
    required("ended_at", Moment),
    Column("skill", Number),  # None until the game is graded
    Index("skills_by_player", "player_id", "guild_id", "ended_at", "game_id"),
    Index("skills_by_guild", "guild_id"),
)
IS_UNGRADED = skills.c.skill.is_(None)
partial_index("skills_ungraded", skills.c.game_id, skills.c.guild_id, where=IS_UNGRADED)
