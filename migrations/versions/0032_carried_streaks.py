"""What each daily streak had come to some weeks ago, and an index of a day's unfinished dailies.

The streaks are filled in as members open their dailies.
"""

import sqlalchemy as sa
from alembic import op

revision = "0032"
down_revision = "0031"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "daily_streaks",
        sa.Column("player_id", Number, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Number, primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("run", Number, nullable=False),
        sa.Column("best", Number, nullable=False),
    )
    op.create_index("daily_streaks_by_guild", "daily_streaks", ["guild_id"])
    op.create_index(
        "daily_plays_unfinished_by_day",
        "daily_plays",
        ["guild_id", "live", "day"],
        sqlite_where=sa.text("live = 1"),
        postgresql_where=sa.text("live = true"),
    )
