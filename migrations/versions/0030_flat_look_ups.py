"""Indexes for listing packs, mending a streak, and finding challenges and unfinished dailies."""

import sqlalchemy as sa
from alembic import op

revision = "0030"
down_revision = "0029"

MARK_LIVE = """
UPDATE daily_plays SET live = true
WHERE game_id IN (SELECT id FROM games WHERE due_at IS NOT NULL)
"""


def upgrade() -> None:
    listed = ["guild_id", "name", "word_count", "puzzle_count", "language"]
    op.create_index("packs_listed", "packs", listed)

    op.drop_index("results_by_player", "results")
    in_order = ["player_id", "guild_id", "finished_at", "game_id"]
    op.create_index("results_by_player", "results", in_order)
    has_word = sa.text("stumper IS NOT NULL")
    op.create_index(
        "results_of_challenges",
        "results",
        ["player_id", "guild_id", "stumper"],
        sqlite_where=has_word,
        postgresql_where=has_word,
    )

    # SQLite's strict tables have no type for truth.
    truth = sa.Boolean().with_variant(sa.Integer(), "sqlite")
    live = sa.Column("live", truth, nullable=False, server_default=sa.false())
    op.add_column("daily_plays", live)
    op.execute(MARK_LIVE)
    op.create_index(
        "daily_plays_unfinished",
        "daily_plays",
        ["player_id", "live"],
        sqlite_where=sa.text("live = 1"),
        postgresql_where=sa.text("live = true"),
    )
