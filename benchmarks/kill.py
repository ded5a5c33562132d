"""Kill the real process with SIGKILL at random moments during play, and audit what survives.

    python -m benchmarks.kill [KILLS [SEED]]

Sixteen channels play Lingo and Wheel flat out against the stand-in for Discord. After each kill
the database must pass its integrity check and hold each acknowledged move exactly once, and every
game must take a move after the restart. Any failure ends the run with a traceback.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.harness.crashes import kill_during_play
from tests.harness.loopback import REALISTIC, Loopback
from tests.harness.process import Host

CHANNELS = 16
"""Enough to keep the bot busy, though each spends most of its time waiting for the network."""


async def main(kills: int = 200, seed: int = 1) -> None:
    # Each restart would otherwise wait five seconds to identify.
    async with Loopback(REALISTIC, identify_seconds=0) as discord:
        with tempfile.TemporaryDirectory() as folder, Host(discord, Path(folder)) as host:
            tally = await kill_during_play(host, kills, Random(seed), CHANNELS)
    print(f"{kills} kills, {tally.pop('moves'):,} moves, none lost or doubled.")
    print("The move in flight in each channel at each kill:")
    for fate, count in tally.most_common():
        print(f"{count:6}  {fate}")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
