"""Keeping a database to its own Discord application.

Another is in none of its servers, and would take that for removal: end every game, and in time
erase them all.
"""

import logging
from contextlib import suppress
from pathlib import Path

import discord
from sqlalchemy import exists, func, select

from wordbot.database.errors import UnusableDatabase
from wordbot.database.location import Location
from wordbot.features.games.boards.tables import EVERYONE, boards
from wordbot.features.settings.servers import servers
from wordbot.messaging.reply import Client
from wordbot.play.tables import games
from wordbot.runtime.notes import Notes

log = logging.getLogger(__name__)

APPLICATION_NOTE = "application"

# These show whose a database is, if an early release did not note its application.
_LATEST_BOARDS = (
    select(games.c.guild_id, games.c.channel_id, boards.c.message_id)
    .join(boards)
    .where(boards.c.player_id == EVERYONE, boards.c.message_id.is_not(None))
    .where(games.c.channel_id > 0, func.coalesce(games.c.guild_id, 1) > 0)
    .order_by(games.c.id.desc())
    .limit(5)
)
_SERVERS_WITH_GAMES = (
    select(servers.c.guild_id)
    .where(servers.c.guild_id > 0, servers.c.removed_at.is_(None))
    .where(exists().where(games.c.guild_id == servers.c.guild_id))
    .limit(15)
)


async def require_own_database(bot: Client) -> None:
    """Raises `UnusableDatabase` if it is another application's, and the host has not adopted it."""
    notes, settings, ours = bot.app[Notes], bot.app.settings, str(bot.application_id)
    while (noted := await notes.read(APPLICATION_NOTE)) != ours:
        if settings.adopt_application == bot.application_id:
            log.warning("The database now belongs to application %s", ours)
        elif noted or not await _made_database(bot):
            raise refusal(bot, settings.location, noted)
        else:
            await _say_if_unused(bot)
        await notes.replace(APPLICATION_NOTE, noted, ours)  # unless another process just has


def refusal(bot: Client, location: Location, noted: str | None) -> UnusableDatabase:
    owner = f"belongs to application {noted}" if noted else "seems to be another bot's"
    return UnusableDatabase(
        f"The database {location} {owner}, and DISCORD_TOKEN is that of "
        f"{bot.user} (application {bot.application_id}), so use the right token, or give this one "
        "another database. To hand the database over, invite this bot to the same servers and "
        f"then set WORDBOT_ADOPT_APPLICATION={bot.application_id}. In any server that lacks it, "
        "games then end at once, and the data is erased after 30 days."
    )


async def _say_if_unused(bot: Client) -> None:
    """A mistyped path or the wrong folder gives a new database, which would pass for a lost one."""
    location, database = bot.app.settings.location, bot.app.database
    if not (await database.read(_LATEST_BOARDS) or await database.read(_SERVERS_WITH_GAMES)):
        log.info(
            "The database %s knows of no server yet. If this is not the bot's first start, stop "
            "it, and check its folder, WORDBOT_DATABASE and WORDBOT_DATABASE_URL",
            location.absolute() if isinstance(location, Path) else location,
        )


async def _made_database(bot: Client) -> bool:
    """A board's author settles it. Servers only suggest, as a test bot may be in one of them."""
    for board in await bot.app.database.read(_LATEST_BOARDS):
        try:
            channel = bot.get_partial_messageable(board.channel_id)
            return (await channel.fetch_message(board.message_id)).author == bot.user
        except discord.NotFound:
            continue
        except discord.Forbidden:
            if board.guild_id is None:  # a bot can always read its own DMs
                return False
    present, known = 0, await bot.app.database.read(_SERVERS_WITH_GAMES)
    for (guild_id,) in known:
        with suppress(discord.NotFound, discord.Forbidden):
            await bot.fetch_guild(guild_id, with_counts=False)
            present += 1
    return not known or present > len(known) / 2
