"""Posts yesterday's daily results in each server that has picked a channel for them."""

import logging
from collections import Counter
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from wordbot.discord_ui.daily import play_button
from wordbot.discord_ui.errors import DELIVERY_ERRORS, is_passing
from wordbot.discord_ui.screen import Screen
from wordbot.engine.daily import DAY
from wordbot.render.daily_text import day_results
from wordbot.service.daily import end_of
from wordbot.storage.errors import StorageError

if TYPE_CHECKING:
    from wordbot.discord_ui.bot import WordBot

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
MAX_TRIES = 4

Post = tuple[int, date]


class DailyPosts:
    def __init__(self, bot: "WordBot") -> None:
        self._bot = bot
        self._in_hand: set[Post] = set()
        """Being sent, or sent but not yet marked in storage."""
        self._failures: Counter[Post] = Counter()

    async def expect(self, guild_id: int | None, day: date) -> None:
        """Look again when that day ends."""
        services = self._bot.services
        zone = (await services.servers.get(guild_id)).zone
        services.scheduler.at(end_of(day, zone), "daily results", self.post_due)

    async def post_due(self) -> None:
        services = self._bot.services
        try:
            for guild_id, day in await services.daily.store.not_posted(services.shards):
                if day >= await services.daily.today(guild_id):
                    await self.expect(guild_id, day)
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
            if is_passing(error) and self._failures[post] < MAX_TRIES:
                self._in_hand.discard(post)
                services.scheduler.after(RETRY_SECONDS, "daily results", self.post_due)
                return
        await self._mark(post)

    async def _mark(self, post: Post) -> None:
        services = self._bot.services
        try:
            await services.daily.store.mark_posted(*post)
        except StorageError:
            services.scheduler.after(RETRY_SECONDS, f"marking {post}", partial(self._mark, post))
            raise
        self._in_hand.discard(post)
        del self._failures[post]

    async def _send(self, guild_id: int, day: date) -> None:
        services = self._bot.services
        store = services.daily.store
        channel_id = (await services.servers.get(guild_id)).daily_channel
        if channel_id is None or day != await services.daily.today(guild_id) - DAY:
            return
        word, plays = await store.word(guild_id, day), await store.plays(guild_id, day)
        if not word or not plays or await store.is_posted(guild_id, day):
            return
        screen = Screen([day_results(day, word, plays), [play_button()]])
        # If the process dies before marking it, Discord drops the second post with this nonce.
        nonce = f"{guild_id:x}:{day:%y%m%d}"
        await self._bot.get_partial_messageable(channel_id).send(**screen.to_send(), nonce=nonce)
