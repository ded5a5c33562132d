"""Keep what the clocks need to know of a board apart from Discord's messages."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "shown_games",
        sa.Column("game_id", Number, game, primary_key=True, autoincrement=False),
        sa.Column("version", Number, nullable=False),
        sa.Column("deadline", sa.Double),
        sa.Column("reachable_until", sa.Double),
    )
    # A game that is over has no clock.
    op.execute(
        """
        INSERT INTO shown_games (game_id, version, deadline, reachable_until)
        SELECT game_id, shown_version, shown_deadline, token_expires_at
        FROM boards JOIN games ON games.id = game_id
        WHERE player_id = 0 AND due_at IS NOT NULL
        """
    )
