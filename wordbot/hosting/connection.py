"""The gateway connection of a hosted bot, which outlasts failures and keeps to Discord's limits."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

from wordbot.discord_ui import WordBot
from wordbot.hosting.identifies import Allowance, wait_for_turn
from wordbot.messaging.internals import HostedClient, running_handlers
from wordbot.runtime.notes import Notes

log = logging.getLogger(__name__)


class HostedBot(WordBot, HostedClient):
    _allowance = Allowance()
    _syncing: asyncio.Task[None] | None = None

    async def sync_commands(self) -> None:
        """While Discord is asked about the gateway, which saves a round trip at each start."""
        self._syncing = asyncio.create_task(super().sync_commands())

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        # discord.py calls this as soon as the gateway refuses the bot for good. A handler that
        # went on would find the database closed.
        for task in running_handlers():
            task.cancel()
        await super().close()

    async def before_launch(self, advised_shards: int, limits: Mapping[str, Any]) -> None:
        if self._syncing:
            await self._syncing
        self.shard_count = self.shard_count or advised_shards
        self._allowance = Allowance.from_payload(limits)
        if pause := self._allowance.pause(self.shard_count):
            log.warning(
                "Waiting %.0f s to connect, as only %d of the day's %d logins are left. Look "
                "earlier in the log for why the bot keeps restarting.",
                pause,
                self._allowance.remaining,
                self._allowance.total,
            )
            await asyncio.sleep(pause)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        pause = super().before_identify_hook
        bucket = (shard_id or 0) % self._allowance.max_concurrency
        await wait_for_turn(self.app[Notes], bucket, lambda: pause(shard_id, initial=False))
