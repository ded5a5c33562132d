"""Answering an interaction: in time, once, and with a reason when it fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, ParamSpec, Protocol, TypeAlias

import discord

from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, Code, explain
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.engine.refusals import Illegal
from wordbot.i18n import _
from wordbot.service.flood import REQUESTS
from wordbot.service.games import Repeated
from wordbot.service.services import Services
from wordbot.storage.games import Record
from wordbot.storage.places import Audience, Place

log = logging.getLogger(__name__)


class BoardDisplay(Protocol):
    async def show(
        self, game_id: int, reply: "Reply | None" = None, *, repost: bool = False
    ) -> None: ...

    def note_typing(self, game_id: int, player: int) -> None: ...


class Client(discord.AutoShardedClient):
    """What a handler can rely on the bot to have."""

    services: Services
    boards: BoardDisplay

    async def compose_board(self, record: Record, *, ping: int | None = None) -> Screen:
        raise NotImplementedError


Interaction: TypeAlias = discord.Interaction[Client]
Arguments = ParamSpec("Arguments")

DEFER_AFTER_SECONDS = 2.0
"""Of Discord's three. Deferring any sooner would fix whether the answer is private."""

_being_answered: set[int] = set()
"""Discord may deliver an interaction twice, and the copy must not get its answer in first."""


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.services = interaction.client.services
        self.player = interaction.user.id
        self.place = Place(interaction.channel_id, interaction.guild_id, _audience(interaction))
        self.source = interaction.message
        """The message whose control was used, if one was."""
        self._responding = asyncio.Lock()
        self._thinking = False

    @property
    def is_moderator(self) -> bool:
        return self.place.guild_id is not None and self.interaction.permissions.manage_messages

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done() and not self._thinking

    @property
    def opened_modal(self) -> bool:
        return self.interaction.response.type is discord.InteractionResponseType.modal

    async def defer(self, *, thinking: bool = False) -> None:
        """Buy time. A command always shows a private "thinking…"; a control does if asked."""
        thinking = thinking or not self.source
        async with self._responding:
            if not self.interaction.response.is_done():
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                self._thinking = thinking

    async def private(self, message: str | Screen) -> None:
        """Tell only the person who asked."""
        async with self._responding:
            if self._thinking:
                await self.interaction.edit_original_response(**_arguments(message, editing=True))
                self._thinking = False
            elif self.interaction.response.is_done():
                await self.interaction.followup.send(**_arguments(message), ephemeral=True)
            else:
                await self.interaction.response.send_message(**_arguments(message), ephemeral=True)

    async def public(self, screen: Screen) -> int | None:
        """Answer for all to see and give the message's id, or None if it is too late for that."""
        async with self._responding:
            if self.interaction.response.is_done():
                return None
            try:
                return (await self.interaction.response.send_message(**screen.to_send())).message_id
            except discord.HTTPException as error:
                if error.code != Code.ALREADY_ACKNOWLEDGED:
                    raise
            # discord.py sends again after a server error, though the first may have gone through.
            sent = await self.interaction.original_response()
            return None if sent.flags.ephemeral or sent == self.source else sent.id

    async def update(self, screen: Screen) -> None:
        """Replace the message whose control was used. For a command, answer privately."""
        if not self.source:
            return await self.private(screen)
        async with self._responding:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**screen.to_edit())
                self._thinking = False
            else:
                await self.interaction.response.edit_message(**screen.to_edit())

    async def ask(self, form: discord.ui.Modal) -> None:
        async with self._responding:
            if self.interaction.response.is_done():
                raise Illegal("I was too slow to open the form. Please try again.")
            await self.interaction.response.send_modal(form)

    async def finish(self) -> None:
        """Make sure that Discord does not leave the person waiting."""
        if not self.answered:
            await (self.private(_("Done.")) if self._thinking or not self.source else self.defer())


async def answer(
    interaction: Interaction,
    handler: Callable[Concatenate[Reply, Arguments], Awaitable[None]],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> None:
    """Every command, control and modal is handled through this."""
    if interaction.id in _being_answered:
        return
    reply = Reply(interaction)
    watchdog = asyncio.get_running_loop().call_later(
        DEFER_AFTER_SECONDS,
        lambda: reply.services.scheduler.start("deferring", lambda: _attempt(reply.defer())),
    )
    _being_answered.add(interaction.id)
    try:
        reply.services.flood.admit(reply.player, REQUESTS)
        await handler(reply, *args, **kwargs)
    except Repeated:
        log.debug("Interaction %d came twice", interaction.id)
    except Exception as error:
        await _attempt(reply.private(explain(error)))
    else:
        await _attempt(reply.finish())
    finally:
        watchdog.cancel()
        _being_answered.discard(interaction.id)


def _audience(interaction: Interaction) -> Audience:
    if interaction.guild_id:
        return Audience.CHANNEL
    # Discord's "private channel" is any DM but the one with the bot.
    return Audience.GROUP if interaction.context.private_channel else Audience.MEMBER


async def _attempt(sending: Awaitable[None]) -> None:
    try:
        await sending
    except DELIVERY_ERRORS as error:
        log.warning("Could not answer an interaction: %s", error)


def _arguments(message: str | Screen, *, editing: bool = False) -> dict[str, Any]:
    if isinstance(message, str):
        return {"content": message}
    return message.to_edit() if editing else message.to_send()
