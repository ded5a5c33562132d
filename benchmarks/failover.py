"""How soon a standby answers players after its process dies, and what survives that.

python -m benchmarks.failover [ROUNDS]
"""

import asyncio
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.harness.crashes import lift_rate_limits
from tests.harness.failover import Fleet, Players
from tests.harness.loopback import REALISTIC, Loopback
from tests.harness.postgres import PostgresServer
from tests.harness.process import Host
from tests.harness.storage import OnPostgres

TARGET_SECONDS = 15
DEATHS = {"kill -9": signal.SIGKILL, "falling silent": signal.SIGSTOP}
"""A stopped process closes no connection, like one on a machine that has died."""


async def main(folder: Path, server: PostgresServer, rounds: int = 4) -> bool:
    times: dict[str, list[float]] = {name: [] for name in [*DEATHS, "a database crash"]}
    async with Loopback(REALISTIC, shards=2) as discord:
        lift_rate_limits(discord)
        with Host(discord, folder, storage=OnPostgres(server)) as host:
            fleet = Fleet(host)
            owners = [await fleet.start(shard) for shard in (0, 1)]
            async with Players(host, channels=16) as players:
                for number in range(rounds):
                    shard = number % 2
                    for name, death in DEATHS.items():
                        standby = await fleet.stand_by(shard)
                        await players.all_move()
                        owners[shard].child.send_signal(death)
                        began = time.perf_counter()
                        await standby.logs("Ready as")
                        times[name].append(time.perf_counter() - began)
                        await owners[shard].kill()
                        owners[shard] = standby
                        await players.all_move()
                    await asyncio.to_thread(server.stop, "immediate")
                    await asyncio.to_thread(server.start)
                    began = time.perf_counter()
                    await players.all_move()
                    times["a database crash"].append(time.perf_counter() - began)
            print(f"None of {players.audit():,} acknowledged moves was lost or doubled")
    for name, seconds in times.items():
        print(f"Play goes on {min(seconds):.1f} to {max(seconds):.1f} s after {name}")
    return max(map(max, times.values())) <= TARGET_SECONDS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, PostgresServer(durable=True) as postgres:
        sys.exit(not asyncio.run(main(Path(scratch), postgres, *map(int, sys.argv[1:]))))
