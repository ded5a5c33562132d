"""Handling an interaction: in time, once, and with a reason when it fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import timedelta
from functools import partial
from typing import Concatenate, ParamSpec

import discord

from wordbot.database.receipts import open_receipt
from wordbot.i18n import using_locale
from wordbot.messaging.arrivals import Arrivals
from wordbot.messaging.errors import DELIVERY_ERRORS, Code, not_saved, reason
from wordbot.messaging.failures import report
from wordbot.messaging.flood import REQUESTS, FloodGate
from wordbot.messaging.hooks import InteractionHooks
from wordbot.messaging.internals import release
from wordbot.messaging.reply import Interaction, Reply
from wordbot.messaging.timeouts import timed
from wordbot.messaging.tokens import DROP_TOKENS
from wordbot.runtime.availability import Availability
from wordbot.runtime.job_runner import Jobs

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")

_OVERDUE = timedelta(seconds=4)
"""Clearly more than Discord's three."""


async def answer(
    interaction: Interaction,
    handler: Callable[Concatenate[Reply, Arguments], Awaitable[None]],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> None:
    """Every command, control and modal is handled through this."""
    try:
        if interaction.client.app[Arrivals].is_repeat(interaction.id):
            return
        interaction.client.clock.note_discord_time(interaction.created_at)
        reply = Reply(interaction)
        if await _has_lapsed(reply):
            return
        if reply.app[Availability].may_act:
            await _handle(reply, partial(handler, reply, *args, **kwargs))
        else:
            await _attempt(_turn_away(reply))
    finally:
        release(interaction)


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
    app = reply.app
    watchdog = asyncio.get_running_loop().call_later(
        reply.seconds_to_defer,
        lambda: app.scheduler.start("deferring", lambda: _attempt(reply.defer())),
    )
    receipt = reply.receipt = open_receipt(reply.interaction.id)
    async with AsyncExitStack() as hooks:
        try:
            hooks.enter_context(using_locale(await _prepare(reply)))
            try:
                app[FloodGate].admit(reply.player, REQUESTS)
                app[Jobs].expect(DROP_TOKENS, reply.token.expires_at)
                for around in app[InteractionHooks].around:
                    await hooks.enter_async_context(around(reply))
                await handler()
            except Exception as error:
                await report(app, receipt, error, lambda text: _attempt(reply.private(text)))
            else:
                await _attempt(reply.dismiss())
        finally:
            watchdog.cancel()


async def _prepare(reply: Reply) -> str:
    """Gives the locale to answer in."""
    for hook in reply.app[InteractionHooks].on_arrival:
        await hook(reply)
    return reply.locale


async def _turn_away(reply: Reply) -> None:
    """The database may be down, or this process alone cut off and another now playing the move."""
    availability = reply.app[Availability]
    if await availability.wait_for_successor():
        return
    with using_locale(await _prepare(reply)):
        try:
            async with timed():
                await reply.interaction.response.send_message(not_saved(), ephemeral=True)
        except discord.HTTPException as error:
            if error.code != Code.ALREADY_ACKNOWLEDGED:
                raise
            availability.give_way()


async def _attempt(sending: Awaitable[object]) -> None:
    try:
        await sending
    except DELIVERY_ERRORS as error:
        log.warning("Could not answer an interaction: %s", reason(error))
