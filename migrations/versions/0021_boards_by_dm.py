"""Keep where a racer's board is, if it is in their DM with the bot."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("boards", sa.Column("dm_id", Number))
