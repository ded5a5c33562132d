"""Adding a feature takes one folder, one migration and one line in the list."""

import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.harness.mishaps import DAY
from wordbot.database import migrate
from wordbot.database.schema import metadata
from wordbot.discord_ui import create_bot
from wordbot.discord_ui.features import FEATURES, all_tables
from wordbot.features.feature import Feature

FOLDER = Path(__file__).with_name("memos")


@pytest.fixture
async def world(world, tmp_path, monkeypatch):
    """Its bot has been upgraded to one that has the feature in `tests/memos/`."""
    last = migrate.latest_format()
    migrations = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    numbers = f'revision, down_revision = "{last + 1:04}", "{last:04}"\n'
    revision = migrations / "versions" / f"{last + 1:04}_memos.py"
    revision.write_text((FOLDER / "migration.py").read_text() + numbers)
    monkeypatch.setattr(migrate, "MIGRATIONS", migrations)

    from tests.memos.feature import MEMOS  # only now, as it adds a table that other tests lack

    FEATURES.append(MEMOS)
    try:
        await world.restart()
        yield world
    finally:
        FEATURES.remove(MEMOS)
        metadata.remove(metadata.tables["memos"])
        for module in [name for name in sys.modules if name.startswith("tests.memos")]:
            del sys.modules[module]


def posted(world):
    return [message.text for message in world.public()]


async def test_its_job_runs_once_across_restarts(world):
    assert "in 5 minutes" in await world.slash(world.ann, "memo", words="buy guavas")
    await world.restart(down_for=120)
    await world.wait(170)
    assert posted(world) == []
    await world.wait(20)
    assert posted(world) == ["Memo: buy guavas"]
    await world.restart()
    await world.wait(DAY)
    assert posted(world) == ["Memo: buy guavas"]


async def test_its_setting_is_on_the_panel_and_is_kept_beside_the_others(world):
    await world.set_time_zone("Madrid")
    panel = await world.slash(world.admin, "wordbot-admin settings")
    assert "A memo waits 5 minutes" in panel
    await world.restart()
    await world.choose(world.admin, "90", on=panel)
    await world.restart()
    panel = await world.slash(world.admin, "wordbot-admin settings")
    assert "A memo waits 90 minutes" in panel and "Europe/Madrid" in panel
    assert "in 90 minutes" in await world.slash(world.ann, "memo", words="buy guavas")


async def test_it_has_help(world):
    overview = await world.slash(world.ann, "wordbot help")
    assert "`/memo`: I repeat it later." in overview
    assert "one at a time" in await world.choose(world.ann, "memos", on=overview)


async def test_it_is_exported(world):
    await world.slash(world.ann, "memo", words="buy guavas")
    await world.slash(world.bob, "memo", words="sell limes")
    data = json.loads(
        (await world.slash(world.ann, "wordbot export-my-data")).file("wordbot-data.json")
    )
    assert [memo["words"] for memo in data["memos"]] == ["buy guavas"]
    assert [job["kind"] for job in data["jobs"]] == ["repeat memo"]
    assert "memos" in [table.name for table in all_tables()]  # which `wordbot transfer` copies


async def test_it_is_erased_with_a_member(world):
    await world.slash(world.ann, "memo", words="buy guavas")
    await world.slash(world.bob, "memo", words="sell limes")
    assert {"memos", "jobs"} <= set(world.tables_mentioning(world.ann.id))
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, "Yes, forget me", on=question)
    assert world.tables_mentioning(world.ann.id) == []
    await world.wait(600)
    assert posted(world) == ["Memo: sell limes"]


async def test_it_is_erased_with_a_server(world):
    other = world.env.create_guild()
    there = other.create_text_channel("games")
    await world.slash(world.member("dan", other), "memo", there, words="sell limes")
    await world.slash(world.ann, "memo", words="buy guavas")
    await world.configure("memo-wait", "90")
    await world.wait(600)
    world.env.backend.remove_guild(world.guild.id)
    await world.wait(31 * DAY)
    assert world.tables_mentioning(world.guild.id) == []
    assert world.sql("SELECT words FROM memos") == [("sell limes",)]


async def test_it_cannot_take_the_name_of_another_features_setting(world):
    @dataclass(frozen=True)
    class Clashing:
        time_zone: int = 0

    FEATURES.append(Feature(settings=Clashing))
    try:
        with pytest.raises(ValueError, match="time_zone"):
            create_bot(world.settings)
    finally:
        FEATURES.pop()
