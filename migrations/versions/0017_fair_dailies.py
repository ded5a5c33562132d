"""Keep what tells a daily that counts from practice, and what a member acted in last."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "daily_days",
        sa.Column("guild_id", Number, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("language", sa.Text),
        sa.Column("solved", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("post_state", sa.Text),
        sa.Column("post_channel_id", Number),
        sa.Column("post_started_at", sa.Double),
    )
    op.add_column(
        "daily_plays", sa.Column("language", sa.Text, nullable=False, server_default="en")
    )
    op.add_column("daily_plays", sa.Column("practice", sa.Text))
    op.add_column("daily_plays", sa.Column("opened_at", sa.Double))
    op.add_column("daily_plays", sa.Column("cause_id", Number))
    op.create_index("daily_plays_by_cause", "daily_plays", ["player_id", "cause_id"])
    op.create_table(
        "forgotten_dailies",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("guild_id", Number, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.add_column("waiting_challenges", sa.Column("cause_id", Number))
    op.drop_index("moves_by_player")
    is_person = sa.text("player_id > 0")
    op.create_index(
        "moves_by_player",
        "moves",
        ["player_id", "cause_id"],
        sqlite_where=is_person,
        postgresql_where=is_person,
    )

    op.execute(
        """
        INSERT INTO daily_days (guild_id, day, solved)
        SELECT DISTINCT daily_plays.guild_id, day, TRUE
        FROM daily_plays JOIN results USING (game_id, player_id)
        WHERE won AND daily_plays.guild_id != 0
        """
    )
    # A day that is under way keeps the word that its players have.
    op.execute(
        """
        INSERT INTO daily_days (guild_id, day, language)
        SELECT guild_id, day, language FROM daily_words
        WHERE NOT posted AND language = 'en' AND guild_id != 0
        ON CONFLICT (guild_id, day) DO UPDATE SET language = excluded.language
        """
    )
    op.execute(
        """
        UPDATE daily_plays SET language = old.language
        FROM daily_languages AS old WHERE old.game_id = daily_plays.game_id
        """
    )
    op.drop_table("daily_languages")
    op.execute(
        """
        UPDATE daily_plays SET practice = 'late'
        WHERE guild_id != 0 AND game_id IN (SELECT id FROM games WHERE due_at IS NOT NULL)
        AND EXISTS (
            SELECT 1 FROM daily_words JOIN daily_cards USING (guild_id, day)
            WHERE guild_id = daily_plays.guild_id AND day = daily_plays.day AND posted
        )
        """
    )
    op.execute(
        """
        UPDATE daily_plays SET practice = 'second' WHERE EXISTS (
            SELECT 1 FROM daily_plays AS other WHERE other.player_id = daily_plays.player_id
            AND other.guild_id = daily_plays.guild_id AND other.day = daily_plays.day
            AND other.game_id < daily_plays.game_id
        )
        """
    )
    # Parties were rated by their last round alone.
    op.execute(
        "DELETE FROM skills WHERE game_id IN (SELECT game_id FROM results WHERE kind = 'party')"
    )
