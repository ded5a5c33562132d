import os
import re
from pathlib import Path

import pytest

from wordbot.config import BadSettings, Settings, variable

ROOT = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("WORDBOT_", "DISCORD_"))]:
        monkeypatch.delenv(name)


def load(text, encoding="utf-8"):
    Path(".env").write_text(text, encoding=encoding)
    return Settings()


def test_the_example_file_changes_nothing():
    defaults = Settings()
    assert load((ROOT / ".env.example").read_text()) == defaults
    assert (defaults.token, defaults.metrics_port) == (None, None)
    assert defaults.metrics_host == "127.0.0.1"


@pytest.mark.parametrize("page", [".env.example", "docs/hosts/hosting.md"])
def test_every_setting_is_documented(page):
    named = set(re.findall(r"\b(?:WORDBOT|DISCORD)_\w+", (ROOT / page).read_text()))
    assert named == set(map(variable, Settings.model_fields))


def test_arguments_beat_the_environment_which_beats_the_file(monkeypatch):
    assert load("WORDBOT_DATABASE=file.db").database == Path("file.db")
    monkeypatch.setenv("WORDBOT_DATABASE", "~/environment.db")
    assert Settings().database == Path.home() / "environment.db"
    assert Settings(database="argument.db").database == Path("argument.db")


@pytest.mark.parametrize(
    "pasted", ["a.b.c", " a.b.c ", '"a.b.c"', "“a.b.c”", "Bot a.b.c", "<a.b.c>"]
)
def test_a_token_as_people_paste_it(pasted):
    settings = load(f"DISCORD_TOKEN={pasted}\r\n", encoding="utf-8-sig")
    assert settings.token.get_secret_value() == "a.b.c"
    assert "a.b.c" not in repr(settings)


@pytest.mark.parametrize("ids", ["0,2", "0, 2", "2 0", "[0, 2]", "0,2,2"])
def test_shard_ids(ids):
    assert load(f"WORDBOT_SHARD_COUNT=3\nWORDBOT_SHARD_IDS={ids}").shard_ids == (0, 2)


def test_the_log_level_in_any_case():
    assert load("WORDBOT_LOG_LEVEL=DEBUG").log_level == "debug"


@pytest.mark.parametrize(
    "line",
    [
        "WORDBOT_SHARD_COUNT=0",
        "WORDBOT_SHARD_COUNT=a.b.c",
        "WORDBOT_SHARD_IDS=0",
        "WORDBOT_SHARD_IDS=-1",
        "WORDBOT_SHARD_IDS=,",
        "WORDBOT_LOG_LEVEL=loud",
        "WORDBOT_SUPPORT_URL=discord.gg/wordbot",
        "WORDBOT_PRIVACY_URL=https://example.org/privacy policy",
        "WORDBOT_METRICS_PORT=70000",
        "WORDBOT_DATABASE=~nobody-at-all/games.db",
    ],
)
def test_a_bad_value_names_its_variable_and_not_the_token(line):
    with pytest.raises(BadSettings, match=line.partition("=")[0]) as refused:
        load(f"DISCORD_TOKEN=a.b.c\n{line}")
    assert "a.b.c" not in str(refused.value)
    assert "\n" not in str(refused.value)


def test_a_file_that_powershell_saved_as_utf_16():
    with pytest.raises(BadSettings, match="save it as UTF-8"):
        load("DISCORD_TOKEN=a.b.c", encoding="utf-16")
