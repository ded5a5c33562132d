"""Posts yesterday's daily results in each server that has picked a channel for them."""

import logging
from collections import Counter
from datetime import date, datetime
from functools import partial

from wordbot.discord_ui.features.daily import play_button
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, is_transient
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.render.lingo.daily import day_results
from wordbot.storage.errors import StorageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
MAX_TRIES = 4

Post = tuple[int, date]


class DailyPosts:
    def __init__(self, bot: Client) -> None:
        self._bot = bot
        self._in_hand: set[Post] = set()
        """Being sent, or sent but not yet marked in storage."""
        self._failures: Counter[Post] = Counter()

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
                elif (guild_id, day) not in self._in_hand:
                    self._in_hand.add((guild_id, day))
                    services.scheduler.start("a daily post", partial(self._settle, guild_id, day))
        except StorageError:
            services.scheduler.after(RETRY_SECONDS, "daily results", self.post_due)
            raise

    async def _settle(self, guild_id: int, day: date) -> None:
        post, services = (guild_id, day), self._bot.services
        try:
            await self._send(guild_id, day)
        except (*DELIVERY_ERRORS, StorageError) as error:
            log.warning("Could not post a server's daily results: %s", error)
            self._failures[post] += 1
            if is_transient(error) and self._failures[post] < MAX_TRIES:
                self._in_hand.discard(post)
                services.scheduler.after(RETRY_SECONDS, "daily results", self.post_due)
                return
        await self._mark(post)

    async def _mark(self, post: Post) -> None:
        services = self._bot.services
        try:
            await services.daily.mark_posted(*post)
        except StorageError:
            services.scheduler.after(RETRY_SECONDS, f"marking {post}", partial(self._mark, post))
            raise
        self._in_hand.discard(post)
        del self._failures[post]

    async def _send(self, guild_id: int, day: date) -> None:
        results = await self._bot.services.daily.results_to_post(guild_id, day)
        if results is None:
            return
        screen = Screen([day_results(day, results.word, results.plays), [play_button()]])
        # If the process dies before marking it, Discord drops the second post with this nonce.
        nonce = f"{guild_id:x}:{day:%y%m%d}"
        channel = self._bot.get_partial_messageable(results.channel_id)
        await channel.send(**screen.to_send(), nonce=nonce)
