"""The runner of stored jobs, on a clock that moves only when it is told to."""

import asyncio
import logging
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from sqlalchemy import delete, literal, select

from wordbot.config import Settings
from wordbot.database.errors import StorageError
from wordbot.runtime.app import App
from wordbot.runtime.checked_clock import CheckedClock
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.jobs import AT_ONCE, Job, NotYet, jobs
from wordbot.runtime.outages import Outages

START = datetime(2026, 1, 1, tzinfo=UTC)
HOUR = timedelta(hours=1)
CHORE = Job("chore")


class Clock:
    def __init__(self):
        self.seconds = 0.0
        self.woken = asyncio.Event()

    def now(self):
        return START + timedelta(seconds=self.seconds)

    def monotonic(self):
        return self.seconds

    async def sleep(self, seconds):
        await self.woken.wait()
        self.woken.clear()

    def wake(self):
        self.woken.set()


class Process:
    """It notes the second and key of each run, and then does what `work` says."""

    def __init__(self, app, clock, work):
        self.app, self.clock, self.work = app, clock, work
        self.jobs = app[Jobs]
        self.runs = []

    async def run(self, app, due):
        self.runs.append((self.clock.seconds, due.key))
        return await self.work(due) if self.work else None

    async def schedule(self, job, due_at, **whose):
        await self.app.database.transact(lambda on: job.schedule(on, due_at, **whose))

    async def wait(self, seconds=0):
        for step in [0] + [1] * seconds:
            self.clock.seconds += step
            self.clock.wake()
            while (busy := self.busy()) or self.clock.woken.is_set():
                await (asyncio.wait(busy) if busy else asyncio.sleep(0))

    def busy(self):
        return {task for task in asyncio.all_tasks() if task.get_name().startswith(CHORE.name)}

    async def stored(self):
        return [row.key for row in await self.app.database.read(select(jobs))]


@pytest.fixture
def process(database):
    @asynccontextmanager
    async def start(job=CHORE, work=None, *, online=True, **settings):
        clock = Clock()
        app = App(Settings(token="x", **settings), database, CheckedClock(clock), Random(0))
        process = Process(app, clock, work)
        process.jobs.declare({job: process.run})
        task = asyncio.create_task(app.scheduler.run())
        if online:
            app[Outages].go_online()
        process.jobs.catch_up()
        try:
            await process.wait()
            yield process
        finally:
            task.cancel()
            await asyncio.wait([task])

    return start


def second(n):
    return START + timedelta(seconds=n)


async def test_a_job_runs_once_at_the_last_time_that_it_was_given(process):
    async with process() as bot:
        for key, when in [("a", 2), ("b", 3), ("a", 5)]:
            await bot.schedule(CHORE, second(when), key=key)
        await bot.wait(8)
        assert bot.runs == [(3, "b"), (5, "a")]
        assert await bot.stored() == []


async def test_a_job_is_saved_with_its_transaction_or_not_at_all(process, database):
    def fail(connection):
        CHORE.schedule(connection, AT_ONCE)
        raise ValueError

    async with process() as bot:
        with suppress(ValueError):
            await database.transact(fail)
        await bot.schedule(CHORE, second(1), guild_id=7, key="off")
        await database.transact(lambda on: CHORE.cancel(on, guild_id=7, key="off"))
        await bot.wait(2)
        assert bot.runs == []


async def test_a_standby_leaves_a_job_to_whoever_comes_online(process):
    async with process(online=False) as standby:
        await standby.schedule(CHORE, AT_ONCE, key="a")
        await standby.wait(1)
    async with process() as bot:
        assert (standby.runs, bot.runs) == ([], [(0, "a")])


async def test_a_job_is_run_only_by_its_shard(process):
    async with process(shard_count=2, shard_ids=(1,)) as bot:
        for key, guild_id in [("even", 2 << 22), ("odd", 3 << 22), ("nowhere", 0)]:
            await bot.schedule(CHORE, AT_ONCE, guild_id=guild_id, key=key)
        await bot.wait()
        assert bot.runs == [(0, "odd")]


async def test_a_job_may_ask_for_another_run(process):
    async def twice(due):
        return second(4) if due.due_at < second(4) else None

    async with process(work=twice) as bot:
        await bot.schedule(CHORE, second(1))
        await bot.wait(6)
        assert bot.runs == [(1, ""), (4, "")]


@pytest.mark.parametrize("answer", [None, START + HOUR])
async def test_scheduling_a_job_while_it_runs_is_not_lost(process, database, answer):
    async def interrupted(due):
        if len(bot.runs) == 1:
            await database.transact(lambda on: CHORE.hasten(on, 7))
        return answer

    async with process(work=interrupted) as bot:
        await bot.schedule(CHORE, AT_ONCE, guild_id=7)
        await bot.wait(1)
        assert len(bot.runs) == 2


async def test_a_failing_job_backs_off_and_is_given_up(process, caplog):
    async def fail(due):
        raise StorageError

    async with process(job := Job("chore", retry_seconds=(1, 3), most_tries=4), fail) as bot:
        await bot.schedule(job, AT_ONCE, player_id=123456)
        await bot.wait(12)
        assert [when for when, _ in bot.runs] == [0, 1, 4, 7]
        assert await bot.stored() == []
    assert {record.levelno for record in caplog.records} == {logging.WARNING}
    assert "123456" not in caplog.text


async def test_the_end_of_an_outage_ends_a_wait(process):
    async def wait(due):
        raise NotYet(60)

    async with process(work=wait) as bot:
        await bot.schedule(CHORE, AT_ONCE)
        await bot.wait(2)
        assert (bot.jobs[CHORE].depth, bot.jobs[CHORE].age) == (1, 2)
        bot.jobs.catch_up()
        await bot.wait()
        assert bot.runs[:2] == [(0, ""), (2, "")]


async def test_a_job_that_only_a_wrong_clock_made_due_waits_for_its_real_time(process):
    async def wait(due):
        raise NotYet(60)

    async with process(work=wait) as bot:
        bot.clock.seconds = 10
        await bot.schedule(CHORE, second(3))
        await bot.wait()
        bot.clock.seconds = 0
        bot.jobs.catch_up()
        await bot.wait(4)
        assert bot.runs == [(10, ""), (3, "")]


async def test_a_backlog_takes_its_turns_and_skips_what_is_erased_meanwhile(process, database):
    job = Job("chore", at_once=2, rest_seconds=1)

    def schedule(connection):
        for n in range(1, 7):
            job.schedule(connection, second(n - 10), player_id=n, key=str(n))

    async with process(job) as bot:
        await database.transact(schedule)
        await bot.wait()
        await database.write(delete(jobs).filter_by(player_id=3))
        await bot.wait(3)
        assert sorted(bot.runs) == [(0, "1"), (0, "2"), (1, "4"), (2, "5"), (2, "6")]


def column(shards):
    return select(literal("row").label("key"), jobs.c.due_at).filter_by(kind="other")


async def test_a_column_is_read_after_its_batch_has_gathered(process):
    async with process(job := Job("chore", rows=column, batch=timedelta(seconds=3))) as bot:
        await bot.schedule(Job("other"), second(1))
        bot.jobs.expect(job, second(1))
        await bot.wait(2)
        bot.jobs.catch_up()
        await bot.wait(4)
        assert bot.runs == [(4, "row")]


async def test_a_time_beyond_the_horizon_has_come(process):
    async with process(job := Job("chore", horizon=HOUR)) as bot:
        await bot.schedule(job, START + 2 * HOUR, key="far")
        await bot.schedule(job, START + HOUR, key="near")
        bot.jobs.catch_up()
        await bot.wait()
        assert bot.runs == [(0, "far")]
