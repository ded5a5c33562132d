import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from wordbot.database.database import Database
from wordbot.engine.words.languages import language_named, languages, read_language
from wordbot.hosting import doctor
from wordbot.render.pictures import lettering

TOKEN = "made.up.token"
DATABASE = Path("wordbot.db")


@pytest.fixture
def examine(wordbot):
    """Gives the status, and the lines that are not "ok"."""

    def run(*settings):
        Path(".env").write_text("\n".join([f"DISCORD_TOKEN={TOKEN}", *settings]))
        before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
        status, output = wordbot("doctor")
        assert {path: path.read_bytes() for path in Path().iterdir() if path.is_file()} == before
        assert TOKEN not in output
        return status, "\n".join(line for line in output.splitlines() if not line.startswith("ok"))

    return run


def create_database(statement=""):
    async def create():
        await (await Database.open(DATABASE)).close()

    asyncio.run(create())
    with closing(sqlite3.connect(DATABASE)) as database:
        database.executescript(statement)


def test_a_fresh_install_is_healthy_and_gets_no_database(examine):
    assert examine("WORDBOT_DATABASE=data/games.db") == (0, "")
    assert not Path("data").exists()


def test_an_older_database_is_healthy_and_is_not_migrated(examine):
    create_database("PRAGMA user_version = 1")
    assert examine() == (0, "")


@pytest.mark.parametrize(
    ("setting", "status", "advice"),
    [
        ("DISCORD_TOKEN=", 1, "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN=two halves", 1, "Reset Token"),
        ("DISCORD_TOKEN=aClientSecret", 0, "three parts"),
        ("WORDBOT_SHARD_IDS=1", 1, "WORDBOT_SHARD_COUNT must be set"),
        ("WORDBOT_DICTIONRY=words", 0, "Did you mean WORDBOT_DICTIONARY?"),
        ("WORDBOT_SECRETS=lost.txt", 1, "change WORDBOT_SECRETS"),
        ("WORDBOT_DATABASE=.", 1, "is a folder"),
        ("WORDBOT_DATABASE=.env/games.db", 1, "is not a folder"),
        ("WORDBOT_DATABASE=.env", 1, "restore a backup"),
    ],
)
def test_a_bad_setting_comes_with_its_fix(examine, setting, status, advice):
    found_status, findings = examine(setting)
    assert found_status == status
    assert advice in findings


def test_secrets_that_lingo_cannot_use(examine):
    Path("long.txt").write_text("elephant\ngiraffe\n")
    assert "No secret has 5 letters" in examine("WORDBOT_SECRETS=long.txt")[1]


def test_every_fault_is_listed_at_once(examine):
    create_database("PRAGMA user_version = 999")
    status, findings = examine("DISCORD_TOKEN=", "WORDBOT_DICTIONARY=lost.txt")
    assert status == 1
    assert [line.split()[1] for line in findings.splitlines()] == ["token", "database", "words"]
    assert "upgrade wordbot" in findings


def test_damage_deep_in_the_database(examine):
    create_database()
    DATABASE.write_bytes(DATABASE.read_bytes()[:-4096] + b"\xff" * 4096)
    status, findings = examine()
    assert status == 1
    assert "corrupt" in findings


def test_a_folder_that_cannot_be_written(examine, monkeypatch):
    monkeypatch.setattr(doctor.os, "access", lambda *_: False)  # chmod would not stop root
    assert "cannot write" in examine()[1]


def test_a_damaged_list_of_another_language(examine, monkeypatch, tmp_path):
    folder = shutil.copytree(language_named("es").folder, tmp_path / "xx")
    (folder / "valid.txt.xz").write_bytes(b"not an archive at all")
    monkeypatch.setitem(languages(), "xx", read_language(folder))
    status, findings = examine("WORDBOT_LANGUAGE=xx")
    assert status == 1
    assert f"The lists in {folder} cannot be read. Reinstall" in findings


def test_a_missing_asset(examine, monkeypatch):
    monkeypatch.setattr(lettering, "FONT", Path("lost.otf"))
    lettering.font.cache_clear()
    status, findings = examine()
    assert status == 1
    assert "lost.otf is missing" in findings
    assert "Reinstall" in findings
