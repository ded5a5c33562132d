"""Each member's place in a party, their record at parties, and their medals and awards."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("results", sa.Column("place", Number))
    op.add_column("results", sa.Column("field_size", Number))
    by_venue(
        "careers",
        sa.Column("rounds", Number, nullable=False),
        sa.Column("points", Number, nullable=False),
        sa.Column("fastest", Number),
        sa.UniqueConstraint("player_id", "venue"),
    )
    by_venue(
        "honours",
        sa.Column("honour", sa.Text, nullable=False),
        sa.Column("times", Number, nullable=False),
        sa.UniqueConstraint("player_id", "venue", "honour"),
    )


def by_venue(name: str, *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("player_id", Number, nullable=False),
        sa.Column("guild_id", Number),
        sa.Column("venue", Number, sa.Computed("coalesce(guild_id, player_id)", persisted=True)),
        *parts,
    )
    op.create_index(f"{name}_by_guild", name, ["guild_id"])
