"""What a host is told about `WORDBOT_DATABASE_URL`, which is never its password."""

import asyncio
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.postgres import free_port, program
from tests.harness.process import ROOT, WORDBOT
from tests.harness.storage import OnPostgres
from wordbot.config import Settings
from wordbot.database import database
from wordbot.database.migrate import latest_format
from wordbot.hosting.supervision import FATAL_STATUS

NOWHERE = "postgresql://wordbot:sesame@127.0.0.1:{port}/games"


@pytest.fixture
def ask(wordbot, monkeypatch):
    """Gives the status, and the output about the database."""

    def run(command, url):
        monkeypatch.setenv("DISCORD_TOKEN", "made.up.token")
        monkeypatch.setenv("WORDBOT_DATABASE_URL", url.format(port=free_port()))
        status, output = wordbot(command)
        assert "sesame" not in output
        return status, [line for line in output.splitlines() if "database" in line.lower()]

    return run


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        (NOWHERE, "/games cannot be reached"),
        ("postgresql://127.0.0.1:{port}/games?password=sesame", "cannot be reached"),
        (f"{NOWHERE}?sslmode=sesame", "an option that cannot be read"),
        (f"{NOWHERE}?channel_binding=sesame", "an option that cannot be read"),
        (f"{NOWHERE}?connect_timeout=sesame", "an option that cannot be read"),
        (f"{NOWHERE}?sslrootcert=sesame.pem", "sslrootcert file"),
        (f"{NOWHERE}?gssencmode=require", "gssencmode, which wordbot's driver cannot enforce"),
        (f"{NOWHERE}?require_auth=scram-sha-256", "require_auth, which"),
        (f"{NOWHERE}?sslrootcert=system&ssl_min_protocol_version=TLSv1.3", "an sslrootcert file"),
        (f"{NOWHERE}?sesame", "an option that cannot be read"),
        ("postgresql://wordbot:open/sesame@127.0.0.1/games", "%2F"),
        ("postgresql://wordbot:open@sesame@127.0.0.1/games", "%40"),
        ("postgresql://wordbot:12#sesame@127.0.0.1/games", "%23"),
        ("postgresql://wordbot:sesame/games", "must be a URL"),
        ("mysql://wordbot:sesame@127.0.0.1/games", "must be a URL"),
        ("postgresql://wordbot@127.0.0.1/games&password=sesame", "must be a URL"),
        ("sesame", "must be a URL"),
    ],
)
def test_a_url_that_leads_nowhere(ask, url, advice):
    status, (line,) = ask("doctor", url)
    assert status == 1 and advice in line


def test_a_url_in_the_files_setting(wordbot, monkeypatch):
    monkeypatch.setenv("WORDBOT_DATABASE", NOWHERE)
    status, output = wordbot("backup")
    assert status == 1 and "goes in WORDBOT_DATABASE_URL" in output and "sesame" not in output


def test_a_missing_extra(ask, monkeypatch):
    monkeypatch.setattr(database, "find_spec", lambda name: None)
    status, (line,) = ask("doctor", NOWHERE)
    assert status == 1 and "pip install '.[postgres]'" in line


def test_the_settings_hide_it_and_a_named_file_outranks_it(monkeypatch):
    monkeypatch.setenv("WORDBOT_DATABASE_URL", NOWHERE.format(port=1))
    settings = Settings(_env_file=None)
    assert str(settings.location) == "postgresql://127.0.0.1:1/games"
    assert "sesame" not in f"{settings} {settings!r} {settings.model_dump_json()}"
    assert Settings(database="games.db", _env_file=None).location.name == "games.db"


async def test_a_server_that_is_down_leaves_the_bot_to_be_restarted(host, discord):
    url = NOWHERE.format(port=free_port())
    process = host.launch([WORDBOT, "run", "--on-fatal", "exit"], WORDBOT_DATABASE_URL=url)
    assert await process.exit_code() == 1
    (sentence,) = process.output.splitlines()
    assert "cannot be reached" in sentence and "sesame" not in sentence and not discord.requests


async def test_a_wrong_password_does_not(postgres, host):
    url = host.storage.url.replace("open", "shut")
    process = host.launch([WORDBOT, "run", "--on-fatal", "exit"], WORDBOT_DATABASE_URL=url)
    assert await process.exit_code() == FATAL_STATUS
    (sentence,) = process.output.splitlines()
    assert "refused the login" in sentence and "sesame" not in sentence


def test_the_doctor_gives_the_version_and_changes_nothing(postgres, ask):
    empty = OnPostgres(postgres, migrated=False)
    status, (warning, summary) = ask("doctor", empty.url)
    version = empty.sql("SHOW server_version")[0][0].split()[0]
    assert status == 0 and f"PostgreSQL {version}, and is empty" in summary
    assert "fsync" in warning and empty.tables() == []
    assert f"holds format {latest_format()}" in ask("doctor", OnPostgres(postgres).url)[1][-1]


@pytest.mark.parametrize(
    ("statement", "advice"),
    [
        ("CREATE TABLE recipes (name TEXT)", "another program"),
        ("ALTER DATABASE {name} OWNER TO admin", "make that user its owner"),
    ],
)
def test_a_database_that_is_not_the_bots(postgres, ask, statement, advice):
    other = OnPostgres(postgres, migrated=False)
    other.sql(statement.format(name=other.name))
    status, (line,) = ask("doctor", other.url)
    assert status == 1 and advice in line


def test_a_newer_or_a_missing_database(postgres, storage, ask):
    storage.sql("CREATE OR REPLACE VIEW wordbot_format AS SELECT 999 AS version")
    assert "newer wordbot" in ask("doctor", storage.url)[1][0]
    assert "does not exist" in ask("doctor", f"{storage.url}x")[1][0]
    assert "remove it" in ask("doctor", f"{storage.url}?colour=blue")[1][0]


def test_backup_explains_pg_dump(ask):
    status, (line,) = ask("backup", NOWHERE)
    assert status == 1 and "pg_dump --format=custom" in line and "pg_restore" in line


def test_what_providers_put_in_their_urls_works_as_pasted(postgres, storage, ask, monkeypatch):
    with postgres.with_tls() as certificate:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))  # as if a public authority's
        for options in [
            "sslmode=require",
            "sslmode=require&channel_binding=require",
            "sslmode=require&channel_binding=prefer&connect_timeout=15",
            "sslmode=require&supa=base-pooler.x&workaround=supabase-pooler.vercel",
            "schema=public&pgbouncer=true&connection_limit=1&pool_timeout=20&socket_timeout=5",
            f"sslmode=require&sslaccept=strict&sslcert={certificate}",
            "sslmode=verify-full",
            "sslrootcert=system&gssencmode=disable&keepalives=1&keepalives_idle=30",
            "sslmode=no-verify&uselibpqcompat=true",
            "ssl=true&application_name=mine",
        ]:
            status, lines = ask("doctor", f"{storage.url}?{options}")
            assert status == 0 and "holds format" in lines[-1], options


@pytest.mark.parametrize(
    "options", ["channel_binding=require", "sslmode=require", "ssl=true", "sslaccept=strict"]
)
def test_a_url_that_asks_for_tls_never_goes_without(postgres, storage, ask, options):
    status, (line,) = ask("doctor", f"{storage.url}?{options}")
    assert status == 1 and "does not offer TLS" in line
    assert ("channel_binding" in line) == ("channel_binding" in options)


def test_a_url_that_asks_who_the_server_is_takes_no_stranger(postgres, storage, ask):
    binding = f"{storage.url}?sslmode=require&channel_binding=require"
    with postgres.with_tls() as certificate:
        for url in (
            binding,
            f"{storage.url}?sslrootcert=system",
            f"{storage.url}?sslaccept=strict",
        ):
            status, output = ask("doctor", url)
            assert status == 1 and "cannot be verified" in output[0] and "sslrootcert=" in output[0]
            assert ("channel_binding=require" in output[0]) == (url == binding)
        trusting = f"{binding}&sslrootcert={certificate}"
        assert ask("doctor", trusting)[0] == 0
        assert "mismatch" in ask("doctor", trusting.replace("127.0.0.1", "localhost"))[1][0]


async def test_the_bot_keeps_to_a_urls_tls_schema_and_limit(postgres, host, discord):
    empty = OnPostgres(postgres, migrated=False)
    empty.sql('CREATE SCHEMA "Word games" AUTHORIZATION wordbot')
    with postgres.with_tls() as certificate:
        url = f"{empty.url}?channel_binding=require&schema=Word%20games&connection_limit=1"
        process = await host.start(WORDBOT_DATABASE_URL=url, SSL_CERT_FILE=certificate)
        channels = [Channel(10 + number, guild_on(0)) for number in range(3)]
        await asyncio.gather(*(say(discord, there, ANN, "lingo start") for there in channels))
        assert empty.sql('SELECT count(*) FROM "Word games".games') == [(3,)]
        assert empty.sql(
            "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)"
            " WHERE usename = 'wordbot'"
        ) == [(True,), (True,)]
        await process.stop()


async def test_a_providers_public_roles_are_kept_from_the_tables(postgres, host):
    hosted = OnPostgres(postgres, migrated=False)
    hosted.sql("CREATE ROLE anon")
    hosted.sql("ALTER DEFAULT PRIVILEGES FOR ROLE wordbot GRANT ALL ON TABLES TO anon")
    readable = (
        "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace"
        " AND relkind IN ('r', 'v') AND has_table_privilege('anon', oid, 'SELECT, INSERT')"
    )
    for _ in ("new tables", "tables that a restore or an earlier release left open"):
        await (await host.start(**hosted.variables)).stop()
        assert hosted.sql(readable) == []
        hosted.sql("GRANT ALL ON games TO anon")
        assert hosted.sql(readable) == [("games",)]


def test_a_schema_that_is_missing(postgres, storage, ask):
    assert "has no schema" in ask("doctor", f"{storage.url}?schema=absent")[1][0]


async def test_the_manuals_backup_and_restore_can_be_followed_twice(postgres, world, tmp_path):
    manual = (
        (ROOT / "docs/hosts/postgresql.md").read_text(encoding="utf-8").partition("## Backups")[2]
    )
    back_up, restore = re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)
    path = f"{Path(program('pg_dump')).parent}{os.pathsep}{os.environ['PATH']}"

    def follow(steps, **variables):
        environment = {"PATH": path, **variables}
        return subprocess.run(["sh", "-c", steps], cwd=tmp_path, env=environment).returncode

    await world.slash(world.ann, "lingo start")
    for wins in (1, 2):
        earlier = {dump: dump.read_bytes() for dump in tmp_path.glob("*.dump")}
        assert follow(back_up, URL=f"{world.storage.url}x") != 0
        assert follow(back_up, URL=world.storage.url) == 0
        (dump,) = set(tmp_path.glob("*.dump")) - earlier.keys()
        assert all(file.read_bytes() == data for file, data in earlier.items())

        before = world.storage.as_bytes()
        assert follow(restore, NEW_URL=world.storage.url, FILE=dump) != 0
        assert world.storage.as_bytes() == before

        restored = OnPostgres(postgres, migrated=False)
        assert follow(restore, NEW_URL=restored.url, FILE=dump) == 0
        await world.move_to(restored)
        await world.fill(world.ann, "Guess", "guava")
        assert f"{wins} win" in await world.slash(world.ann, "stats")
        await world.slash(world.ann, "lingo start")
