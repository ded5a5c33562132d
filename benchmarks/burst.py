"""A computer's reply in one server, while another starts 100 challenges at once. Needs Linux.

python -m benchmarks.burst
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.crowd import FIRST_ID
from benchmarks.live import Players, memory_report
from tests.harness.loopback import REALISTIC, Loopback, until
from tests.harness.payloads import Channel, guild_on
from tests.harness.process import Host
from wordbot.service.worker import SPARE_IDLE_SECONDS

CHALLENGES = 100
BUSY = [Channel(FIRST_ID + number, guild_on(0)) for number in range(CHALLENGES)]
QUIET = Channel(FIRST_ID + CHALLENGES, guild_on(0) + (1 << 22))


async def reply_seconds(players: Players) -> float:
    """From a person's guess until Discord has a board with the computer's."""
    discord, player = players.discord, QUIET.id
    await (await discord.slash(QUIET, player, "lingo start", bots=1, skill="best")).answered()
    sent = await discord.slash(QUIET, player, "lingo guess", word="fuzzy")

    def shown() -> bool:
        game = players.live_game(QUIET.id)
        if not game:
            return True  # Somebody won at once.
        replies = game.contest.attempts[1:]
        return bool(replies) and replies[0].word.upper() in discord.board(QUIET)

    await until(shown)
    seconds = time.perf_counter() - sent.at
    await (await discord.slash(QUIET, player, "lingo stop")).answered()
    return seconds


async def main(folder: Path) -> bool:
    async with Loopback(REALISTIC) as discord:
        discord.servers.add(*BUSY, QUIET)
        with Host(discord, folder) as host:
            process = await host.start(WORDBOT_SECRETS=None)
            with closing(sqlite3.connect(host.database)) as database:
                players = Players(discord, database)
                await reply_seconds(players)  # starts the thinking process
                alone = await reply_seconds(players)
                for channel in BUSY:
                    await discord.slash(channel, channel.id, "challenge", game="lingo")
                    await asyncio.sleep(0.1)
                await asyncio.sleep(2)
                for channel in BUSY:
                    await discord.direct_message(
                        channel.id, players.word(players.rng.randint(5, 9))
                    )
                await until(lambda: any(players.live_game(channel.id) for channel in BUSY))
                waits, memory = [], []
                while any(players.live_game(channel.id) for channel in BUSY):
                    waits.append(await reply_seconds(players))
                    memory.append(sum(memory_report(process)))
            ((played,),) = host.query("SELECT count(*) FROM games WHERE guild_id = ?", guild_on(0))
            await asyncio.sleep(SPARE_IDLE_SECONDS + 1)
            after = sum(memory_report(process))
    print(f"The computer's reply, its pause included: {alone:.1f} s with nothing else going on")
    print(f"During {played} challenges, slowest of {len(waits)}: {max(waits):.1f} s (target 3)")
    print(f"Memory: {max(memory):.0f} MB at most, and {after:.0f} MB afterwards")
    return played == CHALLENGES and max(waits) <= 3


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(Path(scratch))))
