"""SQLite beside a throwaway PostgreSQL server with its default settings. Needs Linux.

python -m benchmarks.databases moves   # committed moves a second, from one process and from two
python -m benchmarks.databases disk    # bytes stored for a finished game
"""

import asyncio
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import count, product
from pathlib import Path
from threading import Barrier

from benchmarks.crowd import Table, open_crowd, place_of
from benchmarks.moves import LIVE_GAMES, MOVES_A_RUN, RUNS, commits_a_second
from tests.harness.postgres import PostgresServer
from tests.harness.storage import OnPostgres, OnSqlite
from wordbot.database.location import Location
from wordbot.hosting.transfer import transfer

HISTORY_MOVES_EACH = 2
WARM_UP_MOVES = 600
"""For a new process to connect, and for the server to settle on its plans."""
DISK_CHANNELS = 100
DISK_ROUNDS = 20
DISK_MOVES_A_ROUND = 1_000


def cpu_seconds(pid: int) -> float:
    """With that of its children, living and dead."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except (FileNotFoundError, ProcessLookupError):  # it has just ended
        return 0
    own = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return own + sum(cpu_seconds(int(child)) for child in children)


def pid_of(server: PostgresServer) -> int:
    return int(server.sql("postgres", "SELECT pg_read_file('postmaster.pid')")[0][0].split()[0])


@dataclass(frozen=True)
class Share:
    """One process's part in a run."""

    commits: int
    cpu: float
    times: tuple[float, float]
    server_cpu: tuple[float, float]
    """Like `times`, as it began and as it ended."""
    tables: dict[int, Table]


def play_shard(
    database: Location,
    tables: list[Table],
    shard: int,
    seed: int,
    start: Barrier,
    server_pid: int,
) -> Share:
    """In a process of its own. There is a shard for each party to `start`."""
    own = [n for n in range(len(tables)) if place_of(n).shard(start.parties) == shard]

    async def play() -> Share:
        async with open_crowd(database, 0, seed) as crowd:
            crowd.tables = tables
            await commits_a_second(crowd, WARM_UP_MOVES, 200 * seed, own)
            start.wait(60)
            commits, server_cpu = crowd.commits, cpu_seconds(server_pid)
            cpu, began = time.process_time(), time.monotonic()
            await commits_a_second(crowd, MOVES_A_RUN // start.parties, 200 * seed + 100, own)
            return Share(
                crowd.commits - commits,
                time.process_time() - cpu,
                (began, time.monotonic()),
                (server_cpu, cpu_seconds(server_pid)),
                {channel: tables[channel] for channel in own},
            )

    return asyncio.run(play())


def figures(shares: list[Share]) -> tuple[float, float, float]:
    """Moves a second, and the milliseconds of CPU for each in the bot and in the server."""

    def span(readings: list[tuple[float, float]]) -> float:
        return max(last for _, last in readings) - min(first for first, _ in readings)

    commits = sum(share.commits for share in shares)
    return (
        commits / span([share.times for share in shares]),
        1000 * sum(share.cpu for share in shares) / commits,
        1000 * span([share.server_cpu for share in shares]) / commits,
    )


async def played(database: Location, channels: int, moves: int) -> list[Table]:
    async with open_crowd(database, channels) as crowd:
        await commits_a_second(crowd, moves, seed=0)
        return crowd.tables


def moves(folder: Path, server: PostgresServer) -> None:
    sqlite, postgres = OnSqlite(folder / "wordbot.db"), OnPostgres(server)
    seated = asyncio.run(played(sqlite.location, LIVE_GAMES, HISTORY_MOVES_EACH * LIVE_GAMES))
    transfer(sqlite.location, postgres.url)
    postgres.sql("VACUUM ANALYZE")  # as autovacuum would within a minute
    databases = {"SQLite": sqlite.location, "PostgreSQL": postgres.location}
    tables = {name: list(seated) for name in databases}
    runs = {setup: [] for setup in product(databases, (1, 2))}
    seeds, spawn, pid = count(1), multiprocessing.get_context("spawn"), pid_of(server)
    with spawn.Manager() as manager, ProcessPoolExecutor(2, spawn) as pool:
        # Taken in turn, so that anything else on the machine weighs on all four alike.
        for _, (name, processes) in product(range(RUNS), runs):
            start = manager.Barrier(processes)
            playing = [
                pool.submit(play_shard, databases[name], tables[name], n, next(seeds), start, pid)
                for n in range(processes)
            ]
            shares = [share.result() for share in playing]
            for share in shares:
                for channel, table in share.tables.items():
                    tables[name][channel] = table
            runs[name, processes].append(figures(shares))
    for (name, processes), results in runs.items():
        rates, bot_ms, server_ms = zip(*results, strict=True)
        print(
            f"{name}, {processes} process(es): {statistics.median(rates):,.0f} moves a second"
            f" ({min(rates):,.0f} to {max(rates):,.0f}); CPU a move"
            f" {statistics.median(bot_ms):.2f} ms in the bot,"
            f" {statistics.median(server_ms):.2f} ms in the server"
        )


def disk(folder: Path, server: PostgresServer) -> None:
    """The growth of tables and indexes as play goes on, without the write-ahead log."""

    async def measure(name: str, storage: OnSqlite | OnPostgres, size: str) -> None:
        query = (
            f"SELECT ({size}), (SELECT count(*) FROM games WHERE due_at IS NULL),"
            " (SELECT count(*) FROM moves)"
        )
        async with open_crowd(storage.location, DISK_CHANNELS) as crowd:
            readings = []
            for number in range(DISK_ROUNDS):
                await commits_a_second(crowd, DISK_MOVES_A_ROUND, seed=100 * number)
                if isinstance(storage, OnPostgres):
                    storage.sql("VACUUM")  # autovacuum has no time to, at this pace
                readings += storage.sql(query)
        settled = readings[DISK_ROUNDS // 4]
        grown, games, made = (b - a for a, b in zip(settled, readings[-1], strict=True))
        print(
            f"{name}, {games:,} games of {made / games:.1f} moves: {grown / games:,.0f} bytes each"
        )

    pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    asyncio.run(measure("SQLite", OnSqlite(folder / "wordbot.db"), pages))
    whole = "SELECT pg_database_size(current_database())"
    asyncio.run(measure("PostgreSQL", OnPostgres(server), whole))


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (moves, disk)}
    if len(sys.argv) != 2 or sys.argv[1] not in benchmarks:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch, PostgresServer(durable=True) as postgres:
        benchmarks[sys.argv[1]](Path(scratch), postgres)
