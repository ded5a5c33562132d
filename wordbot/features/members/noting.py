"""Learning a player's name and locale, which only their interactions carry."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from wordbot.features.members.locales import Locales
from wordbot.features.members.profiles import Profiles
from wordbot.messaging.hooks import InteractionHooks
from wordbot.messaging.reply import Reply


def note_player(reply: Reply) -> None:
    """For someone who plays, once what they did is stored."""
    name = reply.interaction.user.display_name
    reply.app[Profiles].note_name(reply.place.guild_id, reply.player, name)
    reply.app[Profiles].note_locale(reply.player, reply.locale)


async def _load_locale(reply: Reply) -> None:
    await reply.app[Locales].resolve(reply.player, reply.locale)


@asynccontextmanager
async def _saving_profile(reply: Reply) -> AsyncIterator[None]:
    try:
        yield
    finally:
        reply.app[Profiles].save(reply.place.guild_id, reply.player)


MEMBER_HOOKS = InteractionHooks(on_arrival=[_load_locale], around=[_saving_profile])
