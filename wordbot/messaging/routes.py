"""The two ways to reach a message: an interaction's token, or else its channel.

A token is tried first, because its requests count toward none of the bot's limits and need no
access to the channel. Where the bot is a guest there is no other way, and so at times none.
"""

import hashlib
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import discord

from wordbot.messaging.errors import DELIVERY_ERRORS, Code, NoRoute, is_gone
from wordbot.messaging.internals import ORIGINAL, fetch_last_message_id, token_webhook
from wordbot.messaging.places import cached_channel
from wordbot.messaging.reply import Client
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Token
from wordbot.messaging.timeouts import timed
from wordbot.runtime.places import Place

T = TypeVar("T")


class Routes:
    def __init__(self, bot: Client, place: Place, *, token_only: bool = False) -> None:
        assert place.channel_id is not None
        self._bot = bot
        self._place = place
        self._channel_id = place.channel_id
        self._token_only = token_only or place.is_guest

    @property
    def _channel(self) -> discord.PartialMessageable:
        if self._token_only:
            raise NoRoute
        return self._bot.get_partial_messageable(self._channel_id)

    async def post(self, screen: Screen, key: str) -> int:
        """Discord drops a second post with the same `key` for a few minutes, so a retry is safe."""
        nonce = hashlib.blake2b(f"{self._channel_id}:{key}".encode(), digest_size=12).hexdigest()
        sent = await self._send(screen, lambda s: self._channel.send(**s.to_send(), nonce=nonce))
        return int(sent.id)

    async def follow_up(self, screen: Screen, token: Token | None) -> int | None:
        """Post through the token. None if it will not serve.

        A follow-up has no nonce, so one that raises `TimeoutError` cannot safely be sent again.
        """
        if webhook := self._webhook(token):
            send = partial(webhook.send, wait=True, ephemeral=self._place.is_private_slot)
            try:
                return int((await self._send(screen, lambda s: send(**s.to_send()))).id)
            except discord.HTTPException:
                if self._token_only:
                    raise
        return None

    async def edit(self, message_id: int, token: Token | None, screen: Screen) -> None:
        """`token` is of the interaction that last posted or updated the message."""
        if webhook := self._webhook(token):
            target = message_id if token and token.is_for_follow_up else ORIGINAL
            with self._or_else_the_channel():
                await self._send(screen, lambda s: webhook.edit_message(target, **s.to_edit()))
                return
        message = self._channel.get_partial_message(message_id)
        await self._send(screen, lambda s: message.edit(**s.to_edit()))

    async def delete(self, message_id: int, token: Token | None, *, original: bool) -> None:
        """A message that a token updated, and did not post, is known to it only as `original`."""
        if webhook := self._webhook(token):
            original = original and not (token and token.is_for_follow_up)
            with self._or_else_the_channel():
                async with timed():
                    await webhook.delete_message(ORIGINAL if original else message_id)
                return
        async with timed():
            await self._channel.get_partial_message(message_id).delete()

    async def newest_message(self) -> int | None:
        """The channel's newest public message. Outside a server, this costs a request."""
        if self._place.guild_id:
            return self.newest_seen
        async with timed():
            newest = await fetch_last_message_id(self._bot, self._channel_id)
        return self._bot.private_answers.newest_public(newest)

    @property
    def newest_seen(self) -> int | None:
        """The newest public message that the gateway has told of. None outside a server."""
        channel = cached_channel(self._bot, self._place)
        return self._bot.private_answers.newest_public(getattr(channel, "last_message_id", None))

    def is_live(self, token: Token | None) -> bool:
        return token is not None and token.expires_at > self._bot.app.clock.now()

    async def _send(self, screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
        return await self._bot.deliver(self._place.guild_id, screen, send)

    def _webhook(self, token: Token | None) -> discord.Webhook | None:
        return token_webhook(self._bot, token.secret) if token and self.is_live(token) else None

    @contextmanager
    def _or_else_the_channel(self) -> Iterator[None]:
        """Lets a token's failure pass, if the channel is worth trying."""
        try:
            yield
        except DELIVERY_ERRORS as error:
            is_deleted = is_gone(error) or getattr(error, "code", None) == Code.MESSAGE_GONE
            if is_deleted or self._token_only:
                raise
