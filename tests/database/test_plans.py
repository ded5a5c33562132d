"""No statement reads the whole of a table, however the bot is used."""

import json
import re

import pytest

from tests.harness.meter import each_statement
from tests.harness.storage import OnSqlite
from tests.harness.user_installs import user_installs
from tests.release import sequels
from tests.release.frozen import RELEASES
from tests.release.server import Server
from wordbot.discord_ui.features import all_tables
from wordbot.features.privacy.erasure import erase_server

(RELEASE,) = [release for release in RELEASES if release.name == "ee6e067"]
"""It left a live game of every kind."""
SHORT_LIVED = {"forgotten_dailies", "leftovers", "waiting_challenges"}
"""Their rows last a day or so, so they do not grow."""
SEEM_LARGE = (
    "UPDATE pg_class SET relpages = 1, reltuples = 1e6 WHERE relkind = 'r'"
    " AND relnamespace = 'public'::regnamespace AND pg_relation_size(oid) > 0"
)
"""PostgreSQL plans by a table's size. SQLite takes every table to be large."""


@pytest.fixture
def statements():
    """Each that has been run, with one set of its parameters."""
    seen = {}

    def note(_connection, statement, parameters):
        if statement.startswith(("SELECT", "INSERT", "UPDATE", "DELETE", "WITH")):
            seen[statement] = parameters

    with each_statement(note):
        yield seen


async def use_everything(server):
    world, dan = server.world, server.members["dan"]
    await sequels.finish_everything(server, by_controls=True)
    await server.slash("dan", "spare", "lingo start", pack="words")
    await server.slash("dan", "spare", "lingo stop")
    board = await server.slash("dan", "spare", "daily")
    await dan.send_dm("crane")
    board = await world.fill(dan, "Guess", sequels.answer_of(server.state("daily")), on=board)
    await world.tap(dan, "Share", on=board)
    await server.members["bob"].send_dm("lemon")
    await server.slash("ann", "spare", "stats")
    await server.slash("fay", "spare", "stats", member=server.members["eve"])
    for name in ("all", "daily", "lingo-stumpers", "rating"):
        await server.slash("dan", "spare", "leaderboard", game=name)
    await sequels.read_export(server, "ann")
    await sequels.forget_ann(server)
    await world.wait_until("2026-02-05 05:01")  # when the day's results are posted
    await erase_server(world.env.bot.app.database, server.guild.id)


async def test_every_statement_finds_its_rows_by_an_index(make_world, statements):
    with user_installs() as installs:
        server = await Server.reopen(await make_world(), installs, RELEASE)
        statements.clear()  # those of the upgrade and the start
        await use_everything(server)
    storage, scanned = server.world.storage, scanned_in_file
    if not isinstance(storage, OnSqlite):
        storage.sql(SEEM_LARGE)
        scanned = scanned_on_server
    growing = {table.name for table in all_tables()} - SHORT_LIVED
    async with server.env.bot.app.database.exclusive() as connection:
        scans = {
            statement: tables
            for statement, parameters in list(statements.items())
            if (tables := growing & await scanned(connection, statement, parameters))
        }
    assert len(statements) > 100 and scans == {}


def is_partial(name):
    """Such an index holds only the rows that need attention, so reading it all is no scan."""
    indexes = (index for table in all_tables() for index in table.indexes if index.name == name)
    return any(index.dialect_options["sqlite"]["where"] is not None for index in indexes)


async def scanned_in_file(connection, statement, parameters):
    plan = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
    steps = (re.match(r"SCAN (\w+?)(?:_\d+)?\b(?:.* INDEX (\w+))?", row.detail) for row in plan)
    return {step[1] for step in steps if step and not is_partial(step[2])}


async def scanned_on_server(connection, statement, parameters):
    """With no statistics it expects too many rows of a search, so scans are its last resort."""
    for method in ("seqscan", "hashjoin", "mergejoin"):
        await connection.exec_driver_sql(f"SET LOCAL enable_{method} = off")
    plan = await connection.exec_driver_sql(f"EXPLAIN (FORMAT JSON) {statement}", parameters)
    plan = plan.scalar()

    def scans(step, table=None):
        table, kind = step.get("Relation Name", table), step["Node Type"]
        is_unbounded = "Index Name" in step and "Index Cond" not in step
        if kind == "Seq Scan" or (is_unbounded and not is_partial(step["Index Name"])):
            yield table
        for inner in step.get("Plans", ()):
            yield from scans(inner, table)

    return set(scans((json.loads(plan) if isinstance(plan, str) else plan)[0]["Plan"]))
