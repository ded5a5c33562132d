"""A computer's reply in one server, while another starts 100 challenges at once. Needs Linux.

python -m benchmarks.burst
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.crowd import FIRST_ID
from benchmarks.live import running
from benchmarks.memory import bot_and_workers
from benchmarks.players import Players
from tests.harness.loopback import until
from tests.harness.payloads import Channel, guild_on
from wordbot.engine.lingo.classic import Attempt
from wordbot.play.states import load_game
from wordbot.runtime.workers import SPARE_IDLE_SECONDS

CHALLENGES = 100
BUSY = [Channel(FIRST_ID + number, guild_on(0)) for number in range(CHALLENGES)]
QUIET = Channel(FIRST_ID + CHALLENGES, guild_on(0) + (1 << 22))


class Reply(NamedTuple):
    """Seconds from a person's guess to the computer's."""

    committed: float
    shown: float


async def time_a_reply(players: Players) -> Reply:
    discord, player = players.discord, QUIET.id
    await (await discord.slash(QUIET, player, "lingo start", bots=1, skill="best")).answered()
    sent = await discord.slash(QUIET, player, "lingo guess", word="xysti")  # never the secret

    def replies() -> tuple[Attempt, ...]:
        query = "SELECT state FROM games WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        (state,) = players.database.execute(query, (QUIET.id,)).fetchone()
        return load_game(state).contest.attempts[1:]

    (reply,) = await until(replies)
    committed = time.perf_counter() - sent.at
    await until(lambda: reply.word.upper() in discord.board(QUIET))
    shown = time.perf_counter() - sent.at
    await (await discord.slash(QUIET, player, "lingo stop")).answered()
    return Reply(committed, shown)


async def main(folder: Path) -> bool:
    async with running(folder, [*BUSY, QUIET]) as (players, process):
        discord = players.discord
        await time_a_reply(players)  # starts the thinking process
        alone = await time_a_reply(players)
        for channel in BUSY:
            await discord.slash(channel, channel.id, "challenge", game="lingo")
            await asyncio.sleep(0.1)
        await asyncio.sleep(2)
        for channel in BUSY:
            await discord.direct_message(channel.id, players.word(players.rng.randint(5, 9)))
        await until(lambda: any(players.live_game(channel.id) for channel in BUSY))
        waits, memory = [], []
        while any(players.live_game(channel.id) for channel in BUSY):
            waits.append(await time_a_reply(players))
            memory.append(sum(bot_and_workers(process)))
        query = "SELECT count(*) FROM games WHERE guild_id = ?"
        (played,) = players.database.execute(query, (guild_on(0),)).fetchone()
        await asyncio.sleep(SPARE_IDLE_SECONDS + 1)
        after = sum(bot_and_workers(process))
    slowest = Reply(*map(max, zip(*waits, strict=True)))
    print(f"The computer's reply, its pause included: shown in {alone.shown:.1f} s when alone")
    print(f"During {played} challenges, the slowest of {len(waits)}:", end=" ")
    print(f"committed in {slowest.committed:.1f} s, shown in {slowest.shown:.1f} s (target 3)")
    print(f"Memory: {max(memory):.0f} MB at most, and {after:.0f} MB afterwards")
    return played == CHALLENGES and slowest.shown <= 3


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(Path(scratch))))
