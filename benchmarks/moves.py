"""Committed moves a second, beside bare aiosqlite, and at a tenth of the size.

python -m benchmarks.moves [HISTORY_MOVES_EACH]
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

import aiosqlite

from benchmarks.crowd import Crowd, open_crowd

LIVE_GAMES = 10_000
HISTORY_MOVES_EACH = 20
"""Played in every channel before timing, which leaves about two finished games there."""
PLAYERS_AT_ONCE = 20
MOVES_A_RUN = 5_000
RUNS = 5


async def commits_a_second(
    crowd: Crowd, moves: int, seed: int, among: Sequence[int] | None = None
) -> float:
    """In every channel, or only `among` those."""

    async def play(lane: int) -> None:
        channels = (among or range(len(crowd.tables)))[lane::PLAYERS_AT_ONCE]
        for channel in Random(seed + lane).choices(channels, k=moves // PLAYERS_AT_ONCE):
            await crowd.move(channel)

    commits, start = crowd.commits, time.perf_counter()
    await asyncio.gather(*map(play, range(PLAYERS_AT_ONCE)))
    return (crowd.commits - commits) / (time.perf_counter() - start)


async def bare_commits_a_second(path: Path) -> float:
    """One row of a game's size for each commit, with the bot's durability."""
    async with aiosqlite.connect(path) as connection:
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE IF NOT EXISTS rows (state TEXT)"
        )
        start = time.perf_counter()
        for _ in range(MOVES_A_RUN):
            await connection.execute("INSERT INTO rows VALUES (?)", ("x" * 1500,))
            await connection.commit()
        return MOVES_A_RUN / (time.perf_counter() - start)


async def main(folder: Path, history: int = HISTORY_MOVES_EACH) -> bool:
    async with (
        open_crowd(folder / "small.db", LIVE_GAMES // 10) as small,
        open_crowd(folder / "large.db", LIVE_GAMES) as large,
    ):
        for crowd in (small, large):
            await commits_a_second(crowd, history * len(crowd.tables), seed=0)
        # Taken in turn, so that anything else on the machine weighs on all three alike.
        runs = [
            (
                await commits_a_second(small, MOVES_A_RUN, 100 * run),
                await commits_a_second(large, MOVES_A_RUN, 100 * run),
                await bare_commits_a_second(folder / "bare.db"),
            )
            for run in range(1, RUNS + 1)
        ]
    tenth, full, bare = map(statistics.median, zip(*runs, strict=True))
    print(f"{LIVE_GAMES:,} live games: {full:,.0f} committed moves a second")
    print(f"Bare aiosqlite: {bare:,.0f} commits a second")
    print(f"Share of that: {full / bare:.2f} (target a third)")
    print(f"A tenth of the games and history: {tenth:,.0f} a second")
    print(f"Time a move at ten times the size: {tenth / full:.2f} times (target 1.5)")
    return full >= bare / 3 and tenth / full <= 1.5


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(Path(scratch), *map(int, sys.argv[1:]))))
