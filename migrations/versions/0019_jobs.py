"""Store jobs in one table, starting with the results and erasures that are owed."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("guild_id", Number, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("player_id", Number, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("stamp", Number, nullable=False),
    )
    op.create_index("jobs_by_time", "jobs", ["kind", "due_at"])
    is_person = sa.text("player_id > 0")
    op.create_index(
        "jobs_by_player", "jobs", ["player_id"], sqlite_where=is_person, postgresql_where=is_person
    )

    # Each is due at once, and works out its real time when it runs.
    op.execute(
        """
        INSERT INTO jobs (guild_id, kind, player_id, key, due_at, stamp)
        SELECT guild_id, 'daily results', 0, day, 0, 0 FROM daily_words WHERE NOT posted
        UNION SELECT guild_id, 'daily results', 0, day, 0, 0 FROM daily_weeks
        UNION SELECT guild_id, 'erasing servers', 0, '', 0, 0 FROM servers
        WHERE removed_at IS NOT NULL
        """
    )
    op.drop_table("daily_weeks")
    op.drop_index("daily_words_to_post")
