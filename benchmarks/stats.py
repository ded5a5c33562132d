"""Time `/stats` and `/leaderboard` on a million finished games, all in one server and one week.

    python -m benchmarks.stats [--postgres] [DATABASE]

Filling the database takes minutes, so name a new file to keep it for the next run. The real bot
answers on SimCord, and each time covers the queries, the text, the chart and the simulator's own
work. The exit status is 1 if any answer's 95th percentile is over 50 ms by the wall clock.

With `--postgres`, the file is then copied to a throwaway server, and that is timed too.
"""

import argparse
import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import simcord
from sqlalchemy import Connection, insert, select, text

from tests.harness.seeding import add_blank_games
from wordbot.config import Settings
from wordbot.database.database import Database
from wordbot.database.location import DatabaseUrl, Location
from wordbot.discord_ui import create_bot
from wordbot.engine.contest import Result
from wordbot.engine.registry import definition_named, definitions
from wordbot.engine.scores.figures import PAGE_SIZE
from wordbot.engine.scores.totals import Period, leaderboards
from wordbot.features.daily.tables import daily_plays
from wordbot.features.stats import tables
from wordbot.features.stats.rankings import read_page
from wordbot.features.stats.results import FinishedGame, add_results
from wordbot.hosting.transfer import transfer
from wordbot.resources import ASSETS

COUNT = 1_000_000
MEMBERS = 20_000
VETERAN_SHARE = 0.1
"""Of all games, played by one member, who has also done the daily on each of `DAILY_DAYS`."""
DAILY_DAYS = 3650
REPEATS = 40
TARGET_MS = 50

GAMES = [*map(definition_named, ("lingo", "wheel")), *definitions()]
"""Every game, so that no leaderboard is empty, and the classic two twice as often."""
RANKED_BY_POINTS = ("wheel-show", "lingo-race", "wheel-race")
BATCH = 10_000


def results(veteran: int, last: int, now: datetime) -> Iterator[FinishedGame]:
    """`last` loses one game of each sort, so that their rank is the dearest to work out."""
    rng = Random(0)
    words = (ASSETS / "words" / "familiar.txt").read_text().split()
    for game_id in range(COUNT):
        game = GAMES[game_id % len(GAMES)]
        anyone = 2 * veteran + rng.randrange(MEMBERS)
        player = veteran if rng.random() < VETERAN_SHARE else anyone
        won, effort, word = rng.random() < 0.6, rng.randint(2, 6), rng.choice(words)
        if game_id < len(GAMES):
            player, won, effort, word = last, False, 1, "unrivalled" * 2
        winnings = won * rng.randrange(30_000) if game.name in RANKED_BY_POINTS else 0
        challenge = game.computer_only
        against_computer, stumper = challenge or rng.random() < 0.3, word if challenge else None
        result = Result(player, won, effort, winnings, against_computer, not challenge, stumper)
        yield FinishedGame(game_id, game, [result], now, now.date())


async def fill(database: Database, guild_id: int, veteran: int, last: int, now: datetime) -> None:
    """Through the real storage. No answer reads a game's state or moves, so those are blank."""
    await database.write(text("PRAGMA cache_size = -500000"))

    def add(connection: Connection) -> None:
        games = results(veteran, last, now)
        while batch := list(islice(games, BATCH)):
            add_blank_games(connection, [game.id for game in batch])
            add_results(connection, guild_id, batch)
        dailies = select(tables.results.c.game_id).filter_by(player_id=veteran, mode="daily")
        play = {"player_id": veteran, "guild_id": guild_id, "language": "en"}
        rows = [
            play | {"day": now.date() - timedelta(days=ago), "game_id": game_id}
            for ago, game_id in enumerate(connection.scalars(dailies.limit(DAILY_DAYS)))
        ]
        connection.execute(insert(daily_plays), rows)

    await database.transact(add, brief=False)
    await database.empty_log()


async def measure(env: simcord.Env, name: str, ask: Callable[[], Awaitable[object]]) -> bool:
    wall, cpu = [], []
    for _ in range(REPEATS):
        await env.advance_time(1)  # or the flood gate would answer instead
        wall_start, cpu_start = perf_counter(), process_time()
        await ask()
        wall.append((perf_counter() - wall_start) * 1000)
        cpu.append((process_time() - cpu_start) * 1000)
    figures = (median(wall), percentile_95(wall), median(cpu), percentile_95(cpu))
    print(f"{name:40}" + "".join(f"{figure:12.1f}" for figure in figures))
    return percentile_95(wall) <= TARGET_MS


def percentile_95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def settings_for(database: Location) -> Settings:
    if isinstance(database, DatabaseUrl):
        return Settings(database_url=database.secret, _env_file=None)
    return Settings(database=database, database_url=None, _env_file=None)


async def main(path: Location) -> bool:
    is_new = isinstance(path, Path) and not path.exists()
    bot = create_bot(settings_for(path))
    async with simcord.run(bot, settle_timeout=60) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        veteran, last = (guild.add_member(env.create_user(name)) for name in ("veteran", "last"))
        if is_new:
            start = process_time()
            await fill(bot.app.database, guild.id, veteran.id, last.id, env.now())
            print(f"{(process_time() - start) / COUNT * 1e6:.0f} µs of CPU to add each result")
        print(f"{'ms':40}{'wall median':>12}{'wall 95th':>12}{'CPU median':>12}{'CPU 95th':>12}")

        async def command(member: simcord.MemberActor, name: str, **options: str) -> None:
            answer = (await member.slash(channel, name, **options)).response
            assert answer and not answer.ephemeral, "refused"
            assert f"<@{member.id}>" in str(answer.components), "the board is empty"
            assert "No finished games" not in str(answer.components), "the stats are empty"

        met = [await measure(env, "/stats", partial(command, veteran, "stats"))]
        for board in leaderboards():
            ask = partial(command, last, "leaderboard", game=board, period="week")
            met.append(await measure(env, f"/leaderboard {board}", ask))
        # No control leads straight to the last page, so this times its queries alone.
        for board in ("all", "wheel-stumpers"):
            where = (bot.app, guild.id, last.id, board, Period.ALL)
            end = partial(read_page, *where, COUNT // PAGE_SIZE)
            name = f"{board}, last of {(await end()).last:,} pages"
            met.append(await measure(env, name, end))
    return all(met)


def on_postgres(path: Path) -> bool:
    # Imported here, so that SQLite's figures need no `postgres` extra.
    from tests.harness.postgres import PostgresServer
    from tests.harness.storage import OnPostgres

    with PostgresServer(durable=True) as server:
        copy = OnPostgres(server)
        print(transfer(path, copy.url).splitlines()[0])
        copy.sql("VACUUM ANALYZE")  # as autovacuum would within a minute
        return asyncio.run(main(copy.location))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("database", nargs="?", type=Path)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        database = arguments.database or Path(folder) / "wordbot.db"
        met = [asyncio.run(main(database))]
        if arguments.postgres:
            met.append(on_postgres(database))
    sys.exit(not all(met))
