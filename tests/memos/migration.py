"""Keep each member's memo. The test numbers this revision, so that it is always the last."""

import sqlalchemy as sa
from alembic import op

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "memos",
        sa.Column("guild_id", Number, primary_key=True),
        sa.Column("player_id", Number, primary_key=True),
        sa.Column("channel_id", Number, nullable=False),
        sa.Column("words", sa.Text, nullable=False),
    )
