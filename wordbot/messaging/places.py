"""Where an interaction comes from: its channel, its audience, and whose stats it counts toward."""

import discord

from wordbot.runtime.places import Audience, Place, guest_id


def place_of(interaction: discord.Interaction[discord.Client]) -> Place:
    channel_id, guild_id = interaction.channel_id, interaction.guild_id
    # Discord's "private channel" is any DM but the one with the bot.
    if channel_id and interaction.context.private_channel:
        return Place(channel_id, guest_id(channel_id), Audience.GROUP)
    if guild_id is None:
        return Place(channel_id, None, Audience.MEMBER)
    if not _lacks_bot(interaction):
        return Place(channel_id, guild_id)
    place, source = Place(channel_id, guest_id(guild_id)), interaction.message
    # Such a member can still use the buttons of a board that someone else has posted.
    if is_kept_private(interaction) and (source is None or source.flags.ephemeral):
        return place.private_slot(interaction.user.id)
    return place


def cached_channel(
    bot: discord.Client, place: Place
) -> discord.abc.GuildChannel | discord.Thread | None:
    """None outside the bot's servers, and for a thread that is archived."""
    guild = bot.get_guild(place.guild_id or 0)
    return guild.get_channel_or_thread(place.channel_id or 0) if guild else None


def url_of(place: Place, message_id: int | None = None) -> str:
    server = place.guild_id and place.audience is not Audience.GROUP and abs(place.guild_id)
    path = filter(None, (server or "@me", place.channel_id, message_id))
    return f"https://discord.com/channels/{'/'.join(map(str, path))}"


def is_kept_private(interaction: discord.Interaction[discord.Client]) -> bool:
    """Whether Discord will show any new message that answers it to its member alone."""
    granted, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    may_post = granted.administrator or (may_send and granted.use_external_apps)
    return _lacks_bot(interaction) and not may_post


def is_user_installable(bot: discord.Client) -> bool:
    """Whether the application had User Install ticked when the bot logged in."""
    return bool(bot.application and bot.application.user_integration_config)


def _lacks_bot(interaction: discord.Interaction[discord.Client]) -> bool:
    """Whether it is from a server in which the app is only a guest."""
    bot, guild_id = interaction.client, interaction.guild_id
    if guild_id is None or bot.get_guild(guild_id):
        return False
    return is_user_installable(bot) or not interaction.is_guild_integration()
