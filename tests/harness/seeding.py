"""Fills a database with what would take too long to play."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import delete, insert, select

from tests.harness.payloads import ANN, Channel
from wordbot.discord_ui.features import all_tables
from wordbot.features.daily.jobs import POST_RESULTS
from wordbot.features.daily.streaks import GROUP, carry_forward
from wordbot.features.daily.tables import daily_plays, daily_streaks
from wordbot.play.tables import games


def add_daily_posts(path, count, *, shards=1):
    """Servers that each had a player yesterday, and are owed its results. Gives their channels."""
    day = str(datetime.now(UTC).date() - timedelta(days=1))
    channels = [Channel(5 * 10**6 + n, (10**6 * shards + n) << 22) for n in range(count)]
    with closing(sqlite3.connect(path)) as database, database:
        for channel in channels:
            guild, settings = channel.guild_id, json.dumps({"daily_channel": channel.id})
            database.execute("INSERT INTO servers VALUES (?, ?, NULL)", (guild, settings))
            database.execute(
                "INSERT INTO daily_words VALUES (?, ?, 'en', 'guava', 0)", (guild, day)
            )
            job = "INSERT INTO jobs VALUES (?, ?, 0, ?, 0, 0)"
            database.execute(job, (guild, POST_RESULTS.name, day))
            finished = "INSERT INTO games (guild_id, version, state) VALUES (?, 0, '{}')"
            play = ANN, guild, day, database.execute(finished, (guild,)).lastrowid
            columns = "player_id, guild_id, day, game_id, language"
            database.execute(f"INSERT INTO daily_plays ({columns}) VALUES (?, ?, ?, ?, 'en')", play)
    return channels


def add_blank_games(connection, ids):
    """For results to refer to, where nothing reads the games themselves."""
    connection.execute(insert(games), [{"id": id, "version": 0, "state": "{}"} for id in ids])


def carry_streaks(today, connection):
    """For dailies that were put in the past: what opening each in its day would have kept."""
    connection.execute(delete(daily_streaks))
    played = select(*daily_plays.c["guild_id", "player_id"]).distinct()
    for guild_id, player in connection.execute(played).all():
        for each in (player, GROUP):
            carry_forward(connection, guild_id, each, today)


async def repeat_game(world, game_id, times, after=0):
    """Copies of a finished game with all its rows, each a day before the last.

    The first `after` days are skipped. Running totals are left as they are.
    """

    def earlier(value, days):
        return value - timedelta(days) if isinstance(value, date) else value

    def copies(connection, table, key):
        columns = [column for column in table.c if column.name not in ("id", "cause_id")]
        rows = connection.execute(select(*columns).where(key == game_id)).mappings().all()
        for days in range(after + times, after, -1):
            yield [{name: earlier(value, days) for name, value in row.items()} for row in rows]

    def repeat(connection):
        rows = [row for (row,) in copies(connection, games, games.c.id)]
        ids = sorted(connection.scalars(insert(games).returning(games.c.id), rows))
        for table in all_tables():
            if any(key.references(games) for key in table.foreign_keys):
                each = zip(ids, copies(connection, table, table.c.game_id), strict=True)
                if rows := [row | {"game_id": id} for id, copy in each for row in copy]:
                    connection.execute(insert(table), rows)
        carry_streaks(world.env.now().date(), connection)

    async with world.env.bot.app.database.exclusive() as connection:
        await connection.run_sync(repeat)
    if connection.dialect.name == "postgresql":
        world.sql("VACUUM ANALYZE")  # as autovacuum would have by then
