"""A test's database, of either kind, as the test itself reaches it."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import ClassVar

from sqlalchemy import text

from tests.harness.mishaps import locked
from wordbot.database.database import Database
from wordbot.database.location import DatabaseUrl
from wordbot.database.migrate import latest_format
from wordbot.hosting.transfer import transfer

_IN_MEMORY = Path("/dev/shm")


def keep_temporary_files_in_memory():
    """So that no commit waits for a disk. A container's is often too small, or runs no programs."""
    if "TMPDIR" in os.environ or not os.access(_IN_MEMORY, os.W_OK):
        return
    has_room = shutil.disk_usage(_IN_MEMORY).free > 2 * 2**30
    if has_room and not os.statvfs(_IN_MEMORY).f_flag & os.ST_NOEXEC:
        tempfile.tempdir = os.environ["TMPDIR"] = str(_IN_MEMORY)


class OnSqlite:
    _migrated: ClassVar = {}

    def __init__(self, path):
        self.location = path
        self.settings = {"database": path, "database_url": None}
        self.variables = {}
        """For a process that runs in the file's folder."""
        self._kept = None

    async def migrate(self):
        """Runs the migrations only once, since they are much of what a short test costs."""
        if self.location.exists():
            return
        if (format_ := latest_format()) not in self._migrated:  # a test may add a revision
            with tempfile.TemporaryDirectory() as folder:
                await (await Database.open(path := Path(folder, "wordbot.db"))).close()
                self._migrated[format_] = path.read_bytes()
        with suppress(FileExistsError), self.location.open("xb") as file:
            file.write(self._migrated[format_])

    async def another(self, path):
        """A database of this kind, with whatever that file holds."""
        return OnSqlite(path)

    def sql(self, query, *parameters):
        opened = nullcontext(self._kept) if self._kept else self._connect()
        with opened as connection, connection:
            return connection.execute(query, parameters).fetchall()

    def _connect(self):
        return closing(sqlite3.connect(self.location, timeout=30))

    @contextmanager
    def connected(self):
        """Queries share one connection, since each new one must parse the schema."""
        with self._connect() as self._kept:
            try:
                yield
            finally:
                self._kept = None

    def tables(self):
        return [name for (name,) in self.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]

    def columns(self, table):
        return [name for (name,) in self.sql("SELECT name FROM pragma_table_info(?)", table)]

    def as_bytes(self):
        """All that is promised to be rid of what has been erased."""
        files = self.location.parent.glob(f"{self.location.name}*")
        return b"".join(file.read_bytes() for file in files)

    @asynccontextmanager
    async def locked(self, database):
        """Another program keeps the bot's `database` from writing. Gives the words for that."""
        database.driver.patience = 10
        with locked(self.location):
            yield "is locked"

    @asynccontextmanager
    async def full(self, database):
        """No page can be added, and every move needs one, as some move soon would."""
        self.sql("CREATE TABLE ballast (weight)")
        self.sql(
            "CREATE TRIGGER weigh AFTER INSERT ON moves"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
        await database.write(text(f"PRAGMA max_page_count = {self.sql('PRAGMA page_count')[0][0]}"))
        yield "disk is full"
        await database.write(text("PRAGMA max_page_count = 1000000"))

    @contextmanager
    def wreckage(self):
        """A checked copy of what a crash left, so that recovery is left to the bot."""
        with tempfile.TemporaryDirectory() as folder:
            for file in self.location.parent.glob(f"{self.location.name}*"):
                shutil.copy(file, folder)
            copy = OnSqlite(Path(folder, self.location.name))
            assert copy.sql("PRAGMA integrity_check") == [("ok",)]
            assert copy.sql("PRAGMA foreign_key_check") == []
            yield copy


class OnPostgres:
    def __init__(self, server, *, migrated=True):
        self.server = server
        self.name = server.create(migrated=migrated)
        self.url = server.url(self.name)
        self.location = DatabaseUrl(self.url)
        self.settings = {"database_url": self.url}
        self.variables = {"WORDBOT_DATABASE_URL": self.url}

    async def migrate(self):
        pass

    async def another(self, path):
        other = OnPostgres(self.server)
        if path.exists():
            await asyncio.to_thread(transfer, path, other.url)
        return other

    def connected(self):
        return nullcontext()

    def sql(self, query, *parameters):
        return self.server.sql(self.name, query, *parameters)

    def tables(self):
        query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        return [name for (name,) in self.sql(query)]

    def columns(self, table):
        query = "SELECT column_name FROM information_schema.columns WHERE table_name = ?"
        return [name for (name,) in self.sql(query, table)]

    def as_bytes(self):
        return str([self.sql(f"SELECT * FROM {table}") for table in self.tables()]).encode()

    @asynccontextmanager
    async def locked(self, _database):
        self.sql("BEGIN")
        self.sql("LOCK games IN EXCLUSIVE MODE")
        yield "lock timeout"
        self.sql("COMMIT")

    @asynccontextmanager
    async def full(self, _database):
        self.sql(
            "CREATE FUNCTION weigh() RETURNS trigger LANGUAGE plpgsql"
            " AS $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file'; END $$"
        )
        self.sql("CREATE TRIGGER weigh AFTER INSERT ON moves FOR EACH ROW EXECUTE FUNCTION weigh()")
        yield "could not extend"
        self.sql("DROP FUNCTION weigh CASCADE")

    @contextmanager
    def wreckage(self):
        """Once the server has finished whatever a dead process had asked of it."""
        while self.sql(
            "SELECT 1 FROM pg_stat_activity WHERE datname = ? AND usename = 'wordbot'"
            " AND state != 'idle'",
            self.name,
        ):
            pass
        yield self
