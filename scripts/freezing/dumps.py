"""A release's databases as text, which no later code is needed to load."""

import sqlite3
import subprocess
from contextlib import closing

from tests.harness.postgres import program


def write_sqlite(storage, release):
    with closing(sqlite3.connect(storage.location)) as connection:
        pragmas = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        _write(release / "sqlite.sql", [*pragmas, *connection.iterdump()])


def write_postgres(storage, release):
    command = [program("pg_dump"), "--no-owner", storage.url]
    lines = subprocess.check_output(command, encoding="utf-8").split("\n")
    # An older psql knows nothing of \restrict.
    noise = ("--", "\\restrict", "\\unrestrict")
    _write(release / "postgres.sql", [x for x in lines if x and not x.startswith(noise)])


def _write(path, lines):
    heading = f"-- A database as release {path.parent.name} left it. Never edit it."
    path.write_text("\n".join([heading, *lines]) + "\n", encoding="utf-8")
