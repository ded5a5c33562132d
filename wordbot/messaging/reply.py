"""The answer to one interaction, whether it is given at once, after a deferral or in parts."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from enum import Enum, auto
from functools import cached_property, partial
from typing import TypeAlias, TypeVar

import discord

from wordbot.database.receipts import Receipt
from wordbot.engine.refusals import Illegal
from wordbot.i18n import _, nearest_locale
from wordbot.messaging.automod import AutoMod
from wordbot.messaging.errors import Code
from wordbot.messaging.internals import GatewayClient, last_message_id
from wordbot.messaging.places import place_of
from wordbot.messaging.private_answers import PrivateAnswers
from wordbot.messaging.rate_limits import RateLimiter
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent, Token
from wordbot.messaging.timeouts import REQUEST_SECONDS, timed
from wordbot.messaging.uploads import Uploads
from wordbot.runtime.app import App
from wordbot.runtime.checked_clock import CheckedClock

T = TypeVar("T")

DEFER_AFTER_SECONDS = 1.2
"""Of Discord's three, which leaves the rest for a slow network."""
_TOKEN_LIFE = timedelta(minutes=14)
"""Of Discord's fifteen."""


class Client(GatewayClient):
    """What a handler can rely on the bot to have."""

    clock: CheckedClock
    app: App
    limiter: RateLimiter
    uploads: Uploads
    private_answers: PrivateAnswers

    @cached_property
    def _automod(self) -> AutoMod:
        return AutoMod()

    async def deliver(
        self, guild_id: int | None, screen: Screen, send: Callable[[Screen], Awaitable[T]]
    ) -> T:
        """Make the request `send`, timed, with as much of `screen` as Discord will take there."""
        return await self._automod.send(
            guild_id, screen, lambda allowed: self.uploads.send(guild_id, allowed, send)
        )


Interaction: TypeAlias = discord.Interaction[Client]


def may_organise(granted: discord.Permissions) -> bool:
    """Whether they have a say over a game that was scheduled."""
    return granted.manage_events or granted.manage_guild or granted.manage_messages


class _State(Enum):
    UNANSWERED = auto()
    THINKING_PRIVATELY = auto()
    THINKING_PUBLICLY = auto()
    ANSWERED = auto()


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.app = interaction.client.app
        self.player = interaction.user.id
        self.place = place_of(interaction)
        self.locale = nearest_locale(interaction.locale.value)
        """The member's, which is the current one while a handler runs."""
        self.source = interaction.message
        """The message whose control was used, if one was."""
        self.token = Token(interaction.token, self.app.clock.now() + _TOKEN_LIFE)
        self.last_message_id = self.bot.private_answers.newest_public(last_message_id(interaction))
        """The channel's newest public message when this was sent, if Discord said."""
        self.expects_public = False
        """Whether deferring should show "thinking…" to all, which fixes who sees the answer."""
        self.reaches_source = False
        """Whether it has been answered in a way that lets its token edit `source`."""
        self.opened_modal = False
        self.was_deferred = False
        self.receipt = Receipt(interaction.id)
        """What its handler has stored so far."""
        self._defer_at = time.monotonic() + DEFER_AFTER_SECONDS
        self._responding = asyncio.Lock()
        self._state = _State.UNANSWERED

    @property
    def seconds_to_defer(self) -> float:
        return self._defer_at - time.monotonic()

    @property
    def is_moderator(self) -> bool:
        return self.place.guild_id is not None and self.interaction.permissions.manage_messages

    @property
    def is_organiser(self) -> bool:
        return self.place.guild_id is not None and may_organise(self.interaction.permissions)

    @property
    def answered(self) -> bool:
        return self._state is _State.ANSWERED

    @property
    def can_ask(self) -> bool:
        return self._state is _State.UNANSWERED

    async def defer(self, *, thinking: bool = False) -> None:
        """Buy time. A command always shows "thinking…"; a control does if asked."""
        async with self._responding:
            if self.expects_public:
                await self._defer(_State.THINKING_PUBLICLY)
            else:
                thinking = thinking or not self.source
                await self._defer(_State.THINKING_PRIVATELY if thinking else _State.ANSWERED)

    async def private(self, message: str | Screen) -> None:
        """Tell only the person who asked."""
        await self.private_message(message)

    async def private_message(self, message: str | Screen) -> Sent:
        """`private`, giving the way to reach that message again."""
        async with self._responding:
            if self._state is _State.THINKING_PUBLICLY:
                await self._remove_thinking()
            is_public = self.source and not self.source.flags.ephemeral
            if self.source and self.place.is_guest and (is_public or self.place.is_private_slot):
                # A follow-up, so that the token is left free to edit the tapped message.
                await self._defer(_State.ANSWERED)
            message_id: int | None
            if self._state is _State.ANSWERED:
                send = self.interaction.followup.send
                message_id = (await self._send(send, message, ephemeral=True, wait=True)).id
                token = self.token.for_follow_up()
            else:
                message_id = await self._answer(message, _State.THINKING_PRIVATELY)
                token = self.token
            self._note_private(message_id)
            if message_id:
                self.bot.private_answers.note_standing(
                    self.place.channel_id, self.player, message_id
                )
            return Sent(message_id, token)

    def has_private_below(self, message_id: int | None) -> bool:
        return self.bot.private_answers.newest(self.place.channel_id, self.player) > (
            message_id or 0
        )

    async def public(self, screen: Screen) -> int | None:
        """Answer for all to see and give the message's id, or None if it is too late for that."""
        async with self._responding:
            if self._state in (_State.ANSWERED, _State.THINKING_PRIVATELY):
                return None
            if screen.ping:  # never abandoned for an edit, which would notify nobody
                self._defer_at = time.monotonic() + REQUEST_SECONDS
            return await self._answer(screen, _State.THINKING_PUBLICLY)

    async def update(self, screen: Screen) -> None:
        """Replace the message whose control was used. For a command, answer privately."""
        if not self.source:
            return await self.private(screen)
        async with self._responding:
            respond = self.interaction.response.edit_message
            if await self._respond(partial(self._edit, respond, screen), _State.ANSWERED):
                self.reaches_source = True
            else:
                await self.edit_answer(screen)
            self._state = _State.ANSWERED

    async def edit_answer(self, message: str | Screen) -> discord.InteractionMessage:
        """Replace the first answer, or the message that it updated."""
        return await self._edit(self.interaction.edit_original_response, message)

    async def ask(self, form: discord.ui.Modal) -> None:
        async with self._responding:
            if not self.can_ask:
                raise Illegal("I was too slow to open the form. Please try again.")
            async with timed():
                await self.interaction.response.send_modal(form)
            form.clear_items()  # as `Screen.sending` does
            self._state, self.opened_modal = _State.ANSWERED, True

    async def dismiss(self) -> None:
        """Acknowledge it if nothing has, and leave nothing more on screen."""
        async with self._responding:
            if self.source:
                await self._defer(_State.ANSWERED)
            elif self._state is _State.UNANSWERED:  # Discord insists that a command gets a message
                self._note_private(await self._answer(_("Done."), _State.THINKING_PRIVATELY))
                await self._delete_original()
            if self._state is not _State.ANSWERED:
                await self._delete_original()

    async def clear_way(self) -> None:
        """`dismiss`, such that a follow-up is then a new message and not an edit of "thinking…"."""
        async with self._responding:
            if self._state in (_State.THINKING_PRIVATELY, _State.THINKING_PUBLICLY):
                await self._remove_thinking()
        await self.dismiss()

    async def _remove_thinking(self) -> None:
        """Answered first, since Discord may refuse follow-ups once "thinking…" is deleted."""
        try:
            await self._answer("…", self._state)
        finally:
            await self._delete_original()

    def _note_private(self, message_id: int | None) -> None:
        if message_id:
            self.bot.private_answers.note(message_id, self.last_message_id)

    async def _answer(self, message: str | Screen, thinking: _State) -> int | None:
        """Make `message` the answer, which is public if `thinking` is. Gives its id."""
        private = thinking is _State.THINKING_PRIVATELY or self.place.is_private_slot
        respond = partial(self._send, self.interaction.response.send_message, ephemeral=private)
        if sent := await self._respond(lambda: respond(message), thinking):
            self._state = _State.ANSWERED
            return sent.message_id
        edited = await self.edit_answer(message)
        self._state = _State.ANSWERED
        return edited.id if edited.flags.ephemeral == private else None

    async def _respond(self, respond: Callable[[], Awaitable[T]], deferred: _State) -> T | None:
        """Acknowledge with `respond` and give its result, or else by deferring and give None.

        An upload can take longer than Discord waits, so a slow one is abandoned for a deferral.
        """
        if self._state is _State.UNANSWERED:
            with suppress(TimeoutError), _unless_acknowledged():
                async with asyncio.timeout(self.seconds_to_defer):
                    return await respond()
            await self._defer(deferred)
        return None

    async def _defer(self, state: _State) -> None:
        if self._state is _State.UNANSWERED:
            thinking = state is not _State.ANSWERED
            private = state is _State.THINKING_PRIVATELY or self.place.is_private_slot
            with _unless_acknowledged():
                async with timed():
                    response = self.interaction.response
                    sent = await response.defer(thinking=thinking, ephemeral=private)
                self._note_private(sent.message_id if sent and thinking else None)
            self._state, self.reaches_source, self.was_deferred = state, not thinking, True

    async def _delete_original(self) -> None:
        self._state = _State.ANSWERED
        async with timed():
            await self.interaction.delete_original_response()

    async def _send(
        self, send: Callable[..., Awaitable[T]], message: str | Screen, **more: bool
    ) -> T:
        return await self._deliver(message, lambda screen: send(**screen.to_send(), **more))

    async def _edit(self, edit: Callable[..., Awaitable[T]], message: str | Screen) -> T:
        return await self._deliver(message, lambda screen: edit(**screen.to_edit()))

    async def _deliver(self, message: str | Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
        screen = Screen([message], plain=True) if isinstance(message, str) else message
        return await self.bot.deliver(self.place.guild_id, screen, send)


@contextmanager
def _unless_acknowledged() -> Iterator[None]:
    """A response that was abandoned, or that met a server error, may have gone through."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code != Code.ALREADY_ACKNOWLEDGED:
            raise
