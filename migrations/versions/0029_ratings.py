"""Ratings, which start from the points of the ranked races and parties played so far."""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

PLAYED_SO_FAR = """
INSERT INTO finishes (game_id, player_id, guild_id, counted_on, place, counts)
SELECT game_id, player_id, guild_id, day, place, true FROM (
    SELECT game_id, player_id, guild_id,
        rank() OVER (PARTITION BY game_id ORDER BY winnings DESC) AS place,
        count(*) OVER game AS people,
        max(winnings) OVER game AS best,
        max(counted_on) OVER game AS day,
        max(finished_at) OVER game AS ended_at
    FROM results
    WHERE ranked AND guild_id IS NOT NULL AND counted_on IS NOT NULL
        AND (kind = 'party' OR rules IN ('race', 'puzzle'))
    WINDOW game AS (PARTITION BY game_id)
) AS played
WHERE people > 1 AND best > 0
ORDER BY ended_at, game_id, place, player_id
"""
RATE_THEM = """
INSERT INTO jobs (guild_id, kind, player_id, key, due_at, stamp)
SELECT DISTINCT guild_id, 'rating', 0, '', 0, 0 FROM finishes
"""


def upgrade() -> None:
    op.create_table(
        "finishes",
        sa.Column("id", Number, primary_key=True),
        sa.Column("game_id", Number, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
        sa.Column("player_id", Number, nullable=False),
        sa.Column("guild_id", Number, nullable=False),
        sa.Column("counted_on", sa.Text, nullable=False),
        sa.Column("place", Number, nullable=False),
        sa.Column("counts", sa.Boolean, nullable=False),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sa.Column("games", Number),
        sa.UniqueConstraint("game_id", "player_id"),
    )
    op.create_index("finishes_by_player", "finishes", ["player_id", "guild_id", "id"])
    op.create_index("finishes_by_guild", "finishes", ["guild_id", "id"])
    partial_index("finishes_waiting", "finishes", ["guild_id", "id"], "mu IS NULL")
    op.create_table(
        "ratings",
        sa.Column("id", Number, primary_key=True),
        sa.Column("player_id", Number, nullable=False),
        sa.Column("guild_id", Number, nullable=False),
        sa.Column("score", Number, nullable=False),
        sa.Column("trend", Number, nullable=False),
        sa.Column("games", Number, nullable=False),
        sa.UniqueConstraint("player_id", "guild_id"),
    )
    op.create_index("ratings_in_order", "ratings", ["guild_id", sa.text("score DESC"), "id"])
    op.execute(PLAYED_SO_FAR)
    op.execute(RATE_THEM)

    # The coach grades, and "rating" now means something else.
    op.drop_index("skills_unrated", "skills")
    partial_index("skills_ungraded", "skills", ["game_id", "guild_id"], "skill IS NULL")


def partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)
