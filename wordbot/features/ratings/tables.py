"""Where each person finished in each rated game, and the ratings that follow from that."""

from sqlalchemy import Boolean, Column, Double, Index, UniqueConstraint

from wordbot.database.schema import (
    Day,
    Erased,
    Number,
    member_id,
    partial_index,
    required,
    server_id,
    table,
)
from wordbot.play.tables import game_id

finishes = table(
    "finishes",
    Column("id", Number, primary_key=True),  # the order in which a server's games are rated
    game_id(),
    member_id(),
    server_id(),
    required("counted_on", Day),
    required("place", Number),
    required("counts", Boolean),
    # Their rating after it. None until it is rated, as are all of its server's later rows.
    Column("mu", Double),
    Column("sigma", Double),
    Column("games", Number),
    UniqueConstraint("game_id", "player_id"),
    Index("finishes_by_player", "player_id", "guild_id", "id"),
    Index("finishes_by_guild", "guild_id", "id"),
)
IS_WAITING = finishes.c.mu.is_(None)
partial_index("finishes_waiting", finishes.c.guild_id, finishes.c.id, where=IS_WAITING)

ratings = table(
    "ratings",
    Column("id", Number, primary_key=True),
    member_id(Erased.LAST),  # or a game that was being rated could bring it back
    server_id(),
    required("score", Number),
    required("trend", Number),
    required("games", Number),
    UniqueConstraint("player_id", "guild_id"),
)
Index("ratings_in_order", ratings.c.guild_id, ratings.c.score.desc(), ratings.c.id)
