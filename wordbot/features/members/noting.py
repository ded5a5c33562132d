"""Learning a player's name and locale, which only their interactions carry."""

from wordbot.features.members.locales import Locales
from wordbot.features.members.profiles import Profiles
from wordbot.messaging.reply import Reply


def note_player(reply: Reply) -> None:
    """For someone who plays, once what they did is stored."""
    name = reply.interaction.user.display_name
    reply.app[Profiles].note_name(reply.place.guild_id, reply.player, name)
    reply.app[Locales].keep(reply.player, reply.locale)
