"""Where Discord shows a member's answers to nobody else, they can play only by themselves."""

from discord import ButtonStyle

from wordbot.discord_ui.interaction.controls import button, link
from wordbot.discord_ui.interaction.permissions import invite_url
from wordbot.discord_ui.interaction.places import is_kept_private
from wordbot.discord_ui.interaction.reply import Reply
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.i18n import _


def why_private() -> str:
    return _(
        "Only you can see my answers here: I'm not in this server, and it doesn't let you post "
        "with your own apps. That takes **Use External Apps** and **Send Messages**."
    )


async def offered_solo(reply: Reply, handler: str, *arguments: object) -> bool:
    """Whether the member first had to be told why. `handler` starts their game."""
    has_been_told = reply.place.is_alone and reply.source
    if has_been_told or not is_kept_private(reply.interaction):
        return False
    controls = [
        button(_("Play solo"), handler, *arguments, style=ButtonStyle.primary),
        link(_("Add me to the server"), invite_url(reply.interaction.application_id)),
    ]
    await reply.private(Screen([why_private(), controls]))
    return True
