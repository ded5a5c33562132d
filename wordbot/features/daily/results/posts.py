"""Posts yesterday's daily results in each server's daily channel, or else where the card is."""

from contextlib import suppress
from datetime import date, datetime
from functools import partial

from discord import ButtonStyle

from wordbot.database.errors import StorageError
from wordbot.engine.calendar import DAY, end_of_week
from wordbot.features.daily.cards.screens import only_language
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.jobs import time_to_prepare
from wordbot.features.daily.presenter import remind_button
from wordbot.features.daily.results.owed import OwedResults
from wordbot.features.daily.results.results import DailyResults
from wordbot.features.daily.text import day_results
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.backlog import as_backlog
from wordbot.messaging.controls import button, custom_id
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.single_post import Post, PostState, SinglePost
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, require_steady_clock
from wordbot.runtime.locks import Locks
from wordbot.runtime.places import Audience, is_guest

_GUESTS_WAIT = 7 * DAY
"""For a player whose interaction can carry the results. After that they are dropped."""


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
                    await self._results.prepare(guild_id, day)
                    await _ResultsPost(self._app, guild_id, day).send(place.channel_id, send)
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
            if await self._results.is_due(guild_id, day):
                await self._results.prepare(guild_id, day)  # so little lies between note and post
                await _ResultsPost(self._app, guild_id, day).post(channels, str(day))
            self._sent.add((guild_id, day))
        await self._owed.mark_posted(guild_id, day)
        self._sent.discard((guild_id, day))
        return None


class _ResultsPost(SinglePost):
    what = "daily results"

    def __init__(self, app: App, guild_id: int, day: date) -> None:
        super().__init__(app, guild_id, custom_id("daily-after", day))
        self._day = day
        self._owed, self._results = app[OwedResults], app[DailyResults]

    async def last_try(self) -> Post | None:
        return await self._owed.post(self.guild_id, self._day)

    async def note(self, post: Post) -> None:
        """No finish counts after this."""
        await self._owed.note_post(self.guild_id, self._day, post)

    async def screen(self) -> Screen:
        guild_id, day = self.guild_id, self._day
        results = await self._results.of(guild_id, day)
        is_yesterday = await self._results.is_yesterday(guild_id, day)
        played_in = [each.language.code for each in results]
        with using_locale(await self.app[Locales].of_server(guild_id, played_in)):
            write = partial(day_results, day, sections=len(results), is_yesterday=is_yesterday)
            texts = [write(each.word, each.plays, each.honours, each.language) for each in results]
            language = only_language([play for each in results for play in each.plays])
            label, style = _("Play today's"), ButtonStyle.primary
            play = button(label, "daily-after", day, *language, style=style)
            return Screen(["\n\n".join(texts), [play, remind_button(guild_id)]])
