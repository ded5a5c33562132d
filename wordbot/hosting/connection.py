"""The gateway connection of a hosted bot, which outlasts failures and keeps to Discord's limits."""

import asyncio
import logging
from typing import Any

from discord.gateway import ReconnectWebSocket

from wordbot.discord_ui import WordBot
from wordbot.hosting.identifies import Allowance, wait_for_turn
from wordbot.runtime.notes import Notes

log = logging.getLogger(__name__)

_HANDLER_TASKS = ("CommandTree-invoker", "discord.py: on_")
"""How discord.py's names begin for the tasks that handle commands, controls and events."""


def running_handlers() -> list[asyncio.Task[Any]]:
    return [task for task in asyncio.all_tasks() if task.get_name().startswith(_HANDLER_TASKS)]


class HostedBot(WordBot):
    _allowance = Allowance()

    async def close(self) -> None:
        # discord.py calls this as soon as the gateway refuses the bot for good. A handler that
        # went on would find the database closed.
        for task in running_handlers():
            task.cancel()
        await super().close()

    async def launch_shards(self) -> None:
        advised, _, limits = await self.http.get_bot_gateway()
        self.shard_count = self.shard_count or advised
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
        await super().launch_shards()

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        # A socket that closes before HELLO raises this. discord.py would retry at once if it was
        # resuming, and give up if it was reconnecting. Like other failures, it should back off.
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        pause = super().before_identify_hook
        bucket = (shard_id or 0) % self._allowance.max_concurrency
        await wait_for_turn(self.app[Notes], bucket, lambda: pause(shard_id, initial=False))
