"""Posts yesterday's daily results in each server that has picked a channel for them."""

import logging
from datetime import date, datetime
from functools import partial

from wordbot.discord_ui.delivery.outbox import Outbox
from wordbot.discord_ui.delivery.routes import Routes
from wordbot.discord_ui.features.daily import play_button
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, is_transient, reason
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.render.lingo.daily import day_results
from wordbot.storage.errors import StorageError
from wordbot.storage.places import Place

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60


class DailyPosts:
    def __init__(self, bot: Client, outbox: Outbox) -> None:
        self._bot = bot
        self._outbox = outbox
        self._sent: set[tuple[int, date]] = set()
        """Sent, but not yet marked in storage."""
        bot.services.daily.observers.append(self.post_at)
        # A new time zone moves midnight.
        bot.services.servers.observers.append(lambda guild: self.post_at(bot.services.clock.now()))

    def post_at(self, when: datetime) -> None:
        self._bot.services.scheduler.at(when, "daily results", self.post_due)

    async def post_due(self) -> None:
        services = self._bot.services
        try:
            for guild_id, day in await services.daily.not_posted(services.shards):
                if day >= await services.daily.today(guild_id):
                    self.post_at(await services.daily.end_of(guild_id, day))
                else:
                    name = f"the daily results of {day} in server {guild_id}"
                    self._outbox.send(name, partial(self._post, guild_id, day))
        except StorageError:
            services.scheduler.after(_RETRY_SECONDS, "daily results", self.post_due)
            raise

    async def _post(self, guild_id: int, day: date) -> None:
        daily = self._bot.services.daily
        results = await daily.results_to_post(guild_id, day)
        if results and (guild_id, day) not in self._sent:
            screen = Screen([day_results(day, results.word, results.plays), [play_button()]])
            try:
                await Routes(self._bot, Place(results.channel_id, guild_id)).post(screen, str(day))
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
                log.warning("Discord refused a server's daily results: %s", reason(error))
            self._sent.add((guild_id, day))
        await daily.mark_posted(guild_id, day)
        self._sent.discard((guild_id, day))
