"""discord.py's own client, in this process, against the stand-in."""

import asyncio
from contextlib import AsyncExitStack

import discord as library
import pytest
from yarl import URL

from tests.harness.loopback import TOKEN, Loopback


class Client(library.AutoShardedClient):
    def __init__(self, **options):
        options.setdefault("intents", library.Intents(guilds=True, dm_messages=True))
        super().__init__(guild_ready_timeout=0.02, max_ratelimit_timeout=30, **options)

    async def before_identify_hook(self, shard_id, *, initial=False):
        await asyncio.sleep(0 if initial else 0.3)

    async def next(self, event):
        return await self.wait_for(event, timeout=10)

    async def receive(self, doing):
        """The stand-in's record of what a member does, and the interaction that it becomes."""
        arrival = self.wait_for("interaction", timeout=10)
        return await doing, await arrival


@pytest.fixture
async def discord(monkeypatch):
    async with Loopback(delay=0) as loopback:
        monkeypatch.setattr(library.http.Route, "BASE", f"http://127.0.0.1:{loopback.port}/api")
        gateway = URL(loopback.gateway.url)
        monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield loopback


@pytest.fixture
async def connect(discord):
    """Gives a client that is ready, or raises whatever ended it."""
    async with AsyncExitStack() as stack:

        async def connect(**options):
            client = await stack.enter_async_context(Client(**options))
            running = asyncio.create_task(client.start(TOKEN))
            ready = asyncio.create_task(client.wait_until_ready())
            stack.callback(running.cancel)
            stack.callback(ready.cancel)
            done, _ = await asyncio.wait(
                [running, ready], timeout=10, return_when="FIRST_COMPLETED"
            )
            done.pop().result()
            return client

        yield connect


@pytest.fixture
async def client(connect):
    return await connect()
