"""The Discord client: start-up, shutdown and gateway events."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from random import Random, SystemRandom

import discord

from wordbot.config import Settings
from wordbot.database.database import Database
from wordbot.database.errors import StorageError
from wordbot.database.ids import skip_ids
from wordbot.discord_ui.application import require_own_database
from wordbot.discord_ui.clock import checked_clock
from wordbot.discord_ui.commands import Tree
from wordbot.discord_ui.features import FEATURES
from wordbot.features.feature import Features
from wordbot.messaging import controls
from wordbot.messaging.errors import DELIVERY_ERRORS
from wordbot.messaging.hooks import InteractionHooks
from wordbot.messaging.permissions import (
    allows_message_content,
    invite_url,
    message_content_advice,
    user_install_advice,
)
from wordbot.messaging.places import is_user_installable
from wordbot.messaging.private_answers import PrivateAnswers
from wordbot.messaging.rate_limits import RateLimiter
from wordbot.messaging.reply import Client, Interaction
from wordbot.messaging.uploads import Uploads
from wordbot.play.deadlines import Deadlines
from wordbot.play.hooks import Hooks
from wordbot.play.library import Library
from wordbot.runtime.app import App
from wordbot.runtime.availability import Availability
from wordbot.runtime.backups import Backups
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.outages import Outages
from wordbot.runtime.standby import hold_on, stand_by, until_one_ends

log = logging.getLogger(__name__)


class WordBot(Client):
    def __init__(self, settings: Settings, rng: Random) -> None:
        own_shards = len(settings.shard_ids or ())
        self.limiter = RateLimiter(own_shards / (settings.shard_count or 1) or 1)
        self.clock = checked_clock(self, self.limiter.trace)
        self.uploads = Uploads()
        self.private_answers = PrivateAnswers()
        super().__init__(
            http_trace=self.limiter.trace,
            intents=discord.Intents(guilds=True, messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # Otherwise discord.py sleeps out any rate limit, holding up that game's board.
            max_ratelimit_timeout=30,
            shard_count=settings.shard_count or 1,
        )
        self.shard_ids = list(settings.shard_ids) if settings.shard_ids else None
        self.settings = settings
        self.features = Features(FEATURES)
        self.tree = Tree(self, self.features)
        self.is_standing_by = False
        self._has_shards = False
        self._rng = rng
        self._running: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Open the database and word lists, unless they are open. This needs no connection."""
        if self._running and not self._running.done():
            return
        database = await Database.open(self.settings.location)
        try:
            await skip_ids(database)
            self._assemble(App(self.settings, database, self.clock, self._rng))
        except BaseException:
            await database.close()
            raise
        self._running = asyncio.create_task(self._keep_time(), name="wordbot")

    def _assemble(self, app: App) -> None:
        self.app = app
        app[Library]  # now, so that a word list that cannot be used stops the start
        app.provide(Client, self)
        app.provide(Features, self.features)
        interactions = [feature.interactions for feature in self.features]
        app.provide(InteractionHooks, InteractionHooks.merged(interactions))
        app.provide(controls.Handlers, self.features.handlers)
        app.provide(Hooks, self.features.hooks(app))
        for feature in self.features:
            for interface, part in feature.provides.items():
                app.provide(interface, app[part])
        for feature in self.features:
            app[Jobs].declare(feature.jobs)
        app[Availability].on_return = self._on_database_back
        app.scheduler.on_jump = self._on_clock_set

    async def _keep_time(self) -> None:
        try:
            await self.app.scheduler.run()
        finally:
            await self.app.database.close()

    async def with_shards(self, job: Callable[[], Coroutine[None, None, None]]) -> None:
        """Stand by until no other process has the shards, and hold them while `job` runs.

        It is cancelled if another process takes them over.
        """
        await self.open()
        assert self._running
        session, closed = self.app.database.session, partial(asyncio.wait, [self._running])
        self.is_standing_by = True
        await until_one_ends(stand_by(session, self.app.shards), closed())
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
        self.ask_for_message_content(allows_message_content(self))
        log.info("%s", message_content_advice(self))
        if self.application_id:
            log.info("Invite the bot to a server: %s", invite_url(self.application_id))
            log.info("%s", user_install_advice(self))
        if is_user_installable(self):
            self.tree.allow_user_installs()
        if self.app.shards.has(0):
            await self.sync_commands()

    async def sync_commands(self) -> None:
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
                await self.app.database.close()

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d", self.user, len(self.guilds))
        for guild in self.guilds:
            if guild.unavailable:
                self.app[Outages].server_down(guild.id)
        self.app[Deadlines].go_online()
        if self.app.shards.has(0):
            self.app[Backups].catch_up()
        await self._catch_up()

    def _on_clock_set(self) -> None:
        if self.app[Outages].online:
            self.app[Deadlines].go_online()
            self.app[Jobs].catch_up()

    def _on_database_back(self) -> None:
        if self.is_ready():
            self._reconnected()
            self.app.scheduler.start("catching up", self._catch_up)

    async def _catch_up(self) -> None:
        """Do what fell due while the bot, or its database, was away."""
        for feature in self.features:
            await feature.before_catch_up(self.app)
        self.app[Jobs].catch_up()
        for feature in self.features:
            await feature.on_catch_up(self.app)

    def _reconnected(self) -> None:
        for feature in self.features:
            self.app.scheduler.start("catching up", partial(feature.on_reconnect, self.app))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.app[Outages].shard_down(shard_id, self.shard_count or 1)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.app[Outages].shard_up(shard_id)
        self.app[Deadlines].release()
        self._reconnected()
        if self.clock.overrules_host:  # the machine may have slept, and any answer gives the time
            self.app.scheduler.start("asking the time", self.application_info)

    async def on_shard_ready(self, shard_id: int) -> None:
        self.remove_unconfirmed_guilds(shard_id)
        await self.on_shard_resumed(shard_id)

    async def on_interaction(self, interaction: Interaction) -> None:
        # discord.py forgets views and modals at a restart, so they are routed here instead.
        if interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        ):
            await controls.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.is_system():
            return
        if message.guild:
            for feature in self.features:
                await feature.on_server_message(self, message)
        elif isinstance(message.channel, discord.DMChannel):
            for feature in self.features:
                await feature.on_direct_message(self, message)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for feature in self.features:
            await feature.on_channel_deleted(self.app, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        for feature in self.features:
            await feature.on_channel_deleted(self.app, event.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for feature in self.features:
            await feature.on_server_joined(self.app, guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.app[Outages].server_down(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.app[Outages].server_up(guild.id):
            self.app[Deadlines].release()
            for feature in self.features:
                await feature.on_server_back(self.app, guild.id)
        if self.is_ready():  # it may have invited the bot back while the gateway was down
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.app[Outages].server_up(guild.id)  # in case it comes back
        for feature in self.features:
            await feature.on_server_left(self.app, guild.id)


def create_bot(settings: Settings, *, rng: Random | None = None) -> WordBot:
    """A client that opens and migrates the database, and syncs its commands, when it logs in."""
    return WordBot(settings, rng or SystemRandom())
