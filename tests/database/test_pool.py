"""PostgreSQL's pool, when those who use it give up at any moment."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

import pytest
from sqlalchemy import text

from tests.harness.waiting import until
from wordbot.database.database import Database
from wordbot.database.location import DatabaseUrl

pytestmark = pytest.mark.usefixtures("postgres")

_BUSY = "SELECT state FROM pg_stat_activity WHERE datname = current_database() AND state != 'idle'"
_OPEN = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"


@pytest.fixture
async def database(storage):
    """Cancelled as it asks about TLS, asyncpg leaves an error to be logged in some later test."""
    database = await Database.open(DatabaseUrl(f"{storage.url}?sslmode=disable"))
    yield database
    await database.close()


def add_twice(number):
    def work(connection):
        for _ in range(2):
            connection.execute(text(f"INSERT INTO pairs VALUES ({number})"))

    return work


async def test_cancelled_work_costs_no_connection_and_leaves_nothing_half_done(database, storage):
    await database.write(text("CREATE TABLE pairs (number int)"))
    await asyncio.gather(*(database.read(text("SELECT pg_sleep(0.02)")) for _ in range(30)))
    pool, rng = database.driver.pool, Random(0)
    size, opened = len(pool.idle), len(storage.sql(_OPEN))

    async def use(number):
        if number % 2:
            return await database.transact(add_twice(number), scope=number % 3)
        assert await database.value(text(f"SELECT {number}")) == number

    tasks = [asyncio.create_task(use(number)) for number in range(200)]
    for task in tasks[::3] + tasks[::6]:  # some twice, so that giving back is cut short too
        await asyncio.sleep(rng.random() / 500)
        task.cancel()
    await asyncio.wait(tasks)
    assert any(task.cancelled() for task in tasks)
    assert not [task.exception() for task in tasks if not task.cancelled() and task.exception()]

    await until(lambda: len(storage.sql(_BUSY)) == 1 and len(storage.sql(_OPEN)) <= opened)
    rows = dict(storage.sql("SELECT number, count(*) FROM pairs GROUP BY number"))
    assert set(rows.values()) == {2}
    assert rows.keys() >= {number for number in range(1, 200, 2) if not tasks[number].cancelled()}
    async with AsyncExitStack() as stack, asyncio.timeout(30):
        for _ in range(size):
            stack.push_async_callback(pool.give_back, await pool.take())
