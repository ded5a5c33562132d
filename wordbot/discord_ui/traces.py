"""What shows whose a database is, if an early release did not note its Discord application."""

from dataclasses import dataclass

from sqlalchemy import exists, func, select

from wordbot.database.database import Database
from wordbot.features.games.boards.tables import EVERYONE, boards
from wordbot.features.settings.servers import servers
from wordbot.play.tables import games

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
    posted = await database.read(
        select(games.c.guild_id, games.c.channel_id, boards.c.message_id)
        .join(boards)
        .where(boards.c.player_id == EVERYONE, boards.c.message_id.is_not(None))
        .where(games.c.channel_id > 0, func.coalesce(games.c.guild_id, 1) > 0)
        .order_by(games.c.id.desc())
        .limit(_BOARDS)
    )
    present = select(servers.c.guild_id).where(
        servers.c.guild_id > 0, servers.c.removed_at.is_(None)
    )
    rows = await database.read(
        present.where(exists().where(games.c.guild_id == servers.c.guild_id)).limit(_SERVERS)
    )
    return Traces([Board(*row) for row in posted], [row.guild_id for row in rows])
