"""Time the real `wordbot run` from launch to login, and from SIGTERM to exit.

    python -m benchmarks.startup

Login is the gateway's IDENTIFY, which follows opening the database, loading the word lists and
checking the commands. Discord is the loopback stand-in, at 150 ms a request. The exit status
is 1 if the median misses the target.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.harness.loopback import REALISTIC, Loopback, until
from tests.harness.process import Host

STARTS = 11
TARGET_SECONDS = 2


async def start_and_stop(host: Host) -> tuple[float, float]:
    host.discord.gateway.identified.clear()
    began = perf_counter()
    process = host.launch(WORDBOT_SECRETS=None)
    await until(lambda: host.discord.gateway.identified)
    to_login = perf_counter() - began
    await process.logs("Ready as")
    code, to_exit = await process.stop()
    assert code == 0, process.output
    return to_login, to_exit


async def main() -> bool:
    # These restarts come closer together than Discord lets a bot identify.
    async with Loopback(REALISTIC, identify_seconds=0) as discord:
        with tempfile.TemporaryDirectory() as folder, Host(discord, Path(folder)) as host:
            first, _ = await start_and_stop(host)
            logins, exits = zip(*[await start_and_stop(host) for _ in range(STARTS)], strict=True)
    print(f"First start to login  {first:.2f} s")
    print(f"Restart to login      {median(logins):.2f} s median, {max(logins):.2f} s at worst")
    print(f"SIGTERM to exit       {median(exits):.2f} s median, {max(exits):.2f} s at worst")
    cpu = (os.times().children_user + os.times().children_system) / (STARTS + 1)
    print(f"CPU, launch to exit   {cpu:.2f} s, with a load average of {os.getloadavg()[0]:.1f}")
    return median(logins) < TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
