"""Where Discord shows a member's answers to nobody else, they can play only by themselves."""

from discord import ButtonStyle

from wordbot.i18n import _
from wordbot.messaging.controls import button, link
from wordbot.messaging.permissions import invite_url
from wordbot.messaging.places import is_kept_private
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen


def why_private() -> str:
    return _(
        "Only you can see my answers here: I'm not in this server, and it doesn't let you post "
        "with your own apps. That takes **Use External Apps** and **Send Messages**."
    )


async def offered_solo(reply: Reply, handler: str, *arguments: object) -> bool:
    """Whether the member first had to be told why. `handler` starts their game."""
    has_been_told = reply.place.is_private_slot and reply.source
    if has_been_told or not is_kept_private(reply.interaction):
        return False
    controls = [
        button(_("Play solo"), handler, *arguments, style=ButtonStyle.primary),
        link(_("Add me to the server"), invite_url(reply.interaction.application_id)),
    ]
    await reply.private(Screen([why_private(), controls]))
    return True
