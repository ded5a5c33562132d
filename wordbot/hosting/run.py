"""`wordbot run`: the bot as a process."""

import asyncio
import signal
from contextlib import suppress

import aiohttp
import discord

from wordbot.config import Settings
from wordbot.discord_ui import create_bot
from wordbot.hosting.errors import HostError


def run(settings: Settings) -> None:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise HostError("DISCORD_TOKEN is not set, so copy .env.example to .env and fill it in.")
    discord.utils.setup_logging()
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(settings, token))


async def _serve(settings: Settings, token: str) -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        async with create_bot(settings) as bot:
            await bot.start(token)
    except discord.LoginFailure:
        raise HostError(
            "Discord rejected DISCORD_TOKEN, so reset it on your application's Bot page and put "
            "the new one in .env."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise HostError(f"Discord could not be reached ({error}).") from None
