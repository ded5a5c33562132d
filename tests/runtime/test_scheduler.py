"""On discord.py's own clock, with no simulation in between."""

import asyncio
from functools import partial

import discord
import pytest

from tests.harness.waiting import until
from wordbot.discord_ui.clock import DiscordClock
from wordbot.runtime.scheduler import Scheduler


class WatchedClock(DiscordClock):
    is_counting_down = False

    async def sleep(self, seconds):
        self.is_counting_down = seconds is not None
        await super().sleep(seconds)


@pytest.fixture
async def running():
    async with discord.Client(intents=discord.Intents.none()) as client:
        scheduler = Scheduler(WatchedClock(client))
        task = asyncio.create_task(scheduler.run())
        yield scheduler, task
        task.cancel()
        await asyncio.wait([task])


async def note(notes, text):
    notes.append(text)


async def test_the_sooner_of_two_jobs_with_one_name_is_kept(running):
    scheduler, notes = running[0], []
    for seconds, text in [(60, "late"), (0.01, "soon"), (0.02, "not so soon")]:
        scheduler.after(seconds, "job", partial(note, notes, text))
    scheduler.after(0.05, "other", partial(note, notes, "last"))
    await until(lambda: "last" in notes)
    assert notes == ["soon", "last"]


async def test_a_job_that_fails_or_hangs_stops_no_other(running, caplog):
    scheduler, notes = running[0], []
    scheduler.after(0, "fails", partial(note, None, ""))
    scheduler.after(0, "hangs", asyncio.Event().wait)
    scheduler.after(0.01, "works", partial(note, notes, "done"))
    await until(lambda: notes)
    assert "'fails' failed" in caplog.text


async def test_it_stops_even_if_it_is_woken_at_the_same_moment(running):
    scheduler, task = running
    scheduler.after(60, "job", asyncio.Event().wait)
    await until(lambda: scheduler.clock.is_counting_down)
    scheduler.after(30, "job", asyncio.Event().wait)
    task.cancel()
    await asyncio.wait([task], timeout=5)
    assert task.cancelled()
