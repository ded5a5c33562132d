"""Answers for the whole channel, whose controls give anyone but the caller a private copy."""

from collections.abc import Awaitable, Callable
from functools import wraps

import discord

from wordbot.engine.refusals import NotAllowed
from wordbot.features.games.settings import require_game_channel
from wordbot.features.members.locales import Locales
from wordbot.i18n import using_locale
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.runtime.places import Audience

_Handler = Callable[..., Awaitable[None]]


def in_its_readers_language(show: _Handler) -> _Handler:
    """The server's, for an answer that `show_answer` will put in its channel."""

    @wraps(show)
    async def wrapped(reply: Reply, *arguments: object) -> None:
        locale, place, source = reply.locale, reply.place, reply.source
        if source:
            is_public = not source.flags.ephemeral and _is_own(source, reply.player)
        else:
            is_public = await _in_game_channel(reply)
        # A guest has no setting to go by, and here there is no game either.
        if is_public and place.audience is Audience.CHANNEL and not place.is_guest:
            locale = await reply.app[Locales].of_server(place.guild_id)
        with using_locale(locale):
            await show(reply, *arguments)

    return wrapped


async def show_answer(reply: Reply, screen: Screen) -> None:
    """Outside the game channels, a command too is answered in private."""
    if reply.source and _is_own(reply.source, reply.player):
        await reply.update(screen)
    elif reply.source or not await _in_game_channel(reply) or not await reply.public(screen):
        await reply.private(screen)


def is_dm(reply: Reply) -> bool:
    return reply.interaction.guild_id is None


async def _in_game_channel(reply: Reply) -> bool:
    try:
        await require_game_channel(reply)
    except NotAllowed:
        return False
    return True


def _is_own(message: discord.Message, player: int) -> bool:
    asked = message.interaction_metadata
    return message.flags.ephemeral or (asked is not None and asked.user.id == player)
