"""`wordbot run`: the bot as a process."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack, suppress
from random import SystemRandom

from wordbot.config import Settings
from wordbot.discord_ui import WordBot
from wordbot.hosting.connection import HostedBot, running_handlers
from wordbot.hosting.failures import explained
from wordbot.hosting.logs import set_up_logging
from wordbot.hosting.signals import on_stop_signal
from wordbot.hosting.tokens import require_token

log = logging.getLogger(__name__)

_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At the default of 700, requests in flight are visited again and again."""
_BUSY_GAMES = 100
"""With this many live, catching up after a start would slow the computer's first thought."""
_SECONDS_PER_STEP = 1.0
"""What each of three steps of shutting down may spend waiting for Discord."""


def run(settings: Settings) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    token = require_token(settings)
    set_up_logging(settings.log_level, token)
    asyncio.run(_run_until_signalled(settings, token))


async def _run_until_signalled(settings: Settings, token: str) -> None:
    loop, bot = asyncio.get_running_loop(), HostedBot(settings, SystemRandom())
    serving = asyncio.create_task(_serve(bot, token))

    def stop() -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(serving.cancel)

    on_stop_signal(stop)
    try:
        await serving
    except asyncio.CancelledError:
        log.info("Stopping")
    finally:
        await _shut_down(bot)


async def _serve(bot: WordBot, token: str) -> None:
    # Not `async with`, whose exit would wait on Discord without a limit.
    await bot.__aenter__()
    log.debug("Opening %s", bot.settings.database.absolute())
    await bot.open()
    gc.freeze()  # modules and word lists stay for good, so no collection need pause to visit them
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    services = bot.services
    if await services.games.count_live(services.shards) >= _BUSY_GAMES:
        services.scheduler.start("warming up", services.computer.warm_up)
    async with AsyncExitStack() as stack:
        if port := bot.settings.metrics_port:
            from wordbot.hosting.monitoring import monitoring  # aiohttp's server is slow to import

            await stack.enter_async_context(monitoring(bot, bot.settings.metrics_host, port))
        with explained():
            await bot.start(token)


async def _shut_down(bot: WordBot) -> None:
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
    await bot.http.close()
