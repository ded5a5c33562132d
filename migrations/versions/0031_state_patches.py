"""Patches to the states of large games, which were written whole at every move."""

import sqlalchemy as sa
from alembic import op

revision = "0031"
down_revision = "0030"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "state_patches",
        sa.Column("game_id", Number, game, primary_key=True, autoincrement=False),
        sa.Column("version", Number, primary_key=True, autoincrement=False),
        sa.Column("patch", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
