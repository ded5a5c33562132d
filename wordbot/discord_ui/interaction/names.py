"""Learning a player's name and locale, which only their interactions carry."""

from wordbot.discord_ui.interaction.reply import Reply


def note_player(reply: Reply) -> None:
    """For someone who plays, once what they did is stored."""
    name = reply.interaction.user.display_name
    reply.services.profiles.note_name(reply.place.guild_id, reply.player, name)
    reply.services.locales.keep(reply.player, reply.locale)
