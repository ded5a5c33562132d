"""Time `/stats` and `/leaderboard` on a million finished games, all in one server and one week.

    python benchmarks/stats.py [GAMES]

The real bot answers on SimCord, so each wall-clock time covers the queries, the text, the chart and
the simulator's own work. The exit status is 1 if any answer's 95th percentile is over 50 ms.
"""

import asyncio
import sqlite3
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import simcord

from wordbot.config import Settings
from wordbot.discord_ui import create_bot
from wordbot.resources import ASSETS
from wordbot.storage.leaderboards import PAGE_SIZE, Leaderboard, Period, read_page

MEMBERS = 20_000
VETERAN_SHARE = 0.1
"""Of all games, played by one member, who has also done the daily on each of `DAILY_DAYS`."""
DAILY_DAYS = 3650
REPEATS = 40
TARGET_MS = 50

GAMES = [
    *[("lingo", "classic", "regular"), ("wheel", "classic", "regular")] * 3,
    *[("lingo", "show", "regular"), ("wheel", "show", "regular"), ("lingo", "classic", "daily")],
    *[("lingo", "classic", "challenge"), ("wheel", "classic", "challenge")],
]
ADD_RESULT = (
    "INSERT INTO results (game_id, player_id, guild_id, kind, rules, mode, won, effort, winnings,"
    f" against_computer, ranked, finished_at, stumper) VALUES ({', '.join('?' * 13)})"
)


def results(
    count: int, guild_id: int, veteran: int, last: int, now: float
) -> Iterator[tuple[object, ...]]:
    """`last` loses one game of each sort, so that their rank is the dearest to work out."""
    rng = Random(0)
    words = (ASSETS / "words" / "familiar.txt").read_text().split()
    for game_id in range(count):
        kind, rules, mode = GAMES[game_id % len(GAMES)]
        anyone = 2 * veteran + rng.randrange(MEMBERS)
        player = veteran if rng.random() < VETERAN_SHARE else anyone
        won, effort, word = rng.random() < 0.6, rng.randint(2, 6), rng.choice(words)
        if game_id < len(GAMES):
            player, won, effort, word = last, False, 1, "unrivalled" * 2
        winnings = won * rng.randrange(30_000) if (kind, rules) == ("wheel", "show") else 0
        challenge = mode == "challenge"
        yield (
            *(game_id, player, guild_id, kind, rules, mode, won, effort, winnings),
            *(challenge or rng.random() < 0.3, not challenge, now, word if challenge else None),
        )


def fill(path: Path, count: int, guild_id: int, veteran: int, last: int, now: datetime) -> None:
    """Through the real triggers. No answer reads a game's state or moves, so there are none."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA cache_size = -500000")
        with connection:
            connection.executemany(
                ADD_RESULT, results(count, guild_id, veteran, last, now.timestamp())
            )
            dailies = connection.execute(
                "SELECT game_id FROM results WHERE player_id = ? AND mode = 'daily' LIMIT ?",
                (veteran, DAILY_DAYS),
            ).fetchall()
            connection.executemany(
                "INSERT INTO daily_plays VALUES (?, ?, ?, ?)",
                [
                    (veteran, guild_id, str(now.date() - timedelta(days=ago)), game_id)
                    for ago, (game_id,) in enumerate(dailies)
                ],
            )
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def measure(env: simcord.Env, ask: Callable[[], Awaitable[object]]) -> list[float]:
    times = []
    for _ in range(REPEATS):
        await env.advance_time(1)  # or the flood gate would answer instead
        start = perf_counter()
        await ask()
        times.append((perf_counter() - start) * 1000)
    return times


def report(name: str, times: Sequence[float]) -> bool:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name:40}{times[0]:8.1f}{median(times):8.1f}{slow:8.1f}")
    return slow <= TARGET_MS


async def main(count: int, path: Path) -> bool:
    bot = create_bot(Settings(database=path, _env_file=None))
    async with simcord.run(bot, settle_timeout=60) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        veteran, last = (guild.add_member(env.create_user(name)) for name in ("veteran", "last"))
        start = perf_counter()
        fill(path, count, guild.id, veteran.id, last.id, env.now())
        each = (perf_counter() - start) / count * 1e6
        print(f"{count:,} results, {each:.0f} µs each to add, {path.stat().st_size / 1e6:.0f} MB\n")
        print(f"{'ms':40}{'first':>8}{'median':>8}{'95th':>8}")

        async def command(member: simcord.MemberActor, name: str, **options: str) -> None:
            answer = (await member.slash(channel, name, **options)).response
            assert answer and not answer.ephemeral, "refused"
            assert f"<@{member.id}>" in str(answer.components), "answered with an empty board"

        met = [report("/stats", await measure(env, partial(command, veteran, "stats")))]
        for board in Leaderboard:
            ask = partial(command, last, "leaderboard", game=board.value, period="week")
            met.append(report(f"/leaderboard {board}", await measure(env, ask)))
        # No control leads straight to the last page, so this times its queries alone.
        today = env.now().date()
        for board in (Leaderboard.ALL, Leaderboard.WHEEL_STUMPERS):
            where = (bot.services.database, guild.id, last.id, board, Period.ALL, today)
            end = partial(read_page, *where, count // PAGE_SIZE)
            name = f"{board}, last of {(await end()).last:,} pages"
            met.append(report(name, await measure(env, end)))
    return all(met)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(main(games, Path(folder) / "wordbot.db")))
