"""Posts yesterday's daily results in each server's daily channel, or else where the card is."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

import discord
from discord import ButtonStyle, ui

from wordbot.database.errors import StorageError
from wordbot.engine.calendar import DAY, end_of_week
from wordbot.features.daily.cards.screens import only_language
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.jobs import time_to_prepare
from wordbot.features.daily.presenter import remind_button
from wordbot.features.daily.results.owed import OwedResults, Post, PostState
from wordbot.features.daily.results.results import DailyResults
from wordbot.features.daily.text import day_results
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.backlog import as_backlog
from wordbot.messaging.controls import button, custom_id
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient, reason
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import timed
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, require_steady_clock
from wordbot.runtime.locks import Locks
from wordbot.runtime.places import Audience, Place, is_guest

log = logging.getLogger(__name__)

_GUESTS_WAIT = 7 * DAY
"""For a player whose interaction can carry the results. After that they are dropped."""
_NONCE_LASTS = timedelta(minutes=2)
"""Discord drops a repeated post for "a few minutes"."""
_CLOCK_SLACK = timedelta(minutes=1)
_HISTORY = 100
"""How many messages are searched for a post that may have gone through."""


class DailyPosts:
    def __init__(self, app: App) -> None:
        self._bot = app[Client]
        self._app = app
        self._owed = app[OwedResults]
        self._results = app[DailyResults]
        self._sent: set[tuple[int, date]] = set()
        """Sent, but not yet marked in storage."""
        self._guest_locks = Locks()

    async def run(self, due: Due) -> datetime | None:
        """Prepare a day's results in its last hour, and post them once it is over."""
        guild_id, day, daily = due.guild_id, date.fromisoformat(due.key), self._app[Daily]
        today = await daily.today(guild_id)
        if day >= today:
            midnight = await daily.end_of(guild_id, day)
            if (later := time_to_prepare(guild_id, midnight)) > self._app.clock.now():
                return later
            await self._results.prepare(guild_id, day)
            return midnight
        if is_guest(guild_id) and day + _GUESTS_WAIT >= today:
            return await daily.end_of(guild_id, day + _GUESTS_WAIT)
        if day + DAY < today:  # a date that is days ahead must not end a day that is being played
            require_steady_clock(self._app)
        with as_backlog(f"the daily results of {day} in server {guild_id}"):
            return await self._post(guild_id, day)

    async def post_through(self, reply: Reply, guild_id: int) -> None:
        """Where the bot is a guest, results wait for someone to open a later daily."""
        place = reply.place
        only_in = None if place.audience is Audience.GROUP else place.channel_id

        async def send(screen: Screen) -> None:
            if not await reply.public(screen):
                await reply.clear_way()
                await Routes(self._bot, place).follow_up(screen, reply.token)

        assert place.channel_id is not None
        with suppress(StorageError):  # they stay owed, and this player must still get their board
            async with self._guest_locks[guild_id]:
                if (day := await self._results.next_due(guild_id, only_in)) is None:
                    return
                earlier = await self._owed.post(guild_id, day)
                if not (earlier and earlier.state is PostState.SENT):
                    await self._send(guild_id, day, place.channel_id, send)
                await self._owed.mark_posted(guild_id, day)
                if day < (sunday := end_of_week(day)) and await self._results.ends_week(
                    guild_id, day
                ):
                    await self._owed.mark_posted(guild_id, sunday)

    async def _post(self, guild_id: int, day: date) -> datetime | None:
        """Gives a time if they must wait for someone in mid-game, whose finish cuts that short."""
        channels = await self._results.channels(guild_id, day)
        if channels and not is_guest(guild_id) and (guild_id, day) not in self._sent:
            if until := await self._results.waits_until(guild_id, day):
                return until
            if await self._results.is_due(guild_id, day) and not await self._is_out(guild_id, day):
                await self._send_to_first(guild_id, day, channels)
            self._sent.add((guild_id, day))
        await self._owed.mark_posted(guild_id, day)
        self._sent.discard((guild_id, day))
        return None

    async def _is_out(self, guild_id: int, day: date) -> bool:
        """Whether an earlier try, perhaps before a restart, has posted them."""
        post = await self._owed.post(guild_id, day)
        if post is None or post.state is PostState.REFUSED:
            return False
        has_nonce = self._app.clock.now() - post.started_at < _NONCE_LASTS
        if has_nonce and post.state is PostState.IN_DOUBT:
            return False
        channel = self._bot.get_channel(post.channel_id)
        # Without that permission Discord does not refuse, but gives an empty history.
        if (
            isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread)
            and channel.permissions_for(channel.guild.me).read_message_history
        ):
            with suppress(discord.Forbidden, discord.NotFound):
                history = channel.history(limit=_HISTORY, after=post.started_at - _CLOCK_SLACK)
                async with timed():
                    since = [message async for message in history]
                if any(m.author == self._bot.user and _is_results_of(m, day) for m in since):
                    return True
                if len(since) < _HISTORY:
                    return False
        return post.state is PostState.SENT and not has_nonce

    async def _send_to_first(self, guild_id: int, day: date, channels: list[int]) -> None:
        """To the first channel that will have it."""
        for channel_id in channels:
            post = partial(Routes(self._bot, Place(channel_id, guild_id)).post, key=str(day))
            try:
                return await self._send(guild_id, day, channel_id, post)
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
                log.warning("Discord refused a server's daily results: %s", reason(error))

    async def _send(
        self, guild_id: int, day: date, channel_id: int, send: Callable[[Screen], Awaitable[object]]
    ) -> None:
        """Nothing goes out unless the database has noted it, and no finish counts after that."""
        await self._results.prepare(guild_id, day)  # so that little lies between note and post
        earlier = await self._owed.post(guild_id, day)
        doubt = earlier if earlier and earlier.state is not PostState.REFUSED else None
        started_at = doubt.started_at if doubt else self._app.clock.now()
        post = Post(PostState.SENT, channel_id, started_at)
        await self._owed.note_post(guild_id, day, post)
        try:
            await send(await self._screen(guild_id, day))
        except (*DELIVERY_ERRORS, StorageError) as error:
            state = PostState.IN_DOUBT if doubt or _may_have_arrived(error) else PostState.REFUSED
            await self._owed.note_post(guild_id, day, replace(post, state=state))
            raise

    async def _screen(self, guild_id: int, day: date) -> Screen:
        results = await self._results.of(guild_id, day)
        is_yesterday = await self._results.is_yesterday(guild_id, day)
        played_in = [each.language.code for each in results]
        with using_locale(await self._app[Locales].of_server(guild_id, played_in)):
            write = partial(day_results, day, sections=len(results), is_yesterday=is_yesterday)
            texts = [write(each.word, each.plays, each.honours, each.language) for each in results]
            language = only_language([play for each in results for play in each.plays])
            label, style = _("Play today's"), ButtonStyle.primary
            play = button(label, "daily-after", day, *language, style=style)
            return Screen(["\n\n".join(texts), [play, remind_button(guild_id)]])


def _is_results_of(message: discord.Message, day: date) -> bool:
    """Told by its Play button, which names the day."""
    return any(
        isinstance(item, ui.Button)
        and (item.custom_id or "").startswith(custom_id("daily-after", day))
        for item in ui.LayoutView.from_message(message).walk_children()
    )


def _may_have_arrived(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= 500
    return not isinstance(error, discord.RateLimited | StorageError)
