"""Who may manage a server's packs, and how often."""

import discord

from wordbot.engine.refusals import NotAllowed
from wordbot.features.packs.packs import MAX_PACKS
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.messaging.flood import FloodGate, Limit
from wordbot.messaging.permissions import existing_role, require_admin
from wordbot.messaging.reply import Reply

UPLOADS = Limit(burst=MAX_PACKS + 10, seconds_each=30)
"""Enough to fill a server in one sitting."""


async def require_pack_manager(reply: Reply) -> int:
    """The server's id, for an admin or a member of the role that an admin has chosen."""
    guild_id, member = reply.place.guild_id, reply.interaction.user
    settings = await reply.app[Servers].settings(PackSettings, guild_id)
    role = existing_role(reply, settings.pack_role)
    if role is None or reply.interaction.permissions.manage_guild:
        return require_admin(reply)
    if not isinstance(member, discord.Member) or role not in member.roles:
        raise NotAllowed(
            "That needs the **Manage Server** permission or the role {role}.", role=role.mention
        )
    return role.guild.id


async def begin_upload(reply: Reply) -> int:
    guild_id = await require_pack_manager(reply)
    reply.app[FloodGate].admit(reply.player, UPLOADS)
    await reply.defer()
    return guild_id
