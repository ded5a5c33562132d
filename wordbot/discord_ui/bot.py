"""The Discord client: start-up, shutdown and gateway events."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from random import Random, SystemRandom
from typing import Any, cast

import discord

from wordbot.config import Settings
from wordbot.discord_ui.application import require_own_database
from wordbot.discord_ui.clock import checked_clock
from wordbot.discord_ui.commands import Tree
from wordbot.discord_ui.delivery.boards import Boards
from wordbot.discord_ui.delivery.limits import RateLimiter
from wordbot.discord_ui.features.daily_cards import CardDisplay
from wordbot.discord_ui.features.daily_posts import DailyPosts
from wordbot.discord_ui.features.daily_reminders import DailyReminders
from wordbot.discord_ui.features.direct_messages import on_direct_message
from wordbot.discord_ui.games.presenters import compose_board, compose_own_board
from wordbot.discord_ui.gateway import State
from wordbot.discord_ui.interaction import controls
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS
from wordbot.discord_ui.interaction.permissions import invite_url, user_install_advice
from wordbot.discord_ui.interaction.places import is_user_installable
from wordbot.discord_ui.interaction.private_answers import PrivateAnswers
from wordbot.discord_ui.interaction.reply import Client, Interaction
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.discord_ui.interaction.uploads import Uploads
from wordbot.service.backups import Backups
from wordbot.service.services import Services
from wordbot.service.standby import hold_on, stand_by, until_one_ends
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record

log = logging.getLogger(__name__)


class WordBot(Client):
    backups: Backups
    boards: Boards
    daily_cards: CardDisplay
    daily_posts: DailyPosts
    daily_reminders: DailyReminders

    def __init__(self, settings: Settings, rng: Random) -> None:
        own_shards = len(settings.shard_ids or ())
        self.limiter = RateLimiter(own_shards / (settings.shard_count or 1) or 1)
        self.clock = checked_clock(self, self.limiter.trace)
        self.uploads = Uploads()
        self.private_answers = PrivateAnswers()
        super().__init__(
            http_trace=self.limiter.trace,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # Otherwise discord.py sleeps out any rate limit, holding up that game's board.
            max_ratelimit_timeout=30,
            shard_count=settings.shard_count or 1,
        )
        self.shard_ids = list(settings.shard_ids) if settings.shard_ids else None
        self.settings = settings
        self.tree = Tree(self)
        self.is_standing_by = False
        self._has_shards = False
        self._rng = rng
        self._running: asyncio.Task[None] | None = None

    def _get_state(self, **options: Any) -> State:
        hooks = {"dispatch": self.dispatch, "handlers": self._handlers, "hooks": self._hooks}
        return State(**hooks, http=self.http, **options)

    async def open(self) -> None:
        """Open the database and word lists, unless they are open. This needs no connection."""
        if self._running and not self._running.done():
            return
        self.boards = Boards(self)
        self.services = await Services.open(
            self.settings, self.clock, self._rng, self.boards.show_later
        )
        self.backups = Backups(self.settings, self.services.notes, self.services.scheduler)
        self.daily_cards = CardDisplay(self, self.boards.outbox)
        self.daily_posts = DailyPosts(self, self.boards.outbox)
        self.daily_reminders = DailyReminders(self, self.boards.outbox)
        self.services.availability.observers.append(self._on_database_back)
        self._running = asyncio.create_task(self.services.run(), name="wordbot")

    async def compose_board(self, record: Record) -> Screen:
        text_only = self.uploads.are_refused(record.place.guild_id)
        return await compose_board(self.services, record, text_only=text_only)

    async def compose_own_board(self, record: Record, player: int, remark: str) -> Screen:
        text_only = self.uploads.are_refused(record.place.guild_id)
        return await compose_own_board(self.services, record, player, remark, text_only=text_only)

    async def with_shards(self, job: Callable[[], Coroutine[None, None, None]]) -> None:
        """Stand by until no other process has the shards, and hold them while `job` runs.

        It is cancelled if another process takes them over.
        """
        await self.open()
        assert self._running
        session, closed = self.services.database.session, partial(asyncio.wait, [self._running])
        self.is_standing_by = True
        await until_one_ends(stand_by(session, self.services.shards), closed())
        self.is_standing_by = False
        self._has_shards = not self._running.done()
        try:
            if self._has_shards:
                await until_one_ends(job(), hold_on(session))
        finally:
            self._has_shards = False

    async def _as_only_process(self, job: Callable[[], Coroutine[None, None, None]]) -> None:
        """For whichever of `start` and `connect` a program calls first."""
        if self._has_shards:
            return await job()
        await self.with_shards(job)
        await self.close()  # if it was taken over, it is still on Discord

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        await self._as_only_process(partial(super().start, token, reconnect=reconnect))

    async def setup_hook(self) -> None:
        await self.open()
        await require_own_database(self)
        if self.application_id:
            log.info("Invite the bot to a server: %s", invite_url(self.application_id))
            log.info("%s", user_install_advice(self))
        if is_user_installable(self):
            self.tree.allow_user_installs()
        if self.services.shards.has(0):
            try:
                await self.tree.sync_if_changed()
            except (*DELIVERY_ERRORS, StorageError) as error:
                log.warning("Could not sync slash commands; the next start will retry: %s", error)

    async def connect(self, *, reconnect: bool = True) -> None:
        # With no count set, discord.py asks Discord how many shards to run.
        self.shard_count = self.settings.shard_count  # type: ignore[assignment]
        await self._as_only_process(partial(super().connect, reconnect=reconnect))

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            if self._running:
                self._running.cancel()
                await asyncio.gather(self._running, return_exceptions=True)
                await self.services.close()

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d", self.user, len(self.guilds))
        for guild in self.guilds:
            if guild.unavailable:
                self.services.deadlines.outages.server_down(guild.id)
        self.services.deadlines.go_online()
        if self.services.shards.has(0):
            self.backups.catch_up()
        await self._catch_up()

    def _on_database_back(self) -> None:
        if self.is_ready():
            self.services.scheduler.start("catching up", self.boards.catch_up)
            self.services.scheduler.start("catching up", self._catch_up)

    async def _catch_up(self) -> None:
        """Do what fell due while the bot, or its database, was away."""
        self.services.skills.rate_later()
        self.services.scheduler.start("emptying the log", self.services.privacy.empty_log)
        self.services.scheduler.start("daily results", self.daily_posts.post_due)
        self.daily_cards.catch_up(self.services.shards)
        self.services.scheduler.start("daily reminders", self.daily_reminders.send_due)
        self.services.scheduler.start("dropping tokens", self.services.tokens.drop_expired)
        present = {guild.id for guild in self.guilds}
        await self.services.guests.adopt(present)
        for guild_id in await self.services.privacy.reconcile_servers(present):
            await self._close_games_of(guild_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.deadlines.outages.shard_down(shard_id, self.shard_count or 1)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.services.deadlines.outages.shard_up(shard_id)
        self.services.deadlines.release()
        self.services.scheduler.start("catching up", self.boards.catch_up)
        if self.clock.overrules_host:  # the machine may have slept, and any answer gives the time
            self.services.scheduler.start("asking the time", self.application_info)

    async def on_shard_ready(self, shard_id: int) -> None:
        cast(State, self._connection).remove_unconfirmed(shard_id)
        await self.on_shard_resumed(shard_id)

    async def on_interaction(self, interaction: Interaction) -> None:
        # discord.py forgets views and modals at a restart, so they are routed here instead.
        if interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        ):
            await controls.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot and not message.is_system():
            await on_direct_message(self, message)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_game_in(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_game_in(event.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.guests.adopt([guild.id])
        await self.services.privacy.note_present(guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.deadlines.outages.server_down(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.services.deadlines.outages.server_up(guild.id):
            self.services.deadlines.release()
            for game_id in await self.services.games.live_in_guild(guild.id):
                await self.boards.show_later(game_id)
        if self.is_ready():  # it may have invited the bot back while the gateway was down
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.services.deadlines.outages.server_up(guild.id)  # in case it comes back
        await self.services.privacy.note_removed(guild.id)
        await self._close_games_of(guild.id)

    async def _close_games_of(self, guild_id: int) -> None:
        for game_id in await self.services.games.live_in_guild(guild_id):
            await self.boards.close(game_id)

    async def _close_game_in(self, channel_id: int) -> None:
        if record := await self.services.games.live_in(channel_id):
            await self.boards.close(record.id)


def create_bot(settings: Settings, *, rng: Random | None = None) -> WordBot:
    """A client that opens and migrates the database, and syncs its commands, when it logs in."""
    return WordBot(settings, rng or SystemRandom())
