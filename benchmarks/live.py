"""The real `wordbot run` on the strict stand-in for Discord, at 150 ms a request. Needs Linux.

python -m benchmarks.live latency   # 100 moves a second, and the limited requests that they take
python -m benchmarks.live daily     # 5,000 daily posts due at once, while people play
python -m benchmarks.live restart   # a start with 10,000 overdue games
python -m benchmarks.live slow      # 3 s a request
python -m benchmarks.live memory    # 200,000 moves, as fast as it will take them

A number after `latency` or `memory` replaces its 100 or its 200,000.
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
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from benchmarks.crowd import FIRST_ID, open_crowd
from benchmarks.memory import megabytes
from benchmarks.players import FIRST_TABLE, GUILD, Players
from tests.harness.loopback import REALISTIC, Conditions, Loopback, Sent
from tests.harness.payloads import ANN, Channel
from tests.harness.process import Host, Process
from tests.harness.seeding import add_daily_posts
from tests.harness.storage import OnSqlite

LIVE_GAMES = 10_000
TABLES = 1_000
MOVES_A_SECOND = 100
LATENCY_SECONDS = 60
CHALLENGERS = range(FIRST_ID - 5, FIRST_ID)
DAILY_POSTS = 5_000
MEMORY_MOVES = 200_000
MEMORY_SAMPLES = 10


async def add_live_games(path: Path, *, overdue: bool = False) -> list[Channel]:
    async with open_crowd(path, LIVE_GAMES):
        pass
    file = OnSqlite(path)
    file.sql("UPDATE games SET guild_id = ?", GUILD)
    file.sql("REPLACE INTO shown_games (game_id, version) SELECT id, version FROM games")
    file.sql(
        "UPDATE boards SET message_id = 1, (shown_version, shown_handovers) = ("
        " SELECT version, json_extract(state, '$.handovers') FROM games WHERE id = game_id)"
    )
    if overdue:
        past = datetime.now(UTC) - timedelta(hours=1)
        file.sql(
            "UPDATE games SET due_at = ?, state = json_set(state, '$.turn_deadline', ?)",
            *(past.timestamp(), past.isoformat()),
        )
    return [Channel(FIRST_ID + number, GUILD) for number in range(LIVE_GAMES)]


@asynccontextmanager
async def running(
    folder: Path, channels: list[Channel], conditions: Conditions = REALISTIC
) -> AsyncIterator[tuple[Players, Process]]:
    async with Loopback(conditions) as discord:
        discord.servers.add(*channels)
        with Host(discord, folder) as host:
            process = await host.start(WORDBOT_SECRETS=None)
            with closing(sqlite3.connect(host.database)) as database:
                yield Players(discord, database), process
            assert "ERROR" not in process.output, process.output


async def seat(players: Players, tables: int) -> None:
    async def lane(first: int) -> None:
        for number in range(first, tables, 16):
            await players.seat(number)

    await asyncio.sleep(3)  # or the catch-up at start could show a tap that is waited on
    await asyncio.gather(*map(lane, range(16)))
    await asyncio.sleep(1)


async def play(players: Players, tables: int, rate: float, seconds: float) -> list[Sent]:
    moves, start = [], time.perf_counter()
    for number in range(int(rate * seconds)):
        await asyncio.sleep(start + number / rate - time.perf_counter())
        moves.append(asyncio.create_task(players.move(number % tables)))
    sent = await asyncio.gather(*moves)
    await asyncio.gather(*(move.acknowledged() for move in sent))
    await asyncio.sleep(1 + 4 * players.discord.conditions.delay)
    return sent


def report_waits(players: Players, moves: list[Sent]) -> float:
    waits = players.board_waits(moves)
    p99 = waits[len(waits) * 99 // 100]
    print(f"{len(moves):,} moves, until the board leaves the bot:", end=" ")
    print(f"median {statistics.median(waits):.1f} ms, 99% {p99:.1f} ms, slowest {waits[-1]:.0f} ms")
    return p99


async def latency(folder: Path, rate: int = MOVES_A_SECOND) -> bool:
    async with running(folder, await add_live_games(folder / "wordbot.db")) as (players, process):
        await seat(players, TABLES)
        challengers = [asyncio.create_task(players.keep_challenging(p)) for p in CHALLENGERS]
        await asyncio.sleep(3)
        players.tap_share, players.chat_share = 0.9, 0.1
        gc.disable()  # in this process, whose own pauses would count against the bot
        cpu = process.cpu_seconds()
        moves = await play(players, TABLES, rate, LATENCY_SECONDS)
        print(f"The bot's CPU a move: {(process.cpu_seconds() - cpu) / len(moves) * 1000:.1f} ms")
        for task in challengers:
            task.cancel()
        p99, costs = report_waits(players, moves), limited_requests(players.discord, moves)
        print(f"Limited requests a move: mean {statistics.mean(costs):.2f}, most {max(costs)}")
        print(f"Replies of 429: {len(players.discord.refused(429))}")
    return p99 < 50 and statistics.mean(costs) < 0.5 and max(costs) <= 2


def limited_requests(discord: Loopback, moves: list[Sent]) -> list[int]:
    """For each move, those made in its channel before the next move there."""
    costs, latest = dict.fromkeys(moves, 0), {}
    requests = [r for r in discord.requests if r.counts and r.path.startswith("/channels/")]
    for event in sorted([*moves, *requests], key=lambda e: getattr(e, "sent_at", e.at)):
        if isinstance(event, Sent):
            latest[event.channel.id] = event
        elif move := latest.get(int(event.path.split("/")[2])):
            costs[move] += 1
    return list(costs.values())


async def daily(folder: Path) -> bool:
    async with open_crowd(folder / "wordbot.db", 0):
        channels = add_daily_posts(folder / "wordbot.db", DAILY_POSTS)
    async with running(folder, channels) as (players, _):
        start, discord = time.perf_counter(), players.discord
        await seat(players, 100)
        players.tap_share, players.chat_share = 0.9, 0.1
        p99 = report_waits(players, await play(players, 100, 10, 90))
        while players.database.execute("SELECT 1 FROM daily_words WHERE NOT posted").fetchone():
            await asyncio.sleep(0.5)
        seconds, refused = time.perf_counter() - start, len(discord.refused(429))
        once = sum(len(discord.messages[channel.id]) == 1 for channel in channels)
    print(f"{once:,} of {DAILY_POSTS:,} arrived once, in {seconds:.0f} s, with {refused} 429s")
    return once == DAILY_POSTS and seconds < 150 and refused < 50 and p99 < 100


async def restart(folder: Path) -> bool:
    channels = await add_live_games(folder / "wordbot.db", overdue=True)
    async with running(folder, channels) as (players, _):
        discord, moves, replies = players.discord, [], []
        for number in range(12):
            channel = Channel(FIRST_TABLE + number, GUILD)
            await (await discord.slash(channel, ANN + number, "lingo start", bots=1)).answered()
            await (
                await discord.slash(channel, ANN + number, "lingo guess", word="zzzzz")
            ).answered()
            guess = await discord.slash(channel, ANN + number, "lingo guess", word="xylyl")
            await asyncio.sleep(4)
            own, reply = [r for r in players.boards_shown()[channel.id] if r.sent_at > guess.at]
            moves.append(own.answered_at - guess.at)
            replies.append(reply.answered_at - guess.at)
        owed = (
            "SELECT count(*) FROM games JOIN boards ON id = game_id WHERE shown_version < version"
        )
        print(f"Boards still owed at the end: {players.database.execute(owed).fetchone()[0]:,}")
    print("Each reply, in seconds:", *(f"{seconds:.2f}" for seconds in replies))
    print(f"Slowest of {len(moves)}: a move shown in {max(moves):.2f} s,", end=" ")
    print(f"and the computer's reply in {max(replies):.2f} s, its 1.5 s pause included")
    return max(moves) < 1 and max(replies) < 3


async def slow(folder: Path) -> bool:
    async with running(folder, []) as (players, _):
        discord = players.discord
        await seat(players, 60)
        shows = [Channel(FIRST_TABLE - 1 - number, GUILD) for number in range(12)]
        for command, options in (("wheel start", {"rules": "show"}), ("wheel begin", {})):
            for show in shows:
                await (await discord.slash(show, show.id, command, **options)).answered()
        discord.conditions.delay, discord.conditions.upload_speed = 3, 125_000
        players.tap_share = 0.5
        sent = [await discord.click(show, show.id, "Spin") for show in shows]
        sent += await play(players, 60, 10, 6)
        late = sum(interaction.late for interaction in discord.interactions.values())
        slowest = max(move.acknowledged_at - move.at for move in sent)
    print(f"{late} of {len(sent)} acknowledgements late; the slowest came after {slowest:.2f} s")
    return not late


async def memory(folder: Path, total: int = MEMORY_MOVES) -> bool:
    # Within Discord's limits, so many moves would take too long.
    lifted = Conditions(delay=0, global_limit=None, channel_limit=None, webhook_limit=None)
    channels, numbers, totals = await add_live_games(folder / "wordbot.db"), count(), []
    async with running(folder, channels, lifted) as (players, process):
        challengers = [asyncio.create_task(players.keep_challenging(p)) for p in CHALLENGERS]

        async def lane(moves: int) -> None:
            for _ in range(moves):
                await (await players.move(next(numbers) % TABLES)).answered()

        for sample in range(1, MEMORY_SAMPLES + 1):
            await asyncio.gather(*(lane(total // MEMORY_SAMPLES // 10) for _ in range(10)))
            players.discord.requests.clear()
            gc.freeze()  # visiting all that the stand-in keeps would outlast Discord's deadline
            bot, workers = megabytes(process.child.pid), sum(map(megabytes, process.workers()))
            totals.append(bot + workers)
            moves = sample * total // MEMORY_SAMPLES
            print(f"{moves:>7,} moves: bot {bot:.0f} MB, workers {workers:.0f} MB", flush=True)
        for task in challengers:
            task.cancel()
    return max(totals) < 300


MEASURES = {measure.__name__: measure for measure in (latency, daily, restart, slow, memory)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in MEASURES:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(MEASURES[sys.argv[1]](Path(scratch), *map(int, sys.argv[2:]))))
