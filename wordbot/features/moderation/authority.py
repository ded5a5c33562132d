"""Whom a moderator may act on."""

import discord

from wordbot.engine.refusals import NotAllowed
from wordbot.messaging.permissions import require_moderator
from wordbot.messaging.reply import Reply
from wordbot.render.markdown import name

Target = discord.Member | discord.User
"""A `User` is not in the server, or has left it."""


def require_authority(reply: Reply, target: Target) -> int:
    """The server's id. As on Discord, one moderator needs a higher role to act on another."""
    guild_id = require_moderator(reply)
    moderator, guild = reply.interaction.user, reply.interaction.guild
    if target.bot:
        raise NotAllowed("{member} is a bot, and bots don't play.", member=name(target.id))
    if not guild or reply.player in (target.id, guild.owner_id):
        return guild_id
    if target.id == guild.owner_id:
        raise NotAllowed("You can't do that to the server's owner.")
    if isinstance(target, discord.Member) and isinstance(moderator, discord.Member):
        granted = target.resolved_permissions or target.guild_permissions
        is_staff = granted.manage_messages or granted.manage_guild
        if is_staff and target.top_role >= moderator.top_role:
            raise NotAllowed(
                "{member} helps to run this server, so that takes a role above theirs.",
                member=name(target.id),
            )
    return guild_id


def require_another(reply: Reply, player: int) -> None:
    if player == reply.player:
        raise NotAllowed("You can't do that to yourself.")
