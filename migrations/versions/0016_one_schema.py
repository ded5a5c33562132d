"""Give both databases one schema, with no logic in it, and bring old rows up to date."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = None

TRIGGERS = {
    "games_advance_one_version": "games",
    "stumpers_show_the_best": "stumpers",
    "stumpers_show_the_next_best": "stumpers",
    "daily_cards_follow_new_plays": "daily_plays",
    "daily_cards_follow_erased_plays": "daily_plays",
    "daily_cards_follow_new_shares": "daily_shares",
    "daily_cards_follow_erased_shares": "daily_shares",
    "daily_cards_follow_moves": "moves",
}
FUNCTIONS = (
    "json_each(text), json_extract, json_patch, refuse_old_version, make_move, period_of,"
    " show_best_stumper, follow_play, follow_share, follow_move"
)
UNUSED = {
    "games": ("unused_message_id", "unused_shown_version", "unused_shown_handovers"),
    "results": ("game", "week", "month"),
}
BEST_FIRST = (sa.text("score DESC"), "id")
INDEXES = {
    "games_by_guild": ("games", "guild_id", "due_at"),
    "skills_by_player": ("skills", "player_id", "guild_id", "ended_at", "game_id"),
    "seen_puzzles_by_guild": ("seen_puzzles", "guild_id"),
    "results_by_player": ("results", "player_id", "guild_id"),
    "results_by_guild": ("results", "guild_id"),
    "daily_channels_by_guild": ("daily_channels", "guild_id"),
    "standings_in_order": ("standings", "venue", "board", "period", *BEST_FIRST),
    "stumpers_in_order": ("stumpers", "venue", "board", "period", "shown", *BEST_FIRST),
    "stumpers_by_word": ("stumpers", "venue", "board", "period", "word", *BEST_FIRST),
    "stumpers_by_player": (
        *("stumpers", "player_id", "venue", "board", "period", "shown"),
        *BEST_FIRST,
    ),
}

games = sa.table("games", sa.column("id", sa.BigInteger), sa.column("state", sa.Text))


def upgrade() -> None:
    is_postgres = op.get_bind().dialect.name == "postgresql"
    op.execute("DROP VIEW next_move")
    for trigger, table in TRIGGERS.items():
        op.execute(f"DROP TRIGGER {trigger}" + f" ON {table}" * is_postgres)
    for table, columns in UNUSED.items():
        for column in columns:
            op.drop_column(table, column)
    if is_postgres:
        op.execute(f"DROP FUNCTION {FUNCTIONS}")
    set_spare_words_apart()
    make_indexes_alike()
    update_states()


def set_spare_words_apart() -> None:
    """The first release listed the words of a pack's phrases, which were never entries."""
    op.add_column("packs", sa.Column("spare_words", sa.Text, nullable=False, server_default=""))
    op.execute(
        "UPDATE packs SET spare_words = words, words = ''"
        " WHERE id IN (SELECT pack_id FROM split_packs)"
    )
    op.drop_table("split_packs")


def make_indexes_alike() -> None:
    def replace(name: str, table: str, *columns: object, where: object = None, **options: bool):
        op.drop_index(name, if_exists=True)
        op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where, **options)

    for name, parts in INDEXES.items():
        replace(name, *parts)
    is_live = sa.text("due_at IS NOT NULL AND channel_id IS NOT NULL")
    replace("games_one_live_per_channel", "games", "channel_id", where=is_live, unique=True)
    replace("packs_named_in_any_case", "packs", "guild_id", sa.text("lower(name)"), unique=True)
    replace("packs_removed", "packs", "guild_id", "name", where=sa.text("name IS NULL"))
    replace("boards_by_message", "boards", "message_id", where=sa.text("message_id IS NOT NULL"))
    replace("boards_not_final", "boards", "game_id", where=~sa.column("final", sa.Boolean))
    replace(
        "daily_words_to_post", "daily_words", "guild_id", where=~sa.column("posted", sa.Boolean)
    )


def update_states() -> None:
    """Note who has moved in the games stored before that was kept."""
    connection, last = op.get_bind(), 0
    old = sa.select(games).where(~games.c.state.contains('"movers":[')).order_by(games.c.id)
    save = games.update().where(games.c.id == sa.bindparam("game"))
    while rows := connection.execute(old.where(games.c.id > last).limit(500)).all():
        connection.execute(
            save, [{"game": row.id, "state": with_movers(row.state)} for row in rows]
        )
        last = rows[-1].id


def with_movers(state: str) -> str:
    try:
        game = json.loads(state)
        if game.get("movers") is not None:
            return state
        people = [seat["player"] for seat in game["seating"]["seats"] if seat["player"] > 0]
        game["movers"] = people if game["moves"] else []
    except (ValueError, LookupError, TypeError, AttributeError):
        return state  # the bot sets it aside when it comes to it
    return json.dumps(game, ensure_ascii=False, separators=(",", ":"))
