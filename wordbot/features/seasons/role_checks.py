"""Whether a role is safe to hand to whoever wins, and whether the bot can."""

import discord

from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.i18n import Message, _, all_of
from wordbot.messaging.permissions import INVITED
from wordbot.render.markdown import bold
from wordbot.runtime.app import App

_POWERS = {
    "administrator": Message("Administrator"),
    "manage_guild": Message("Manage Server"),
    "manage_roles": Message("Manage Roles"),
    "manage_channels": Message("Manage Channels"),
    "manage_messages": Message("Manage Messages"),
    "manage_threads": Message("Manage Threads"),
    "manage_nicknames": Message("Manage Nicknames"),
    "manage_webhooks": Message("Manage Webhooks"),
    "manage_expressions": Message("Manage Expressions"),
    "manage_events": Message("Manage Events"),
    "kick_members": Message("Kick Members"),
    "ban_members": Message("Ban Members"),
    "moderate_members": Message("Timeout Members"),
    "mute_members": Message("Mute Members"),
    "deafen_members": Message("Deafen Members"),
    "move_members": Message("Move Members"),
    "pin_messages": Message("Pin Messages"),
    "view_audit_log": Message("View Audit Log"),
    "view_guild_insights": Message("View Server Insights"),
    "view_creator_monetization_analytics": Message("View Server Insights"),
    "mention_everyone": Message("Mention Everyone"),
}


async def objection(app: App, role: discord.Role) -> str | None:
    """Why the bot will not give it, or cannot."""
    if role.is_default() or role.managed:
        return _("Discord decides who has {role}, so I can't give it.", role=role.mention)
    if (await app[Servers].settings(PackSettings, role.guild.id)).pack_role == role.id:
        return _("I won't give {role} as a prize, since it may manage packs.", role=role.mention)
    return _power(role) or lack(role)


def _power(role: discord.Role) -> str | None:
    everyone = role.guild.default_role
    # A new server lets everyone mention everyone, and a new role starts with the same.
    held_by_all = discord.Permissions(mention_everyone=everyone.permissions.mention_everyone)
    if powers := _named(role.permissions & ~held_by_all):
        return _(
            "I won't give {role} as a prize, since it has {permissions}.",
            role=role.mention,
            permissions=powers,
        )
    for channel in role.guild.channels:
        overwrite = channel.overwrites_for(role)
        if not overwrite.is_empty() and (powers := _named(overwrite.pair()[0])):
            return _(
                "I won't give {role} as a prize, since it has {permissions} in {channel}.",
                role=role.mention,
                permissions=powers,
                channel=channel.mention,
            )
    return None


def _named(granted: discord.Permissions) -> str:
    titles = (bold(str(title)) for name, title in _POWERS.items() if getattr(granted, name))
    return all_of(dict.fromkeys(titles))


def lack(role: discord.Role) -> str | None:
    """What the bot needs before it can give the role or take it away."""
    me = role.guild.me
    if not me.guild_permissions.manage_roles:
        wanted = INVITED | me.guild_permissions | discord.Permissions(manage_roles=True)
        url = discord.utils.oauth_url(me.id, permissions=wanted, guild=role.guild)
        unpreviewed = f"<{url}>"
        return _(
            "I need **Manage Roles** to give {role}. An admin can [allow it here]({url}).",
            role=role.mention,
            url=unpreviewed,
        )
    if role >= me.top_role:
        return _(
            "To give {role}, I need my own role to be above it, in Server Settings → Roles.",
            role=role.mention,
        )
    return None


def may_give(member: discord.Member, role: discord.Role) -> bool:
    """By Discord's own rule."""
    outranks = member.guild_permissions.manage_roles and member.top_role > role
    return outranks or member.id == role.guild.owner_id
