"""What the bot asks of its database, in counts that do not depend on how busy the machine is."""

import re
import sqlite3
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

from sqlalchemy import Engine, event

from wordbot.database.database import Database

_STEPS = 10
"""SQLite's are counted this many at a time, since each count is a call to Python."""
_TABLE = re.compile(r"(?:FROM|INTO|UPDATE) (?:games LEFT OUTER JOIN )?(\w+)")
_FLUSH = "SELECT pg_stat_force_next_flush()"
_SERVER_TOTALS = """
    SELECT (SELECT sum(seq_tup_read + n_tup_ins) FROM pg_stat_user_tables)
        + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes),
      (SELECT 8192 * sum(
          heap_blks_read + heap_blks_hit + coalesce(idx_blks_read + idx_blks_hit, 0)
          + coalesce(toast_blks_read + toast_blks_hit, 0)
      ) FROM pg_statio_user_tables),
      pg_current_wal_insert_lsn() - '0/0'
"""


@dataclass
class Cost:
    """Compare figures only with others from the same kind of database."""

    statements: list[str] = field(default_factory=list, repr=False)
    """One that is run for many rows at once is here once."""
    queries: int = 0
    transactions: int = 0
    visited: int = 0
    """Steps of SQLite's virtual machine, or rows that PostgreSQL read or added."""
    read: int = 0
    """Bytes: with SQLite, all that this process read; with PostgreSQL, each page that was used."""
    written: int = 0
    """Bytes: with SQLite, all that this process wrote; with PostgreSQL, its write-ahead log."""

    @property
    def by_table(self):
        """Such as `{"select games": 1, "insert moves": 1}`."""
        return dict(Counter(map(_described, self.statements)))


@asynccontextmanager
async def metered(world):
    """Gives a `Cost`, which is whole once the block ends. The bot may restart within it.

    Counting SQLite's steps takes CPU, so time the same work outside the block.
    """
    cost = Cost()
    in_file = world.env.bot.app.database.driver.name == "sqlite"

    def note(_connection, statement, _parameters):
        cost.statements.append(statement)
        cost.queries += 1

    async with (_file_work if in_file else _server_work)(world, cost):
        with each_statement(note), _counting(cost, "write"), _counting(cost, "transact"):
            yield cost


@contextmanager
def each_statement(note):
    """Calls `note(connection, statement, parameters)` for any that this process is about to run."""

    def listener(connection, _cursor, statement, parameters, _context, many):
        note(connection, statement, parameters[0] if many else parameters)

    event.listen(Engine, "before_cursor_execute", listener)
    try:
        yield
    finally:
        event.remove(Engine, "before_cursor_execute", listener)


def _described(statement):
    found = _TABLE.search(statement)
    table = "games" if "games.state" in statement else found[1] if found else ""
    return f"{statement.split()[0].lower()} {table}"


def _counting(cost, name):
    method = getattr(Database, name)

    async def counted(*arguments, **options):
        cost.transactions += 1
        return await method(*arguments, **options)

    return patch.object(Database, name, counted)


@asynccontextmanager
async def _file_work(world, cost):
    watched = set()

    def step():
        cost.visited += _STEPS

    def watch(connection, _statement, _parameters):
        if (link := connection.connection.driver_connection) not in watched:
            watched.add(link)
            if handling := link.set_progress_handler(step, _STEPS):  # aiosqlite's is a coroutine
                connection.connection.dbapi_connection.run_async(lambda _: handling)

    # Or a checkpoint that earlier writes had brought due would be counted.
    await world.env.bot.app.database.empty_log()
    read, written = _process_totals()
    with each_statement(watch):
        yield
    after = _process_totals()
    cost.read, cost.written = after[0] - read, after[1] - written
    for link in watched:
        with suppress(sqlite3.ProgrammingError, ValueError):  # it has been closed
            if handling := link.set_progress_handler(None, 0):
                await handling


def _process_totals():
    """Only Linux tells."""
    if not (counters := Path("/proc/self/io")).exists():
        return 0, 0
    totals = dict(line.split(": ") for line in counters.read_text().splitlines())
    return int(totals["rchar"]), int(totals["wchar"])


@asynccontextmanager
async def _server_work(world, cost):
    before = await _server_totals(world)
    yield
    after = await _server_totals(world)
    cost.visited, cost.read, cost.written = (int(b - a) for a, b in zip(before, after, strict=True))


async def _server_totals(world):
    """Each connection, the test's too, would otherwise keep its counts to itself for a while."""
    world.sql(_FLUSH)
    pool = world.env.bot.app.database.driver.pool
    async with AsyncExitStack() as held:
        for _ in range(len(pool.idle)):
            pooled = await pool.take()
            held.push_async_callback(pool.give_back, pooled)
            await pooled.link.execute(_FLUSH)
    return world.sql(_SERVER_TOTALS)[0]
