"""Give each stored game a flow and its own options, and keep the options of a pending start."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

PLAYED_AT_ONCE = ("lingo_race", "wheel_race", "party")
TURN_FIELDS = ("handed_to", "just_hinted", "interlude_ends")
OLD_DEFAULTS = {
    "attempts": None,
    "hard": False,
    "first_letter": False,
    "misses": None,
    "rounds": 3,
    "games": None,
}

games = sa.table("games", sa.column("id", sa.BigInteger), sa.column("state", sa.Text))


def upgrade() -> None:
    op.create_table(
        "pending_starts",
        sa.Column("id", Number, primary_key=True, autoincrement=False),
        sa.Column("player_id", Number, nullable=False),
        sa.Column("guild_id", Number),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("pending_starts_by_player", "pending_starts", ["player_id"])
    op.create_index("pending_starts_by_guild", "pending_starts", ["guild_id"])
    op.create_index("pending_starts_by_expiry", "pending_starts", ["expires_at"])

    connection, last = op.get_bind(), 0
    batch = sa.select(games).order_by(games.c.id).limit(500)
    save = games.update().where(games.c.id == sa.bindparam("game"))
    while rows := connection.execute(batch.where(games.c.id > last)).all():
        connection.execute(save, [{"game": row.id, "state": updated(row.state)} for row in rows])
        last = rows[-1].id


def updated(state: str) -> str:
    try:
        game = json.loads(state)
        turns = {name: game.pop(name) for name in TURN_FIELDS if name in game}
        is_at_once = game["contest"]["type"] in PLAYED_AT_ONCE
        game["flow"] = {"type": "at_once"} if is_at_once else {"type": "turns", **turns}
        for options in filter(None, (game["options"], game.get("chosen"))):
            move_own_options(options)
    except (ValueError, LookupError, TypeError, AttributeError):  # the bot sets it aside
        return state
    return json.dumps(game, ensure_ascii=False, separators=(",", ":"))


def move_own_options(options: dict) -> None:
    old = {name: options.pop(name, default) for name, default in OLD_DEFAULTS.items()}
    own = {name: value for name, value in old.items() if value != OLD_DEFAULTS[name]}
    if options["kind"] == "party":  # whose own default is not the old one
        own["rounds"] = old["rounds"]
    options["own"] = own
