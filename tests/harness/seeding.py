"""Fills a database with what would take too long to play."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from sqlalchemy import insert

from tests.harness.payloads import ANN, Channel
from wordbot.features.daily.jobs import POST_RESULTS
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
