"""Bans, and each day's always-on points, which a void may have to take back."""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "bans",
        sa.Column("guild_id", Number, primary_key=True, autoincrement=False),
        sa.Column("player_id", Number, primary_key=True, autoincrement=False),
        sa.Column("banned_at", sa.Double, nullable=False),
    )
    op.create_index("bans_by_player", "bans", ["player_id"])
    op.create_table(
        "always_on_days",
        sa.Column("player_id", Number, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Number, primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("points", Number, nullable=False),
        sa.Column("words", Number, nullable=False),
        sa.Column("wins", Number, nullable=False),
    )
    op.create_index("always_on_days_by_guild", "always_on_days", ["guild_id"])
