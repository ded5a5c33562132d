"""Posts yesterday's daily results in each server's daily channel, or else where the card is."""

import logging
from datetime import date, datetime, timedelta
from functools import partial

from wordbot.discord_ui.delivery.outbox import Outbox
from wordbot.discord_ui.delivery.routes import Routes
from wordbot.discord_ui.features.daily_screens import results_screen
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, is_transient, reason
from wordbot.discord_ui.interaction.reply import Client, Reply
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.engine.calendar import DAY, end_of_week
from wordbot.i18n import using_locale
from wordbot.service.daily_results import DayResults
from wordbot.service.locks import Locks
from wordbot.service.peers import News
from wordbot.storage.errors import StorageError
from wordbot.storage.places import Audience, Place, is_guest

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_PREPARING_SECONDS = 3600
"""Servers take turns through the day's last hour at having the computer play."""


class DailyPosts:
    def __init__(self, bot: Client, outbox: Outbox) -> None:
        self._bot = bot
        self._outbox = outbox
        self._results = bot.services.daily_results
        self._sent: set[tuple[int, date]] = set()
        """Sent, but not yet marked in storage."""
        self._guest_locks = Locks()
        services = bot.services
        services.daily.observers.append(self._expect)
        # A new time zone moves midnight.
        services.servers.observers.append(lambda guild: self.post_at(services.clock.now()))
        services.peers.handlers[News.DAILY] = lambda: services.scheduler.after(
            _RETRY_SECONDS, "daily results", self.post_due
        )

    def post_at(self, when: datetime) -> None:
        self._bot.services.scheduler.at(when, "daily results", self.post_due)

    async def post_due(self) -> None:
        services = self._bot.services
        try:
            for guild_id, day in await self._results.not_posted(services.shards):
                await self._post_when_over(guild_id, day)
        except StorageError:
            services.scheduler.after(_RETRY_SECONDS, "daily results", self.post_due)
            raise

    async def post_through(self, reply: Reply, guild_id: int) -> None:
        """Where the bot is a guest, yesterday's results wait for someone to open today's."""
        place, day = reply.place, await self._bot.services.daily.today(guild_id) - DAY
        is_group = place.audience is Audience.GROUP
        if not is_group and place.channel_id not in await self._results.channels(guild_id, day):
            return
        async with self._guest_locks[guild_id]:
            if results := await self._results.to_post(guild_id, day):
                screen = await self._screen(guild_id, day, results)
                if not await reply.public(screen):
                    await reply.clear_way()
                    await Routes(self._bot, place).follow_up(screen, reply.token)
                await self._post(guild_id, day)

    async def _post_when_over(self, guild_id: int, day: date) -> None:
        daily = self._bot.services.daily
        if day >= await daily.today(guild_id):
            self._expect(guild_id, day, await daily.end_of(guild_id, day))
        elif is_guest(guild_id) and day + DAY >= await daily.today(guild_id):
            self.post_at(await daily.end_of(guild_id, day + DAY))  # until then a player may come
        else:
            name = f"the daily results of {day} in server {guild_id}"
            self._outbox.send(name, partial(self._post, guild_id, day))

    def _expect(self, guild_id: int, day: date, midnight: datetime) -> None:
        self.post_at(midnight)
        when = midnight - timedelta(seconds=1 + (guild_id >> 22) % _PREPARING_SECONDS)
        if when > self._bot.services.clock.now():
            name = f"the computer's daily of {day} in server {guild_id}"
            prepare = partial(self._results.prepare, guild_id, day)
            self._bot.services.scheduler.at(when, name, prepare)

    async def _post(self, guild_id: int, day: date) -> None:
        channels = await self._results.channels(guild_id, day)
        if channels and not is_guest(guild_id) and (guild_id, day) not in self._sent:
            if results := await self._results.to_post(guild_id, day):
                screen = await self._screen(guild_id, day, results)
                await self._send(guild_id, channels, screen, day)
            self._sent.add((guild_id, day))
        await self._results.mark_posted(guild_id, day)
        self._sent.discard((guild_id, day))
        # The week's champion is owed even if nobody plays again.
        if day < (sunday := end_of_week(day)):
            await self._post_when_over(guild_id, sunday)

    async def _screen(self, guild_id: int, day: date, results: list[DayResults]) -> Screen:
        played_in = [each.language.code for each in results]
        with using_locale(await self._bot.services.locales.of_server(guild_id, played_in)):
            return results_screen(guild_id, day, results)

    async def _send(self, guild_id: int, channels: list[int], screen: Screen, day: date) -> None:
        """To the first channel that will have it."""
        for channel_id in channels:
            try:
                await Routes(self._bot, Place(channel_id, guild_id)).post(screen, str(day))
                return
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
                log.warning("Discord refused a server's daily results: %s", reason(error))
