"""`wordbot run`: the bot as a process."""

import asyncio
import gc
import logging
import sys
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import SystemRandom

from wordbot.config import Settings
from wordbot.database.errors import DatabaseOutOfReach, StorageError
from wordbot.discord_ui import WordBot
from wordbot.hosting.connection import HostedBot
from wordbot.hosting.errors import TransientError
from wordbot.hosting.failures import explained
from wordbot.hosting.logs import set_up_logging
from wordbot.hosting.signals import on_stop_signal
from wordbot.hosting.tokens import require_token
from wordbot.messaging.internals import running_handlers
from wordbot.play.computer import Computer
from wordbot.play.store import GameStore
from wordbot.runtime.standby import until_one_ends

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

_BUSY_GAMES = 100
"""With this many live, catching up after a start would slow the computer's first thought."""
_SECONDS_BETWEEN_OPENINGS = 2
_SECONDS_PER_STEP = 1.0
"""What each of three steps of shutting down may spend waiting for Discord."""


def run(settings: Settings) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    token = require_token(settings)
    set_up_logging(settings.log_level, token)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_run_until_signalled(settings, token))


async def _run_until_signalled(settings: Settings, token: str) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()

    def stop() -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stopping.set)

    on_stop_signal(stop)
    is_first = True
    while not stopping.is_set():
        bot = HostedBot(settings, SystemRandom())
        try:
            await until_one_ends(_serve(bot, token, is_first), stopping.wait())
            log.info("Stopping" if stopping.is_set() else "Leaving Discord to the other process")
        finally:
            await _shut_down(bot)
        gc.unfreeze()
        is_first = False


async def _serve(bot: HostedBot, token: str, is_first: bool) -> None:
    """Return if another process takes over."""
    # Not `async with`, whose exit would wait on Discord without a limit.
    await bot.__aenter__()
    log.debug("Opening %s", bot.settings.location)
    await (bot.open() if is_first else _open_once_in_reach(bot))
    gc.freeze()  # modules and word lists stay for good, so no collection need pause to visit them
    async with AsyncExitStack() as stack:
        if port := bot.settings.metrics_port:
            from wordbot.hosting.monitoring import monitoring  # aiohttp's server is slow to import

            await stack.enter_async_context(monitoring(bot, bot.settings.metrics_host, port))
        await bot.with_shards(partial(_play, bot, token))


async def _open_once_in_reach(bot: WordBot) -> None:
    """A process that was taken over from may still be cut off."""
    while True:
        with suppress(DatabaseOutOfReach):
            return await bot.open()
        await asyncio.sleep(_SECONDS_BETWEEN_OPENINGS)


async def _play(bot: HostedBot, token: str) -> None:
    app = bot.app
    with suppress(StorageError):
        if await app[GameStore].count_live() >= _BUSY_GAMES:
            app.scheduler.start("warming up", app[Computer].warm_up)
    with explained():
        await bot.start(token)
    raise TransientError("Discord ended the connection, so start the bot again.")


async def _shut_down(bot: HostedBot) -> None:
    """Take no more requests, answer those in hand, then close."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_SECONDS_PER_STEP):
            await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
    if handlers := running_handlers():
        _, unfinished = await asyncio.wait(handlers, timeout=_SECONDS_PER_STEP)
        for task in unfinished:
            task.cancel()
    with suppress(TimeoutError):
        async with asyncio.timeout(_SECONDS_PER_STEP):
            await bot.close()
    await bot.close_session()
