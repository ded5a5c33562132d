"""The queue by itself."""

import asyncio
from functools import partial
from types import SimpleNamespace

import discord
import pytest

from tests.harness.waiting import until
from wordbot.discord_ui.clock import DiscordClock
from wordbot.messaging import outbox as outbox_module
from wordbot.messaging.outbox import Outbox
from wordbot.runtime.scheduler import Scheduler


@pytest.fixture
async def outbox(monkeypatch):
    monkeypatch.setattr(outbox_module, "RETRY_SECONDS", (0,))
    async with discord.Client(intents=discord.Intents.none()) as client:
        scheduler = Scheduler(DiscordClock(client))
        task = asyncio.create_task(scheduler.run())
        yield Outbox(SimpleNamespace(scheduler=scheduler))
        task.cancel()
        await asyncio.wait([task])


async def note(notes, text):
    notes.append(text)


async def test_only_the_newest_job_of_a_name_follows_one_that_is_running(outbox):
    released, notes = asyncio.Event(), []
    outbox.send("board", released.wait)
    for state in range(3):
        outbox.send("board", partial(note, notes, state))
    outbox.send("another", partial(note, notes, "queued last"))
    await until(lambda: notes)
    assert (notes, outbox.depth) == (["queued last"], 1)
    released.set()
    await until(lambda: not outbox.depth)
    assert notes == ["queued last", 2]


async def test_a_retry_that_falls_due_while_its_namesake_runs_is_not_lost(outbox):
    released, notes = asyncio.Event(), []
    outbox.send("board", released.wait)
    assert outbox.retry("board", partial(note, notes, "again"), TimeoutError())
    assert outbox.retry("another", partial(note, notes, "due as well"), TimeoutError())
    await until(lambda: notes)
    released.set()
    await until(lambda: not outbox.depth)
    assert notes == ["due as well", "again"]
