"""Places where the bot is a guest: group DMs, and servers that lack it."""

from collections.abc import Collection
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import Connection, delete, func, select, tuple_, update

from wordbot.database.database import Database, save
from wordbot.database.schema import Holds, columns_holding, is_person, unique_keys
from wordbot.features.feature import Features
from wordbot.features.settings.servers import ERASE_SERVER, servers
from wordbot.play.deadlines import Deadlines
from wordbot.play.display import Display
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.play.tables import games, moves
from wordbot.runtime.app import App
from wordbot.runtime.places import guest_id, is_guest

KEPT_WITHOUT_PLAY = timedelta(days=90)


def date_guest_erasure(connection: Connection, record: Record, now: datetime) -> None:
    """To storage, the bot leaves such a place as each game starts."""
    if record.version == 0 and (guild_id := record.place.guild_id) and is_guest(guild_id):
        save(connection, servers, [{"guild_id": guild_id, "removed_at": now}])
        ERASE_SERVER.schedule(connection, now + KEPT_WITHOUT_PLAY, guild_id=guild_id)


async def last_played(database: Database, guild_id: int) -> datetime | None:
    last = select(func.max(moves.c.made_at)).join_from(games, moves)
    rows = await database.read(
        last.where(games.c.guild_id == guild_id, is_person(moves.c.player_id))
    )
    made_at: datetime | None = rows[0][0]
    return made_at


async def adopt(app: App, guild_ids: Collection[int]) -> None:
    """The bot is in these servers, which keep what was played there by members' own installs."""
    if not (ids := [guest_id(guild_id) for guild_id in guild_ids]):
        return
    # A start has too many to list in a query, and one that joins should not read every guest.
    among = servers.c.guild_id.between(min(ids), max(ids))
    guests = await app.database.read(select(servers.c.guild_id).where(among))
    for guild_id in {guest_id(row.guild_id) for row in guests} & set(guild_ids):
        await app.database.transact(partial(_move, app[Features], guild_id), brief=False)
        for game_id in await app[GameStore].live_in_guild(guild_id):
            if record := await app[GameStore].get(game_id):
                await app[Deadlines].carry_on(record)
                await app[Display].show_later(game_id)


def _move(features: Features, guild_id: int, connection: Connection) -> None:
    guest = guest_id(guild_id)
    connection.execute(delete(servers).filter_by(guild_id=guest))
    for feature in features:
        if feature.on_adoption:
            feature.on_adoption(connection, guest, guild_id)
    for server in columns_holding(Holds.SERVER):
        # A guest's row takes the place of any that the server has under the same key.
        for key in unique_keys(server.table):
            rest = [column for column in key if column is not server]
            if 0 < len(rest) < len(key):
                taken = select(*rest).where(server == guest).correlate(None)
                connection.execute(
                    delete(server.table).where(server == guild_id, tuple_(*rest).in_(taken))
                )
        connection.execute(update(server.table).where(server == guest).values(guild_id=guild_id))
