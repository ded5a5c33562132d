"""The tests of growth mean nothing unless the meter sees the work that it is meant to."""

from random import Random

import pytest
from sqlalchemy import text

from tests.harness.meter import metered


@pytest.mark.parametrize("method", ["look_up", "read", "write"])
async def test_the_meter_tells_a_scan_from_a_search(world, method):
    database, rng = world.env.bot.app.database, Random(1)
    run = getattr(database, method)
    await database.write(text("CREATE TABLE heap (id INTEGER PRIMARY KEY, junk TEXT)"))
    rows = [{"id": number, "junk": rng.randbytes(500).hex()} for number in range(500)]
    async with metered(world) as filling:
        await database.write(text("INSERT INTO heap VALUES (:id, :junk)"), rows)
    async with metered(world) as scan:
        await run(text("SELECT id FROM heap WHERE junk = ''"))
    async with metered(world) as search:
        await run(text("SELECT junk FROM heap WHERE id = 7"))
    assert scan.by_table == search.by_table == {"select heap": 1}
    assert (filling.queries, filling.transactions) == (1, 1)
    assert scan.visited >= 500 and search.visited <= 20
    assert filling.written > 500_000 > 50_000 > search.written + search.read
    assert scan.read > 400_000 or method == "write"  # the writer still has its pages
