"""Nights that are due in the same minute, on the strict stand-in at 150 ms a request. Needs Linux.

python -m benchmarks.nights [NIGHTS]   # 500, on SQLite and then on PostgreSQL
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from tests.harness.crowded_hour import CrowdedHour
from tests.harness.loopback import REALISTIC, Loopback
from tests.harness.postgres import PostgresServer
from tests.harness.process import Host
from tests.harness.storage import OnPostgres

TARGET_SECONDS = 60
_PATIENCE_SECONDS = 300
_SCHEDULING_AT_ONCE = 8


async def seconds_until_all_say(hour: CrowdedHour, *texts: str) -> float:
    began = time.perf_counter()
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not all(all(hour.saying(text)) for text in texts):
            await asyncio.sleep(0.5)
    return time.perf_counter() - began


async def until_quiet(discord: Loopback) -> None:
    made = None
    while made != len(discord.requests):
        made = len(discord.requests)
        await asyncio.sleep(4)


async def measure(name: str, storage: OnPostgres | None, nights: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        async with Loopback(REALISTIC) as discord:
            with Host(discord, Path(folder), storage=storage) as host:
                hour = CrowdedHour(host, nights)
                process = await host.start(WORDBOT_SECRETS=None)
                for at in range(0, nights, _SCHEDULING_AT_ONCE):
                    some = hour.channels[at : at + _SCHEDULING_AT_ONCE]
                    await asyncio.gather(*map(hour.schedule, some))
                await until_quiet(discord)

                await hour.skip_to(minutes_before=10)
                called = await seconds_until_all_say(hour, "Game night starts", "It begins")
                await until_quiet(discord)

                await hour.skip_to(minutes_before=1)
                await until_quiet(discord)

                cpu, made = process.cpu_seconds(), len(discord.requests)
                await hour.skip_to(minutes_before=0)
                started = await seconds_until_all_say(hour, "round 1 of", "has begun!")
                cpu, made = process.cpu_seconds() - cpu, len(discord.requests) - made
                once, refused = hour.started_once(), len(discord.refused(429))
                assert "ERROR" not in process.output, process.output
    print(f"{name}: {once} of {nights} nights started once, with {refused} 429s")
    print(f"  Every ping and lobby was out in {called:.1f} s")
    print(f"  Every first round was shown and pinged in {started:.1f} s (target {TARGET_SECONDS})")
    print(f"  That took {made:,} requests and {cpu:.1f} s of CPU")
    return once == nights and started <= TARGET_SECONDS and not refused


def main(nights: int = 500) -> bool:
    on_sqlite = asyncio.run(measure("SQLite", None, nights))
    with PostgresServer(durable=True) as server:
        return asyncio.run(measure("PostgreSQL", OnPostgres(server), nights)) and on_sqlite


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
