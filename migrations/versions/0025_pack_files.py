"""Uploads, kept while a manager may still choose how they are read."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "pack_files",
        sa.Column("id", Number, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Number, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("details", sa.Text, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_index("pack_files_by_guild", "pack_files", ["guild_id"])
    op.create_index("pack_files_by_expiry", "pack_files", ["expires_at"])
