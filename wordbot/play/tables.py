"""The tables of every game, and of what it is played with."""

from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    LargeBinary,
    Text,
    UniqueConstraint,
    func,
    literal_column,
    select,
)

from wordbot.database.schema import (
    Erased,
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
from wordbot.database.shards import Shards
from wordbot.runtime.places import Audience


def game_id(**options: Any) -> Column[int]:
    """Its row is deleted with that game."""
    reference = ForeignKey("games.id", ondelete="CASCADE")
    return required("game_id", Number, reference, autoincrement=False, **options)


games = table(
    "games",
    control_id(),
    server_id(nullable=True),
    Column("channel_id", Number),  # None for a private board, which takes no channel's slot
    required("version", Number),
    Column("due_at", Moment),  # None once the game is over
    required("state", Text),  # a snapshot, which may be behind until the game is over: see STATE
    Column("held", LargeBinary),  # checksums of all the secrets that it was dealt, until it ends
    Index("games_by_guild", "guild_id", "due_at"),
)
IS_LIVE = games.c.due_at.is_not(None)
partial_index("games_by_deadline", games.c.due_at, games.c.guild_id, where=IS_LIVE)
# The second condition stops a planner from sweeping for deadlines with this, the smaller index.
partial_index(
    "games_one_live_per_channel",
    games.c.channel_id,
    where=IS_LIVE & games.c.channel_id.is_not(None),
    unique=True,
)

state_patches = table(
    "state_patches", game_id(primary_key=True), key("version"), required("patch", Text)
)
state_patches.dialect_kwargs["sqlite_with_rowid"] = False  # which spares each move a page
_patches = (
    select(state_patches.c.patch)
    .where(state_patches.c.game_id == games.c.id)
    .order_by(state_patches.c.version)
    .correlate(games)
    .subquery("patches")
)
_joined = select(func.aggregate_strings(_patches.c.patch, "")).scalar_subquery()
STATE = (games.c.state + func.coalesce(_joined, literal_column("''"))).label("state")
"""What `load_game` takes, for a row of `games`.

The snapshot alone will do for a finished game, or for what no move changes, such as its pack.
"""

audiences = table(
    "audiences", game_id(primary_key=True), required("audience", Text), Column("member_id", Number)
)

moves = table(
    "moves",
    game_id(primary_key=True),
    key("version"),
    member_id(Erased.WITH_GAMES, nullable=True),
    Column("cause_id", Number),  # the interaction or direct message that asked for the move
    required("action", Text),
    required("text", Text),
    required("made_at", Moment),
)
partial_index(
    "moves_one_per_cause", moves.c.cause_id, where=moves.c.cause_id.is_not(None), unique=True
)
partial_index(
    "moves_by_player", moves.c.player_id, moves.c.cause_id, where=is_person(moves.c.player_id)
)

replays = table(
    "replays",
    game_id(primary_key=True),
    required("first_id", Number),  # of the run of games that Play again has linked
    Index("replays_by_first", "first_id", "game_id"),
)

carried_players = table(
    "carried_players",
    game_id(primary_key=True),
    member_id(Erased.WITH_GAMES, primary_key=True),
    required("series_wins", Number),
    Index("carried_players_by_player", "player_id"),
)

shown_games = table(
    "shown_games",
    game_id(primary_key=True),
    required("version", Number),
    Column("deadline", Moment),
    Column("reachable_until", Moment),
)

packs = table(
    "packs",
    control_id(),
    server_id(),
    Column("name", Text),  # None once it is removed, until the last game that uses it is over
    required("word_count", Number),
    required("puzzle_count", Number),
    required("words", Text),
    required("spare_words", Text, default=""),  # dealt only to a game that no entry suits
    required("puzzles", Text),
    required("language", Text),
    UniqueConstraint("guild_id", "name"),
)
partial_index("packs_removed", packs.c.guild_id, packs.c.name, where=packs.c.name.is_(None))
Index("packs_named_in_any_case", packs.c.guild_id, func.lower(packs.c.name), unique=True)

seen_secrets = table(
    "seen_secrets",
    key("owner_id"),  # the server's id, or a DM channel's
    key("language", Text),
    server_id(nullable=True),
    Column("records", LargeBinary),  # as `Seen` has them
    Index("seen_secrets_by_guild", "guild_id"),
)


def game_is_on(shards: Shards) -> ColumnElement[bool]:
    """`Shards.covers`, for a row of `games`."""
    audience = select(audiences.c.audience).where(audiences.c.game_id == games.c.id)
    in_server = games.c.channel_id.is_not(None) & (audience.scalar_subquery() != Audience.GROUP)
    return shards.covering(games.c.guild_id, (games.c.guild_id < 0) & in_server)


def moved_by_person(player: int | ColumnElement[int]) -> ColumnElement[bool]:
    """For a row of `moves`."""
    return (moves.c.player_id == player) & is_person(moves.c.player_id)
