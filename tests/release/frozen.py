"""What scripts/freeze_release.py recorded of each release, in a folder named for its commit."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.postgres import program
from tests.harness.prepared import fill_once
from tests.harness.storage import OnPostgres, OnSqlite
from wordbot.database.database import Database

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/server.json"))


def read(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def only_with(message):
    """Keeps a test to the releases that left that message, and so had the feature behind it."""
    having = [release for release in RELEASES if message in read(release, "server")["messages"]]
    return pytest.mark.parametrize("release", having, ids=lambda folder: folder.name)


def restored_file(release, path):
    """The release's SQLite database, in the format that it left."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript((release / "sqlite.sql").read_text(encoding="utf-8"))
    return OnSqlite(path)


async def restored(release, storage, folder):
    """A new database of the same kind as `storage`, as the release left it.

    That of a release from before PostgreSQL has to be transferred there, which upgrades it.
    """
    dump = release / "postgres.sql"
    if isinstance(storage, OnPostgres) and dump.exists():
        old = OnPostgres(storage.server, migrated=False)
        load = [program("psql"), "-X", "-1", "-v", "ON_ERROR_STOP=1", "-f", dump, old.url]
        subprocess.run(load, check=True, stdout=subprocess.DEVNULL)
        return old
    return await storage.another(restored_file(release, folder / f"{release.name}.db").location)


async def upgraded(release, storage, folder):
    """The same, except that a file is in today's format already."""
    if isinstance(storage, OnPostgres):
        return await restored(release, storage, folder)
    await fill_once(file := OnSqlite(folder / f"{release.name}.db"), _upgrade, release)
    return file


async def _upgrade(file, release):
    await (await Database.open(restored_file(release, file.location).location)).close()
