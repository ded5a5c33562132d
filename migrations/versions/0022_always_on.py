"""Channels that always have a word to guess."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "always_on",
        sa.Column("channel_id", Number, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Number, nullable=False),
        sa.Column("parent_id", Number),
        sa.Column("games", sa.Text, nullable=False),
        sa.Column("every", Number, nullable=False),
        sa.Column("role_id", Number),
        sa.Column("language", sa.Text),
        sa.Column("game_id", Number),
        sa.Column("ended_at", sa.Double),
        sa.Column("pinged_at", sa.Double),
    )
    op.create_index("always_on_by_guild", "always_on", ["guild_id"])
