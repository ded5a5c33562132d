"""Who may do what, and where: the bot, players and admins."""

from collections.abc import Sequence

import discord

from wordbot.engine.refusals import NotAllowed
from wordbot.i18n import _, all_of
from wordbot.messaging.places import is_user_installable, place_of
from wordbot.messaging.reply import Interaction, Reply
from wordbot.render.markdown import bold, name

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
REACTING = discord.Permissions(add_reactions=True, read_message_history=True)
"""To answer a typo with a reaction. Games run without these, which earlier invites left out."""
INVITED = NEEDED | REACTING


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED)


def user_install_url(application_id: int) -> str:
    url = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{url}&integration_type=1"


def user_install_advice(bot: discord.Client) -> str:
    """For the host."""
    assert bot.application_id
    url = user_install_url(bot.application_id)
    if is_user_installable(bot):
        return f"Add it to your own account, to play in group DMs: {url}"
    return f"For group DMs, tick User Install on the Installation page, restart, and open {url}"


def allows_message_content(bot: discord.Client) -> bool:
    """Whether the application had the intent switched on when the bot logged in."""
    assert bot.application
    flags = bot.application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def message_content_advice(bot: discord.Client) -> str:
    """For the host."""
    if allows_message_content(bot):
        return "Message Content is on, so players can type their moves in chat"
    return (
        "Message Content is off, so a move typed in chat must mention the bot. For bare words, "
        "switch on Message Content Intent on the Developer Portal's Bot page, and restart"
    )


def missing_permissions(granted: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    send = _("Send Messages in Threads") if in_thread else _("Send Messages")
    has = {
        _("View Channel"): granted.view_channel,
        send: granted.send_messages_in_threads if in_thread else granted.send_messages,
        _("Attach Files"): granted.attach_files,
    }
    return [permission for permission, allowed in has.items() if not allowed]


def require_bot_permissions(interaction: Interaction) -> None:
    if interaction.guild_id is None or place_of(interaction).is_guest:
        return
    channel, guild = interaction.channel, interaction.client.get_guild(interaction.guild_id)
    if guild is None:
        raise lacks_the_bot(interaction)
    # Discord tells the bot of a private thread only if the bot can see into it.
    if (
        isinstance(channel, discord.Thread)
        and channel.is_private()
        and not guild.get_thread(channel.id)
    ):
        me = name(interaction.application_id)
        raise NotAllowed(
            "I'm not in this private thread. Mention {me} here to add me, then try again.", me=me
        )
    in_thread = isinstance(channel, discord.Thread)
    if missing := missing_permissions(interaction.app_permissions, in_thread=in_thread):
        raise NotAllowed(
            "I can't run a game here without {permissions}. "
            "Ask an admin to allow it, or try another channel.",
            permissions=all_of(map(bold, missing)),
        )


def lacks_the_bot(interaction: Interaction) -> NotAllowed:
    return NotAllowed(
        "This server has my commands but not me, so I can't post here. Ask an admin to "
        "[add me as a bot]({url}).",
        url=invite_url(interaction.application_id),
    )


def existing_channels(guild: discord.Guild | None, channel_ids: Sequence[int]) -> list[int]:
    """Those that have not been deleted since an admin chose them."""
    if guild is None or guild.unavailable:
        return list(channel_ids)
    return [channel_id for channel_id in channel_ids if guild.get_channel(channel_id)]


def channel_list(channel_ids: Sequence[int]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def existing_role(reply: Reply, role_id: int | None) -> discord.Role | None:
    """None if it has been deleted since an admin chose it."""
    guild = reply.interaction.guild
    return guild.get_role(role_id) if guild and role_id else None


def require_admin(reply: Reply) -> int:
    """The server's id. Checked on every call, as a server can show a command to anyone."""
    if reply.place.is_guest:
        raise NotAllowed("Settings and packs are for servers that have added me as a bot.")
    if reply.place.guild_id is None or not reply.interaction.permissions.manage_guild:
        raise NotAllowed("That needs the **Manage Server** permission.")
    return reply.place.guild_id


def require_moderator(reply: Reply) -> int:
    """The server's id. Checked on every call, like `require_admin`."""
    if reply.place.is_guest:
        raise NotAllowed("Moderation is for servers that have added me as a bot.")
    if reply.place.guild_id is None or not reply.is_moderator:
        raise NotAllowed("That needs the **Manage Messages** permission.")
    return reply.place.guild_id
