"""Monthly seasons: each member's points, and who has the champion's role."""

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "seasons",
        key("guild_id"),
        key("month", sa.Text),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("post_state", sa.Text),
        sa.Column("post_channel_id", Number),
        sa.Column("post_started_at", sa.Double),
        sa.Column("posted", sa.Boolean, nullable=False),
        sa.Column("message_id", Number),
    )
    op.create_table(
        "season_scores",
        key("game_id", Number, sa.ForeignKey("games.id", ondelete="CASCADE")),
        key("player_id"),
        *numbers("guild_id"),
        sa.Column("month", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("format", sa.Text, nullable=False),
        *numbers("score"),
        sa.Column("fastest", Number),
        *numbers("place", "tied", "field_size", "points"),
        sa.Column("old_rank", Number),
        *numbers("new_rank", "old_total", "new_total"),
    )
    op.create_index("season_scores_by_player", "season_scores", ["player_id", "guild_id", "month"])
    op.create_index("season_scores_by_month", "season_scores", ["guild_id", "month", "player_id"])
    op.create_table(
        "season_totals",
        key("player_id"),
        key("guild_id"),
        key("month", sa.Text),
        *numbers("points", "parties", "wins", "best_score"),
        sa.Column("fastest", Number),
    )
    in_order = ["guild_id", "month", sa.text("points DESC"), "player_id"]
    op.create_index("season_totals_in_order", "season_totals", in_order)
    op.create_table("role_holders", key("guild_id"), key("player_id"), key("role_id"))
    op.create_index("role_holders_by_player", "role_holders", ["player_id"])


def key(name: str, kind: object = Number, *parts: sa.schema.SchemaItem) -> sa.Column:
    return sa.Column(name, kind, *parts, primary_key=True, autoincrement=False)


def numbers(*names: str) -> list[sa.Column]:
    return [sa.Column(name, Number, nullable=False) for name in names]
