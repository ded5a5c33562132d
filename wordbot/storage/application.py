"""What shows whose a database is, if an early release did not note its Discord application."""

from dataclasses import dataclass

from wordbot.storage.database import Database

_SERVERS = 15
_BOARDS = 5


@dataclass(frozen=True)
class Board:
    guild_id: int | None
    channel_id: int
    message_id: int


@dataclass(frozen=True)
class Traces:
    boards: list[Board]
    """The latest that the bot posted."""
    servers: list[int]
    """Some that have games, and that it was in when it stopped."""


async def read_traces(database: Database) -> Traces:
    boards = await database.read(
        "SELECT guild_id, channel_id, message_id FROM games JOIN boards ON game_id = games.id"
        " WHERE player_id = 0 AND message_id IS NOT NULL AND channel_id > 0"
        f" AND coalesce(guild_id, 1) > 0 ORDER BY games.id DESC LIMIT {_BOARDS}"
    )
    servers = await database.read(
        "SELECT guild_id FROM servers WHERE guild_id > 0 AND removed_at IS NULL AND EXISTS"
        f" (SELECT 1 FROM games WHERE games.guild_id = servers.guild_id) LIMIT {_SERVERS}"
    )
    return Traces([Board(*row) for row in boards], [row[0] for row in servers])
