"""`wordbot doctor --online --channel`: doing in one channel what a game would do there."""

import asyncio
from collections.abc import AsyncIterator

import discord

from wordbot.hosting.doctor import Verdict
from wordbot.hosting.errors import HostError
from wordbot.hosting.sample_boards import sample_boards
from wordbot.messaging.errors import DELIVERY_ERRORS, Code
from wordbot.messaging.permissions import REACTING, missing_permissions
from wordbot.messaging.screen import Screen

PATIENCE_SECONDS = 20
"""For each step. A channel's rate limit can hold one up for five."""

_NO_ACCESS = 50001
_ADVICE = {
    Code.CHANNEL_GONE: (
        "Check the id: turn on Developer Mode in Discord, then use Copy Channel ID."
    ),
    _NO_ACCESS: (
        "Either that server added the app without the `bot` scope, so use the invite link; or the "
        "bot lacks View Channel; or this is a private thread, so mention the bot in it."
    ),
    50013: "Give the bot the permissions that docs/hosts/discord-setup.md lists.",
    160005: "Unlock the thread.",
    Code.UPLOADS_LIMITED: (
        "Discord has limited uploads in that server, which no setting of yours can change."
    ),
}


async def try_channel(bot: discord.Client, channel_id: int) -> AsyncIterator[tuple[Verdict, str]]:
    try:
        may_react = await asyncio.wait_for(_check_permissions(bot, channel_id), PATIENCE_SECONDS)
    except HostError as error:
        yield Verdict.FAULT, str(error)
        return
    except DELIVERY_ERRORS as error:
        yield _failed(f"look at channel {channel_id}", error)
        return
    yield Verdict.OK, "The bot has the permissions that it needs there."
    if not may_react:
        needs = "Add Reactions and Read Message History"
        yield Verdict.WARNING, f"It needs {needs} to mark a typed guess that is not a word."
    assert bot.user
    channel = bot.get_partial_messageable(channel_id)
    for name, stages in sample_boards(bot.user.id):
        async for finding in _try(channel, f"the {name} board", *stages):
            yield finding


async def in_any_server(bot: discord.Client) -> bool:
    return bool([guild async for guild in bot.fetch_guilds(limit=1, with_counts=False)])


async def _check_permissions(bot: discord.Client, channel_id: int) -> bool:
    """Raises `HostError` if no game could run there. Gives whether the bot may also react."""
    try:
        channel = await bot.fetch_channel(channel_id)
    except discord.HTTPException as error:
        if error.code == _NO_ACCESS and not await in_any_server(bot):
            raise HostError(
                "The bot is not a member of that server, which is what adding the app without the "
                "`bot` scope does. No channel permission can help, so use the invite link."
            ) from None
        raise
    if not isinstance(channel, discord.abc.Messageable):
        raise HostError("That is a category or a forum, so give a text channel, thread or post.")
    if isinstance(channel, discord.abc.PrivateChannel):
        return True
    # With no gateway there is no cache, so the roles and a thread's parent must be fetched.
    assert bot.user
    guild = await bot.fetch_guild(channel.guild.id, with_counts=False)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    parent = await guild.fetch_channel(parent_id or channel.id)
    assert isinstance(parent, discord.abc.GuildChannel)
    # A text channel's own method would withdraw Attach Files along with Send Messages.
    granted = discord.abc.GuildChannel.permissions_for(
        parent, await guild.fetch_member(bot.user.id)
    )
    if missing := missing_permissions(granted, in_thread=bool(parent_id)):
        raise HostError(
            f"The bot lacks {' and '.join(missing)} there, so ask an admin to allow it."
        )
    return granted >= REACTING


async def _try(
    channel: discord.PartialMessageable, name: str, first: Screen, *later: Screen
) -> AsyncIterator[tuple[Verdict, str]]:
    try:
        message = await asyncio.wait_for(channel.send(**first.to_send()), PATIENCE_SECONDS)
    except DELIVERY_ERRORS as error:
        yield _failed(f"post {name}", error)
        return
    yield Verdict.OK, f"Posted {name}."
    try:
        for screen in later:
            await asyncio.wait_for(message.edit(**screen.to_edit()), PATIENCE_SECONDS)
        yield Verdict.OK, f"Edited {name}."
    except DELIVERY_ERRORS as error:
        yield _failed(f"edit {name}", error)
    try:
        await asyncio.wait_for(message.delete(), PATIENCE_SECONDS)
        yield Verdict.OK, f"Deleted {name}."
    except DELIVERY_ERRORS as error:
        yield _failed(f"delete {name}", error)


def _failed(step: str, error: Exception) -> tuple[Verdict, str]:
    advice = _ADVICE.get(error.code, "") if isinstance(error, discord.HTTPException) else ""
    cause = " ".join(str(error).split()) or "Discord did not answer"
    return Verdict.FAULT, f"Could not {step}: {cause.rstrip('.')}. {advice}".rstrip()
