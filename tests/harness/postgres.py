"""A throwaway PostgreSQL server on loopback, from the programs of Debian's `postgresql`."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from contextvars import Context
from itertools import count
from pathlib import Path
from threading import Thread

import asyncpg

from wordbot.database.database import Database
from wordbot.database.location import DatabaseUrl

PASSWORD = "sesame/open@1"
"""The bot's user's, which must never be shown."""
_TYPES = {bool: "boolean", int: "bigint", float: "float8"}
_IN_URL = "sesame%2Fopen%401"
_QUICK = "-c fsync=off -c full_page_writes=off -c autovacuum=off -c wal_level=minimal"


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    assert found, f"{name} was not found, so install PostgreSQL: apt-get install postgresql"
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        return placeholder.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class PostgresServer:
    """The bot logs in with a password, as the owner of its database and no superuser.

    Unless it is `durable`, it never waits for the disk.
    """

    def __init__(self, *, durable=False):
        self.port = free_port()
        self._options = "" if durable else f"{_QUICK} -c max_wal_senders=0"
        self._names = count()
        # Queries run on a loop of their own, so that a test can ask without letting the bot run.
        self._loop = asyncio.new_event_loop()
        self._connections = {}
        self._created = []

    def __enter__(self):
        Thread(target=self._loop.run_forever, daemon=True).start()
        self._folder = Path(tempfile.mkdtemp(prefix="wordbot-postgres-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "-U", "admin", "-E", "UTF8", "--locale", "C")
        (self._folder / "data/pg_hba.conf").write_text(
            "host all admin 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        )
        self.start()
        self.sql("postgres", f"CREATE USER wordbot PASSWORD '{PASSWORD}'")
        self.sql("postgres", "CREATE DATABASE migrated OWNER wordbot")
        database = self._wait_for(Database.open(DatabaseUrl(self.url("migrated"))))
        self._wait_for(database.close())
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        self._loop.call_soon_threadsafe(self._loop.stop)
        shutil.rmtree(self._folder)

    def start(self):
        if not self.is_running:
            listening = f"-h 127.0.0.1 -p {self.port} -k ''"
            self._run("pg_ctl", "start", "-w", "-l", "log", "-o", f"{listening} {self._options}")

    def stop(self, how="fast"):
        """`immediate` is a crash."""
        if self.is_running:
            self._run("pg_ctl", "stop", "-w", "-m", how)
        for name in list(self._connections):
            self._hang_up(name)

    @property
    def is_running(self):
        return (self._folder / "data/postmaster.pid").exists()

    def create(self, *, migrated=True):
        """Gives the new database's name."""
        name, template = f"test_{next(self._names)}", "migrated" if migrated else "template0"
        self.sql("postgres", f"CREATE DATABASE {name} OWNER wordbot TEMPLATE {template}")
        self._created.append(name)
        return name

    def clear(self):
        """Have it running, with none of the databases that `create` made."""
        self.start()
        while self._created:
            self._hang_up(name := self._created.pop())
            self.sql("postgres", f"DROP DATABASE {name} WITH (FORCE)")

    @contextmanager
    def with_tls(self):
        """Gives its certificate, which it signed itself, for 127.0.0.1."""
        data = self._folder / "data"
        request = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
            " -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
        )
        subprocess.run(request.split(), cwd=data, user=self._user, check=True, capture_output=True)
        usual = self._options
        try:
            self._restart_with(f"{usual} -c ssl=on")
            yield data / "server.crt"
        finally:
            self._restart_with(usual)

    def _restart_with(self, options):
        self.stop()
        self._options = options
        self.start()

    @contextmanager
    def pooler(self, mode, **settings):
        """Debian's `pgbouncer` in front of it. Gives the port."""
        port = free_port()
        settings |= {
            "pool_mode": mode,
            "listen_addr": "127.0.0.1",
            "listen_port": port,
            "unix_socket_dir": "",
            "auth_type": "scram-sha-256",
            "auth_file": "users.txt",
        }
        lines = ["[databases]", f"* = host=127.0.0.1 port={self.port}", "[pgbouncer]"]
        lines += (f"{name} = {value}" for name, value in settings.items())
        (self._folder / "pgbouncer.ini").write_text("\n".join(lines))
        (self._folder / "users.txt").write_text(f'"wordbot" "{PASSWORD}"\n')
        found = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        assert found, "pgbouncer was not found, so install it: apt-get install pgbouncer"
        with subprocess.Popen(
            [found, "-q", "pgbouncer.ini"], cwd=self._folder, user=self._user
        ) as pooler:
            try:
                while not _is_listening(port):
                    assert pooler.poll() is None
                    time.sleep(0.01)
                yield port
            finally:
                pooler.kill()

    def url(self, name, port=None):
        return f"postgresql://wordbot:{_IN_URL}@127.0.0.1:{port or self.port}/{name}"

    def sql(self, name, query, *parameters):
        """As a superuser, with SQLite's `?` for each parameter."""
        if name not in self._connections:
            url = f"postgresql://admin@127.0.0.1:{self.port}/{name}"
            self._connections[name] = self._wait_for(asyncpg.connect(url, statement_cache_size=0))
        for number, value in enumerate(parameters, start=1):
            query = query.replace("?", f"${number}::{_TYPES.get(type(value), 'text')}", 1)
        rows = self._wait_for(self._connections[name].fetch(query, *parameters))
        return [tuple(row) for row in rows]

    def _hang_up(self, name):
        if connection := self._connections.pop(name, None):
            self._loop.call_soon_threadsafe(connection.terminate)

    def _wait_for(self, work):
        # In a new context, since the caller's may have SimCord's time.
        return Context().run(asyncio.run_coroutine_threadsafe, work, self._loop).result()

    def _run(self, name, *arguments):
        command = [program(name), "-D", "data", *arguments]
        ran = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stderr
