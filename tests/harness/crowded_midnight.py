"""Seasons in many servers that close at one midnight, for the real process on the stand-in.

Shared by the tests and benchmarks/seasons.py.
"""

from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from random import Random

from sqlalchemy import insert

from tests.harness.payloads import ANN
from tests.harness.storage import OnPostgres
from wordbot.database.database import Database, batches
from wordbot.engine.calendar import end_of
from wordbot.engine.scores.season import Finish, Month, total
from wordbot.features.members.tables import names
from wordbot.features.seasons.tables import CLOSE, season_scores, season_totals, seasons
from wordbot.play.tables import games

MONTH = Month.of((datetime.now(UTC) + timedelta(hours=1)).date())
"""This one, unless it might end before a test that is collected now has run."""
MIDNIGHT = end_of(MONTH.last, UTC)
BATCH = 500
# A month's end waits until the clock has been steady for ten minutes, which measures nothing.
LONG_RUNNING = """
from wordbot.cli import main
from wordbot.runtime import scheduler

scheduler.SETTLING_SECONDS = 0
main()
"""


async def fill(storage, channels, members):
    """Each member has played up to eight parties. No answer reads a game's state."""
    rng, ids = Random(0), count(10**6)

    def rows_of(channel):
        server = {"guild_id": channel.guild_id}
        season, played = server | {"month": str(MONTH)}, [next(ids) for _ in range(8)]
        blank = server | {"channel_id": channel.id, "version": 0, "state": "{}"}
        scores, totals, people = [], [], []
        for player in range(ANN, ANN + members):
            own = season | {"player_id": player, "fastest": rng.randint(5, 60)}
            sizes = [rng.randint(3, 100) for _ in range(rng.randint(1, 8))]
            finishes = [Finish(rng.randint(1, size), 1, size) for size in sizes]
            scores += [
                own
                | {"game_id": game, "finished_at": MIDNIGHT - timedelta(days=1), "score": 500}
                | {"format": "points", "points": finish.points, **finish._asdict()}
                | {"new_rank": 1, "old_total": 0, "new_total": 0}
                for game, finish in zip(played, finishes, strict=False)
            ]
            totals.append(
                own
                | {"points": total([finish.points for finish in finishes]), "parties": len(sizes)}
                | {"wins": sum(f.is_win for f in finishes), "best_score": rng.randint(100, 2000)}
            )
            people.append(server | {"player_id": player, "name": f"member {player - ANN}"})
        return {
            games: [blank | {"id": game} for game in played],
            season_scores: scores,
            season_totals: totals,
            names: people,
            seasons: [season],
        }

    def add(table, rows, connection):
        connection.execute(insert(table), rows)

    database = await Database.open(storage.location)
    for channel in channels:
        for table, rows in rows_of(channel).items():
            for batch in batches(rows, BATCH):
                await database.transact(partial(add, table, batch), durable=False)
        close = partial(CLOSE.schedule, due_at=MIDNIGHT, guild_id=channel.guild_id, key=str(MONTH))
        await database.transact(close, durable=False)
    await database.close()
    if isinstance(storage, OnPostgres):
        storage.sql("VACUUM ANALYZE")  # as autovacuum would within a minute
