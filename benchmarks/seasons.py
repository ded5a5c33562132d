"""Seasons in the real `wordbot run`, on the strict stand-in for Discord. Needs Linux.

python -m benchmarks.seasons midnight [COUNT]   # 5,000 close at one midnight, while people play
python -m benchmarks.seasons table [COUNT]      # `/season` with 20,000 members

Add `--postgres` for a throwaway PostgreSQL server. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from types import SimpleNamespace

from benchmarks.live import play, report_waits, seat
from benchmarks.players import Players
from tests.harness.crowded_midnight import LONG_RUNNING, MIDNIGHT, fill
from tests.harness.loopback import REALISTIC, Loopback
from tests.harness.payloads import ANN, Channel
from tests.harness.postgres import PostgresServer
from tests.harness.process import Host, Process
from tests.harness.storage import OnPostgres, OnSqlite
from wordbot.features.seasons.tables import CLOSE

Storage = OnSqlite | OnPostgres

LEAD_SECONDS = 60
"""For the bot to start, and for the players to sit down."""
TABLES, SECONDS_A_TURN = 100, 10
REPEATS = 100


@asynccontextmanager
async def running(
    folder: Path, storage: Storage, channels: Sequence[Channel], skip: float = 0
) -> AsyncIterator[tuple[Players, Process]]:
    """The bot goes by Discord's clock, which is `skip` seconds ahead."""

    def execute(query: str, parameters: Sequence[object]) -> SimpleNamespace:
        return SimpleNamespace(fetchall=lambda: storage.sql(query, *parameters))

    (script := folder / "long_running.py").write_text(LONG_RUNNING)
    async with Loopback(REALISTIC) as discord:
        discord.servers.add(*channels)
        discord.skip(skip)
        with Host(discord, folder, storage=storage) as host:
            process = await host.start((script, "run"), WORDBOT_SECRETS=None, WORDBOT_BACKUPS=0)
            gc.freeze()  # in this process, whose own pauses would count against the bot
            yield Players(discord, SimpleNamespace(execute=execute)), process
            assert "ERROR" not in process.output, process.output


def servers(how_many: int) -> list[Channel]:
    return [Channel(5 * 10**6 + n, (10**6 + n) << 22) for n in range(how_many)]


async def midnight(folder: Path, storage: Storage, how_many: int = 5_000) -> bool:
    await fill(storage, channels := servers(how_many), members=12)
    due = time.perf_counter() + LEAD_SECONDS
    skip = (MIDNIGHT - datetime.now(UTC)).total_seconds() - LEAD_SECONDS
    async with running(folder, storage, channels, skip) as (players, process):
        discord, tables, moves = players.discord, min(TABLES, how_many // 5), []
        await asyncio.sleep(due - LEAD_SECONDS / 2 - time.perf_counter())  # for its catch-up
        await seat(players, tables)
        assert time.perf_counter() < due, "midnight came before the players were ready"
        await asyncio.sleep(due - time.perf_counter())
        players.tap_share, players.chat_share, cpu = 0.9, 0.1, process.cpu_seconds()
        owed = "SELECT 1 FROM jobs WHERE kind = ? LIMIT 1"
        while storage.sql(owed, CLOSE.name) and time.perf_counter() < due + 600:
            moves += await play(players, tables, tables / SECONDS_A_TURN, SECONDS_A_TURN)
        print(f"The bot's CPU, with the moves: {process.cpu_seconds() - cpu:.1f} s")
        p99, refused = report_waits(players, moves), len(discord.refused(429))
        posts = [request for request in discord.requests if "**Season**" in request.text]
        once = sum(len(discord.messages[channel.id]) == 1 for channel in channels)
    seconds = max(post.sent_at for post in posts) - due
    print(f"{once:,} of {how_many:,} closed with one post, in {seconds:.0f} s, with {refused} 429s")
    return once == how_many and not refused and p99 < 100


async def table(folder: Path, storage: Storage, members: int = 20_000) -> bool:
    await fill(storage, channels := servers(1), members)
    async with running(folder, storage, channels) as (players, process):
        discord, waits = players.discord, []
        await asyncio.sleep(3)  # for the catch-up at start
        cpu = process.cpu_seconds()
        for player in Random(0).sample(range(ANN, ANN + members), REPEATS):
            sent = await discord.slash(channels[0], player, "season")
            await sent.answered()
            answer = next(r for r in reversed(discord.requests) if f"<@{player}>" in r.text)
            assert f"of {members:,}" in answer.text
            waits.append(1000 * (answer.sent_at - sent.at))
        cpu = 1000 * (process.cpu_seconds() - cpu) / REPEATS
    p95 = statistics.quantiles(waits, n=20)[-1]
    print(f"/season with {members:,} members, until the answer leaves the bot:", end=" ")
    print(f"median {statistics.median(waits):.1f} ms, 95% {p95:.1f} ms; its CPU {cpu:.1f} ms")
    return p95 <= 50


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (midnight, table)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("count", nargs="?", type=int)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = arguments.postgres and stack.enter_context(PostgresServer(durable=True))
        stored = OnPostgres(server) if server else OnSqlite(scratch / "wordbot.db")
        size = filter(None, [arguments.count])
        sys.exit(not asyncio.run(measures[arguments.measure](scratch, stored, *size)))
