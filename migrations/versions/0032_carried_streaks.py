"""What a daily streak had come to some weeks ago. It is filled as members open their dailies."""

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
