"""Remember secrets by server and language, in one row, and no longer by channel."""

import json
import struct
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

MOST_REMEMBERED = 20_000
RECORD = struct.Struct(">5sBI")
OWNER = "coalesce(s.guild_id, s.channel_id)"
SIGHTINGS = f"""
    SELECT {OWNER} AS owner_id, s.guild_id, s.puzzle, s.times, s.game_id,
        (SELECT max(made_at) FROM moves WHERE moves.game_id = s.game_id) AS played_at
    FROM seen_puzzles s ORDER BY {OWNER}, s.game_id, s.puzzle
"""


def upgrade() -> None:
    op.add_column("games", sa.Column("held", sa.LargeBinary))
    seen_secrets = op.create_table(
        "seen_secrets",
        sa.Column("owner_id", Number, primary_key=True, autoincrement=False),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("guild_id", Number),
        sa.Column("records", sa.LargeBinary),
    )
    op.create_index("seen_secrets_by_guild", "seen_secrets", ["guild_id"])

    connection = op.get_bind()
    sightings = connection.execute(sa.text(SIGHTINGS)).all()
    for (owner_id, guild_id), rows in groupby(sightings, lambda row: row[:2]):
        memories: dict[str, dict[bytes, tuple[int, int]]] = {}
        for game_id, shown in groupby(rows, lambda row: row.game_id):
            memory = memories.setdefault(language_of(connection, game_id), {})
            for row in shown:
                key = row.puzzle.to_bytes(6)[:5]
                earlier, _ = memory.pop(key, (0, 0))
                memory[key] = (earlier + row.times) % 256, int(row.played_at or 0)
        for language, memory in memories.items():
            records = [RECORD.pack(key, *rest) for key, rest in memory.items()][-MOST_REMEMBERED:]
            new = {"owner_id": owner_id, "language": language, "guild_id": guild_id}
            connection.execute(seen_secrets.insert(), new | {"records": b"".join(records)})
    op.drop_table("seen_puzzles")


def language_of(connection: sa.Connection, game_id: int) -> str:
    state = connection.scalar(sa.text("SELECT state FROM games WHERE id = :id"), {"id": game_id})
    try:
        return str(json.loads(state)["options"]["language"])
    except (ValueError, LookupError, TypeError):  # it is gone, unreadable or from before languages
        return "en"
