"""Answering an interaction: in time, once, and with a reason when it fails."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any, Concatenate, ParamSpec, Protocol, TypeAlias, TypeVar

import discord
from discord import InteractionResponseType as Response

from wordbot.database.receipts import Receipt, open_receipt
from wordbot.engine.refusals import Illegal
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, nearest_locale, using_locale
from wordbot.messaging.automod import AutoMod
from wordbot.messaging.errors import DELIVERY_ERRORS, Code, not_saved, reason
from wordbot.messaging.failures import report
from wordbot.messaging.flood import REQUESTS, FloodGate
from wordbot.messaging.places import place_of
from wordbot.messaging.private_answers import PrivateAnswers
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import REQUEST_SECONDS, timed
from wordbot.messaging.tokens import Tokens
from wordbot.messaging.uploads import Uploads
from wordbot.messaging.webhook import Json, Webhook
from wordbot.play.boards import BoardStore, Shown, Token
from wordbot.play.deadlines import Deadlines
from wordbot.play.games import Repeated
from wordbot.play.record import Record
from wordbot.runtime.app import App
from wordbot.runtime.availability import Availability
from wordbot.runtime.checked_clock import CheckedClock

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

DEFER_AFTER_SECONDS = 1.2
"""Of Discord's three, which leaves the rest for a slow network."""
_TOKEN_LIFE = timedelta(minutes=14)
"""Of Discord's fifteen."""
_OVERDUE = timedelta(seconds=4)
"""Clearly more than Discord's three."""
_EPHEMERAL = discord.MessageFlags.ephemeral.flag

_being_answered: set[int] = set()
"""Discord may deliver an interaction twice, and the copy must not get its answer in first."""


class BoardDisplay(Protocol):
    async def show(
        self, game_id: int, reply: "Reply | None" = None, *, repost: bool = False
    ) -> None: ...

    async def show_later(self, game_id: int) -> None: ...

    async def show_own(self, record: Record, reply: "Reply", remark: str = "") -> None: ...

    def note_typing(self, game_id: int, player: int) -> None: ...


class Client(discord.AutoShardedClient):
    """What a handler can rely on the bot to have."""

    clock: CheckedClock
    app: App
    boards: BoardDisplay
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

    async def compose_board(self, record: Record) -> Screen:
        raise NotImplementedError

    async def compose_own_board(self, record: Record, player: int, remark: str) -> Screen:
        raise NotImplementedError


Interaction: TypeAlias = discord.Interaction[Client]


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
        self.last_message_id = self.bot.private_answers.public_foot(interaction.data or {})
        """The channel's newest public message when this was sent, if Discord said."""
        self.expects_public = False
        """Whether deferring should show "thinking…" to all, which fixes who sees the answer."""
        self.reaches_source = False
        """Whether it has been answered in a way that lets its token edit `source`."""
        self.opened_modal = False
        self.was_deferred = False
        self.receipt = Receipt(interaction.id)
        """What its handler has stored so far."""
        self.webhook = Webhook(self.bot, interaction.token)
        self._defer_at = time.monotonic() + DEFER_AFTER_SECONDS
        self._responding = asyncio.Lock()
        self._state = _State.UNANSWERED

    @property
    def is_moderator(self) -> bool:
        return self.place.guild_id is not None and self.interaction.permissions.manage_messages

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

    async def private_message(self, message: str | Screen) -> Shown:
        """`private`, giving the way to reach that message again."""
        async with self._responding:
            if self._state is _State.THINKING_PUBLICLY:
                await self._remove_thinking()
            is_public = self.source and not self.source.flags.ephemeral
            if self.source and self.place.is_guest and (is_public or self.place.is_private_slot):
                # A follow-up, so that the token is left free to edit the tapped message.
                await self._defer(_State.ANSWERED)
            if self._state is _State.ANSWERED:
                message_id = await self._send(self.webhook.follow_up, message, ephemeral=True)
                token = self.token.for_follow_up()
            else:
                message_id = await self._answer(message, _State.THINKING_PRIVATELY)
                token = self.token
            self._note_private(message_id)
            if message_id:
                self.bot.private_answers.note_standing(
                    self.place.channel_id, self.player, message_id
                )
            return Shown(message_id, token=token)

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
            respond = self._responder(Response.message_update)
            if await self._respond(partial(self._edit, respond, screen), _State.ANSWERED):
                self.reaches_source = True
            else:
                await self._edit(self.webhook.edit, screen)
            self._state = _State.ANSWERED

    async def ask(self, form: Json) -> None:
        async with self._responding:
            if not self.can_ask:
                raise Illegal("I was too slow to open the form. Please try again.")
            async with timed():
                await self.webhook.respond(self.interaction.id, Response.modal, form)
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
        respond = self._responder(Response.channel_message)
        if sent := await self._respond(
            partial(self._send, respond, message, ephemeral=private), thinking
        ):
            self._state = _State.ANSWERED
            return _response_id(sent)
        edited = await self._edit(self.webhook.edit, message)
        self._state = _State.ANSWERED
        return int(edited["id"]) if bool(edited.get("flags", 0) & _EPHEMERAL) == private else None

    def _responder(self, how: Response) -> Callable[..., Awaitable[Json]]:
        return partial(self.webhook.respond_with_message, self.interaction.id, how)

    async def _respond(self, respond: Callable[[], Awaitable[Any]], deferred: _State) -> Any:
        """Acknowledge with `respond` and give its result, or else by deferring and give None.

        An upload can take longer than Discord waits, so a slow one is abandoned for a deferral.
        """
        if self._state is _State.UNANSWERED:
            with suppress(TimeoutError), _unless_acknowledged():
                async with asyncio.timeout(self._defer_at - time.monotonic()):
                    return await respond()
            await self._defer(deferred)
        return None

    async def _defer(self, state: _State) -> None:
        if self._state is _State.UNANSWERED:
            private, thinking = state is not _State.THINKING_PUBLICLY, state is not _State.ANSWERED
            how, data = Response.deferred_message_update, None
            if thinking:
                how = Response.deferred_channel_message
                data = {"flags": _EPHEMERAL} if private or self.place.is_private_slot else None
            with _unless_acknowledged():
                async with timed():
                    sent = await self.webhook.respond(self.interaction.id, how, data)
                self._note_private(_response_id(sent) if thinking else None)
            self._state, self.reaches_source, self.was_deferred = state, not thinking, True

    async def _delete_original(self) -> None:
        self._state = _State.ANSWERED
        async with timed():
            await self.webhook.delete()

    async def _send(
        self, send: Callable[..., Awaitable[Any]], message: str | Screen, **more: bool
    ) -> Any:
        return await self._request(partial(send, **more), message, Screen.to_send)

    async def _edit(self, edit: Callable[..., Awaitable[Any]], message: str | Screen) -> Any:
        return await self._request(edit, message, Screen.to_edit)

    async def _request(
        self,
        request: Callable[..., Awaitable[Any]],
        message: str | Screen,
        arguments: Callable[[Screen], dict[str, Any]],
    ) -> Any:
        screen = Screen([message], plain=True) if isinstance(message, str) else message
        return await self.bot.deliver(
            self.place.guild_id, screen, lambda s: request(**arguments(s))
        )


def _response_id(interaction: Json) -> int | None:
    message_id = interaction.get("response_message_id")
    return int(message_id) if message_id else None


@contextmanager
def _unless_acknowledged() -> Iterator[None]:
    """A response that was abandoned, or that met a server error, may have gone through."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code != Code.ALREADY_ACKNOWLEDGED:
            raise


async def answer(
    interaction: Interaction,
    handler: Callable[Concatenate[Reply, Arguments], Awaitable[None]],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> None:
    """Every command, control and modal is handled through this."""
    if interaction.id in _being_answered:
        return
    _being_answered.add(interaction.id)
    try:
        interaction.client.clock.note_discord_time(interaction.created_at)
        reply = Reply(interaction)
        if await _has_lapsed(reply):
            return
        if reply.app[Availability].may_act:
            await _handle(reply, partial(handler, reply, *args, **kwargs))
        else:
            await _attempt(_turn_away(reply))
    finally:
        _being_answered.discard(interaction.id)


async def _has_lapsed(reply: Reply) -> bool:
    """A resumed session replays interactions whose members have been told that they failed."""
    if reply.bot.clock.now() - reply.interaction.created_at < _OVERDUE:
        return False
    try:
        await reply.defer()  # Discord has the last word, so that no clock of ours can drop a move
    except DELIVERY_ERRORS as error:
        log.info("An interaction came too late to be answered: %s", reason(error))
        return True
    return False


async def _handle(reply: Reply, handler: Callable[[], Awaitable[None]]) -> None:
    watchdog = asyncio.get_running_loop().call_later(
        DEFER_AFTER_SECONDS,
        lambda: reply.app.scheduler.start("deferring", lambda: _attempt(reply.defer())),
    )
    receipt = reply.receipt = open_receipt(reply.interaction.id)
    tapped = None
    try:
        with using_locale(await reply.app[Locales].resolve(reply.player, reply.locale)):
            try:
                reply.app[FloodGate].admit(reply.player, REQUESTS)
                reply.app[Tokens].expect(reply.token.expires_at)
                tapped = await _guest_board_tapped(reply)
                await handler()
            except Repeated:
                log.debug("Interaction %d came twice", reply.interaction.id)
            except Exception as error:
                await report(reply.app, receipt, error, lambda t: _attempt(reply.private(t)))
            else:
                await _attempt(reply.dismiss())
    finally:
        watchdog.cancel()
    if tapped and reply.reaches_source:
        with using_locale(reply.locale):
            await reply.bot.boards.show(tapped, reply)


async def _turn_away(reply: Reply) -> None:
    """The database may be down, or this process alone cut off and another now playing the move."""
    availability = reply.app[Availability]
    if await availability.wait_for_successor():
        return
    with using_locale(await reply.app[Locales].resolve(reply.player, reply.locale)):
        try:
            async with timed():
                await reply.webhook.respond_with_message(
                    reply.interaction.id,
                    Response.channel_message,
                    content=not_saved(),
                    ephemeral=True,
                )
        except discord.HTTPException as error:
            if error.code != Code.ALREADY_ACKNOWLEDGED:
                raise
            availability.give_way()


async def _guest_board_tapped(reply: Reply) -> int | None:
    """Its game, caught up. Any tap on such a board, even a refused one, brings it back in reach."""
    if not (reply.place.is_guest and reply.source):
        return None
    game_id = await reply.app[BoardStore].game_shown_on(reply.place, reply.source.id)
    if game_id:
        await reply.app[Deadlines].catch_up(game_id, reply.player)
    return game_id


async def _attempt(sending: Awaitable[object]) -> None:
    try:
        await sending
    except DELIVERY_ERRORS as error:
        log.warning("Could not answer an interaction: %s", reason(error))
