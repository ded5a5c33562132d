"""The `wordbot` command, adding a byte to the file `queries` for each SQLite statement."""

import sqlite3
from pathlib import Path

from wordbot.cli import main

if __name__ == "__main__":
    tally, connect = Path("queries").open("ab", buffering=0), sqlite3.connect  # noqa: SIM115

    def counted(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda _: tally.write(b"."))
        return connection

    sqlite3.connect = sqlite3.dbapi2.connect = counted
    main()
