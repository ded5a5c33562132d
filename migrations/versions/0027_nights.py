"""Scheduled nights, and who has signed up for each."""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", Number, primary_key=True),
        sa.Column("guild_id", Number, nullable=False),
        sa.Column("channel_id", Number, nullable=False),
        sa.Column("parent_id", Number),
        sa.Column("weekday", Number, nullable=False),
        sa.Column("minute", Number, nullable=False),
        sa.Column("weekly", sa.Boolean, nullable=False),
        sa.Column("role_id", Number),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
        sa.Column("zone", sa.Text, nullable=False),
        sa.Column("starts_at", sa.Double, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("last_day", sa.Text),
        sa.Column("news", sa.Text),
        sa.Column("empty", Number, nullable=False),
        sa.Column("game_id", Number),
        sa.Column("pinged_at", sa.Double),
        sa.Column("warned_game", Number),
        sa.Column("warned_at", sa.Double),
        sa.Column("event_id", Number),
        sa.Column("event_at", sa.Double),
        sa.Column("message_id", Number),
        sa.Column("posted_at", sa.Double),
        sa.Column("moves_down", sa.Boolean, nullable=False),
        sa.Column("version", Number, nullable=False),
        sa.Column("shown", Number, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("nights_by_guild", "nights", ["guild_id"])
    night = sa.ForeignKey("nights.id", ondelete="CASCADE")
    op.create_table(
        "night_sign_ups",
        sa.Column("night_id", Number, night, primary_key=True, autoincrement=False),
        sa.Column("player_id", Number, primary_key=True, autoincrement=False),
        sa.Column("coming", sa.Boolean, nullable=False),
        sa.Column("answered_at", sa.Double, nullable=False),
    )
    op.create_index("night_sign_ups_by_player", "night_sign_ups", ["player_id"])
