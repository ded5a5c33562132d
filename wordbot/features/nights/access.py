"""Who may change a server's nights, holding one while they do, and where one can be played."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.features.games.settings import GameSettings
from wordbot.features.nights.changes import Nights
from wordbot.features.nights.store import (
    Night,
    Stage,
    read_night,
)
from wordbot.features.settings.servers import Servers
from wordbot.messaging.permissions import lacks_the_bot, missing_permissions
from wordbot.messaging.reply import Reply
from wordbot.runtime.app import App


def server_of(reply: Reply) -> discord.Guild:
    if not (guild := reply.bot.get_guild(reply.place.guild_id or 0)):
        raise lacks_the_bot(reply.interaction)
    return guild


def may_schedule(reply: Reply) -> bool:
    return reply.interaction.permissions.manage_events or reply.interaction.permissions.manage_guild


def require_scheduler(reply: Reply) -> discord.Guild:
    if not may_schedule(reply):
        raise NotAllowed("That needs the **Manage Events** or **Manage Server** permission.")
    return server_of(reply)


@asynccontextmanager
async def holding(reply: Reply, night_id: int) -> AsyncIterator[Night]:
    async with reply.app[Nights].locks[night_id]:
        night = await read_night(reply.app.database, night_id)
        if not night or night.guild_id != reply.place.guild_id or night.stage == Stage.OVER:
            raise Illegal("That night is over, or was cancelled. `/night list` has the rest.")
        yield night


def lacking(night: Night, guild: discord.Guild) -> list[str]:
    """The permissions that the bot lacks in its channel."""
    channel = guild.get_channel(night.parent_id or night.channel_id)
    granted = channel.permissions_for(guild.me) if channel else discord.Permissions.none()
    return missing_permissions(granted, in_thread=bool(night.parent_id))


async def is_allowed(app: App, night: Night, guild: discord.Guild) -> bool:
    settings = await app[Servers].settings(GameSettings, night.guild_id)
    return settings.allows_games(guild, night.channel_id, night.parent_id)
