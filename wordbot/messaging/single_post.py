"""A post that must go out exactly once, whatever restarts or fails. Each try is stored first."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from functools import partial
from typing import TypeVar

import discord
from discord import ui

from wordbot.database.errors import StorageError
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient, reason
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import timed
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

log = logging.getLogger(__name__)

T = TypeVar("T")

_NONCE_LASTS = timedelta(minutes=2)
"""Discord drops a repeated post for "a few minutes"."""
_CLOCK_SLACK = timedelta(minutes=1)
_HISTORY = 100
"""How many messages are searched for a post that may have gone through."""


class PostState(StrEnum):
    SENT = auto()
    """As far as is known: it is written first, and stands unless the request fails."""
    IN_DOUBT = auto()
    """The request failed in a way that may hide a success."""
    REFUSED = auto()


@dataclass(frozen=True)
class Post:
    """The latest try at posting."""

    state: PostState
    channel_id: int
    started_at: datetime
    """Of the first try that may have gone through."""


class SinglePost(ABC):
    """`marker` begins the `custom_id` of a button that only this post has."""

    what: str
    """For the log."""

    def __init__(self, app: App, guild_id: int, marker: str) -> None:
        self.app, self.guild_id, self._marker = app, guild_id, marker

    @abstractmethod
    async def last_try(self) -> Post | None: ...

    @abstractmethod
    async def note(self, post: Post) -> None: ...

    @abstractmethod
    async def screen(self) -> Screen: ...

    async def post(self, channels: Iterable[int], key: str) -> int | None:
        """In the first channel that will have it. Gives the message's id, if that is known."""
        is_out, message_id = await self._earlier()
        if is_out:
            return message_id
        for channel_id in channels:
            routes = Routes(self.app[Client], Place(channel_id, self.guild_id))
            try:
                return await self.send(channel_id, partial(routes.post, key=key))
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
                log.warning("Discord refused a server's %s: %s", self.what, reason(error))
        return None

    async def send(self, channel_id: int, send: Callable[[Screen], Awaitable[T]]) -> T:
        """Nothing goes out unless the database has noted it."""
        earlier = await self.last_try()
        doubt = earlier if earlier and earlier.state is not PostState.REFUSED else None
        post = Post(PostState.SENT, channel_id, doubt.started_at if doubt else self.app.clock.now())
        await self.note(post)
        try:
            return await send(await self.screen())
        except (*DELIVERY_ERRORS, StorageError) as error:
            state = PostState.IN_DOUBT if doubt or _may_have_arrived(error) else PostState.REFUSED
            await self.note(replace(post, state=state))
            raise

    async def _earlier(self) -> tuple[bool, int | None]:
        """Whether an earlier try, perhaps before a restart, has posted it, and its id if found."""
        bot, post = self.app[Client], await self.last_try()
        if post is None or post.state is PostState.REFUSED:
            return False, None
        has_nonce = self.app.clock.now() - post.started_at < _NONCE_LASTS
        if has_nonce and post.state is PostState.IN_DOUBT:
            return False, None
        channel = bot.get_channel(post.channel_id)
        # Without that permission Discord does not refuse, but gives an empty history.
        if (
            isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread)
            and channel.permissions_for(channel.guild.me).read_message_history
        ):
            with suppress(discord.Forbidden, discord.NotFound):
                history = channel.history(limit=_HISTORY, after=post.started_at - _CLOCK_SLACK)
                async with timed():
                    since = [message async for message in history]
                for message in since:
                    if message.author == bot.user and self._has_marker(message):
                        return True, message.id
                if len(since) < _HISTORY:
                    return False, None
        return post.state is PostState.SENT and not has_nonce, None

    def _has_marker(self, message: discord.Message) -> bool:
        return any(
            isinstance(item, ui.Button) and (item.custom_id or "").startswith(self._marker)
            for item in ui.LayoutView.from_message(message).walk_children()
        )


def _may_have_arrived(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= 500
    return not isinstance(error, discord.RateLimited | StorageError)
