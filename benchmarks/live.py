"""The real `wordbot run` under load, on the loopback stand-in for Discord. Needs Linux.

python -m benchmarks.live latency   # 100 moves a second, with 5 challenges running
python -m benchmarks.live memory    # 200,000 moves, as fast as it will take them
"""

import asyncio
import gc
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field, replace
from itertools import count, cycle
from pathlib import Path
from random import Random

from benchmarks.crowd import FIRST_ID, open_crowd
from benchmarks.memory import megabytes
from tests.harness.loopback import REALISTIC, Conditions, Loopback, Sent
from tests.harness.payloads import Channel, dm_with, guild_on
from tests.harness.process import Host, Process
from wordbot.content import load_lexicon
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.words.spelling import ALPHABET
from wordbot.storage.states import load_game

LIVE_GAMES = 10_000
MOVES_A_SECOND = 100
LATENCY_SECONDS = 60
CHALLENGERS = range(FIRST_ID - 5, FIRST_ID)
MEMORY_MOVES = 200_000
MEMORY_SAMPLES = 10
GUILD = guild_on(0)
CONDITIONS = {
    # Each move deletes the board before it, which at this pace is twice what Discord allows.
    "latency": replace(REALISTIC, global_limit=None),
    # Within Discord's limits, so many moves would take over an hour.
    "memory": Conditions(delay=0, global_limit=None, channel_limit=None),
}


@dataclass
class Players:
    """They look at the database in place of the board, and play whatever is legal."""

    discord: Loopback
    database: sqlite3.Connection
    rng: Random = field(default_factory=lambda: Random(1))

    def live_game(self, channel_id: int):
        query = "SELECT state FROM games WHERE channel_id = ? AND due_at IS NOT NULL"
        row = self.database.execute(query, (channel_id,)).fetchone()
        return row and load_game(row[0])

    def word(self, length: int) -> str:
        return self.rng.choice(load_lexicon().secrets.of_length(length))

    async def move(self, number: int) -> Sent:
        """The next thing that someone would do in that channel."""
        channel, first = Channel(FIRST_ID + number, GUILD), FIRST_ID + 3 * number
        kind, slash = ("lingo", "wheel")[number % 2], self.discord.slash
        game = self.live_game(channel.id)
        if not game:
            limit = {"attempts": 8} if kind == "lingo" else {"misses": 8}
            return await slash(channel, first, f"{kind} start", pace="slow", **limit)
        if len(game.seating.seats) < 3:
            return await slash(channel, first + len(game.seating.seats), f"{kind} join")
        if not game.begun:
            return await slash(channel, first, "wheel begin")
        if isinstance(game.contest, Wheel):
            letter = self.rng.choice([c for c in ALPHABET if c not in game.contest.board.guesses])
            return await slash(channel, game.current, "wheel guess", letter=letter)
        return await slash(channel, game.current, "lingo guess", word=self.word(5))

    async def keep_challenging(self, player: int) -> None:
        channel = dm_with(player)
        for kind in cycle(("lingo", "wheel")):
            await (await self.discord.slash(channel, player, "challenge", game=kind)).answered()
            await self.discord.direct_message(player, self.word(self.rng.randint(4, 10)))
            await asyncio.sleep(1)
            while self.live_game(channel.id):
                await asyncio.sleep(0.25)


@asynccontextmanager
async def busy_bot(folder: Path, conditions: Conditions) -> AsyncIterator[tuple[Players, Process]]:
    async with open_crowd(folder / "wordbot.db", LIVE_GAMES) as crowd:
        rng = Random(1)
        for channel in range(LIVE_GAMES):  # so that boards are at every stage
            for _ in range(rng.randrange(6)):
                await crowd.move(channel)
        await crowd.services.database.write("UPDATE games SET guild_id = ?", (GUILD,))
        await crowd.services.database.write(
            "UPDATE boards SET message_id = 1,"
            " shown_version = (SELECT version FROM games WHERE id = game_id)"
        )
    async with Loopback(conditions) as discord:
        discord.servers.add(*(Channel(FIRST_ID + number, GUILD) for number in range(LIVE_GAMES)))
        with Host(discord, folder) as host, closing(sqlite3.connect(host.database)) as database:
            process = await host.start(WORDBOT_SECRETS=None)
            players = Players(discord, database)
            challengers = [asyncio.create_task(players.keep_challenging(p)) for p in CHALLENGERS]
            try:
                yield players, process
            finally:
                for task in challengers:
                    task.cancel()


def memory_report(process: Process) -> tuple[float, float]:
    return megabytes(process.child.pid), sum(map(megabytes, process.workers()))


async def latency(players: Players, process: Process) -> bool:
    await asyncio.sleep(3)  # the challenges get under way
    gc.disable()  # in this process, whose own pauses would count against the bot
    sent, start = [], time.perf_counter()
    for number in range(MOVES_A_SECOND * LATENCY_SECONDS):
        await asyncio.sleep(start + number / MOVES_A_SECOND - time.perf_counter())
        sent.append(await players.move(number))
    answers = [await interaction.answered() for interaction in sent]
    await asyncio.sleep(1)
    assert not any(answer.private for answer in answers), "a move was refused"

    waits = sorted((answer.sent_at - s.at) * 1000 for s, answer in zip(sent, answers, strict=True))
    p99 = waits[len(waits) * 99 // 100]
    # Whatever is not an acknowledgement or in a challenger's DM.
    theirs = tuple(f"/channels/{dm_with(player).id}/" for player in CHALLENGERS)
    requests = (r for r in players.discord.requests if r.sent_at > start)
    others = [r for r in requests if not r.path.startswith(("/interactions/", *theirs))]
    print(f"{len(sent):,} moves at {MOVES_A_SECOND} a second, until the reply leaves the bot:")
    print(f"median {statistics.median(waits):.1f} ms, 99% {p99:.1f} ms (target 50),", end=" ")
    print(f"slowest {waits[-1]:.0f} ms")
    print(f"Requests a move, besides the acknowledgement: {len(others) / len(sent):.2f} (target 2)")
    return p99 < 50


async def memory(players: Players, process: Process) -> bool:
    numbers, totals = count(), []

    async def play(moves: int) -> None:
        for _ in range(moves):
            await (await players.move(next(numbers) % LIVE_GAMES)).answered()

    for sample in range(1, MEMORY_SAMPLES + 1):
        await asyncio.gather(*(play(MEMORY_MOVES // MEMORY_SAMPLES // 10) for _ in range(10)))
        players.discord.requests.clear()
        bot, workers = memory_report(process)
        totals.append(bot + workers)
        moves = sample * MEMORY_MOVES // MEMORY_SAMPLES
        print(f"{moves:>7,} moves: bot {bot:.0f} MB, workers {workers:.0f} MB", flush=True)
    return max(totals) < 300


async def main(measure: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        async with busy_bot(Path(folder), CONDITIONS[measure]) as (players, process):
            return await {"latency": latency, "memory": memory}[measure](players, process)


if __name__ == "__main__":
    if sys.argv[1:] not in (["latency"], ["memory"]):
        sys.exit(__doc__)
    sys.exit(not asyncio.run(main(sys.argv[1])))
