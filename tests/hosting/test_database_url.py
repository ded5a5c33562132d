"""What a host is told about `WORDBOT_DATABASE_URL`, which is never its password."""

import subprocess

import pytest

from tests.harness.postgres import free_port, program
from tests.harness.process import WORDBOT
from tests.harness.storage import OnPostgres
from wordbot.config import Settings
from wordbot.hosting.supervision import FATAL_STATUS
from wordbot.storage import database
from wordbot.storage.migrate import migrations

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
    assert f"holds format {len(migrations())}" in ask("doctor", OnPostgres(postgres).url)[1][-1]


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
    assert "remove it" in ask("doctor", f"{storage.url}?connect_timeout=5")[1][0]


def test_backup_explains_pg_dump(ask):
    status, (line,) = ask("backup", NOWHERE)
    assert status == 1 and "pg_dump --format=custom" in line and "pg_restore --no-owner" in line


async def test_a_dump_restores_to_a_database_that_plays_on(postgres, world, tmp_path):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="guava")
    await world.slash(world.ann, "lingo start")
    dump, restored = tmp_path / "wordbot.dump", OnPostgres(postgres, migrated=False)
    for name, *arguments in (
        ("pg_dump", "--format=custom", f"--file={dump}", world.storage.url),
        ("pg_restore", "--no-owner", f"--dbname={restored.url}", dump),
    ):
        subprocess.run([program(name), *arguments], check=True)
    await world.move_to(restored)
    await world.fill(world.ann, "Guess", "guava")
    assert world.sql("SELECT wins FROM totals WHERE game = 'all'") == [(2,)]
