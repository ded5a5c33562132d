"""The backups that the bot makes by itself."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.harness.loopback import Loopback, until
from tests.harness.loopback.playing import say
from tests.harness.mishaps import DAY, guesses, start_pair, system_clock_off_by
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.postgres import free_port
from tests.harness.process import WORDBOT, Host, get
from tests.harness.storage import OnSqlite

pytestmark = pytest.mark.sqlite

HOUR, YEAR = 3600, 365 * DAY


@pytest.fixture
def backups(tmp_path):
    return tmp_path / "backups"


def dates(backups):
    """Of the daily backups, in the order in which they were made."""
    return [file.name.split("-")[-2] for file in sorted(backups.glob("*-auto-*-daily-*"))]


async def test_it_keeps_the_latest_and_deletes_only_its_own(make_world, backups):
    backups.mkdir()
    names = ["wordbot-20200101-120000.db", "other-auto-0001-daily-20200101-120000.db", "notes.txt"]
    hosts = [backups / name for name in names]
    for file in hosts:
        file.write_text("the host's")
    world = await make_world(backups=3)
    await world.restart()
    await world.wait(3 * DAY + HOUR)
    await start_pair(world)
    await world.wait(DAY + HOUR)
    own = sorted(set(backups.iterdir()) - set(hosts))
    assert [file.name.split("-")[-2] for file in own] == ["20260103", "20260104", "20260105"]
    assert all(file.read_text() == "the host's" for file in hosts)
    assert [len(OnSqlite(file).sql("SELECT id FROM games")) for file in own] == [0, 0, 1]
    assert own[-1].stat().st_mode & 0o077 == 0


async def test_with_none_wanted_none_is_made(make_world, backups):
    await (await make_world(backups=0)).wait(DAY + HOUR)
    assert not backups.exists()


async def test_a_forgotten_member_is_gone_from_every_copy_after_a_week(
    make_world, wordbot, backups
):
    world = await make_world(backups=7)
    await start_pair(world)
    await world.wait(DAY + HOUR)
    elsewhere = OnSqlite(world.storage.location.with_name("elsewhere.db"))
    here = world.storage
    await world.move_to(elsewhere)
    newest = max(backups.glob("wordbot-*"))
    assert (await asyncio.to_thread(wordbot, "restore", newest))[0] == 0
    await world.move_to(here)
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, "Yes, forget me", on=question)

    def naming_ann():
        files = backups.glob("wordbot-*")
        return sorted(f.name for f in files if str(world.ann.id).encode() in f.read_bytes())

    await world.wait(6 * DAY)
    assert ["before-restore" in name for name in naming_ann()] == [True, False]
    await world.wait(DAY)
    assert naming_ann() == [] and len(list(backups.glob("wordbot-*"))) == 7


@pytest.mark.parametrize("error", [YEAR, -YEAR], ids=["ahead", "behind"])
async def test_a_wrong_clock_costs_one_copy_and_puts_off_none(make_world, backups, error):
    world = await make_world(backups=4)
    await world.wait(3 * DAY + HOUR)
    for _ in range(3):
        with system_clock_off_by(world, error):
            await world.restart()
        await world.restart()
    assert dates(backups)[:3] == ["20260102", "20260103", "20260104"] and len(dates(backups)) == 4
    await world.wait(4 * DAY)
    assert dates(backups) == ["20260105", "20260106", "20260107", "20260108"]


@pytest.mark.logs_errors
async def test_a_nearly_full_disk_is_left_to_the_games(make_world, backups, caplog, monkeypatch):
    world = await make_world(backups=1, secrets="guava")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=60 * 2**20))
        await world.wait(2 * DAY)
        assert "60 MB is free" in caplog.text and dates(backups) == ["20260101"]
        await start_pair(world)
        await world.slash(world.ann, "lingo guess", word="gulag")
        assert guesses(world) == ["gulag"]
    await world.wait(HOUR)
    assert dates(backups) == ["20260103"]


@pytest.mark.logs_errors
async def test_a_damaged_database_replaces_no_good_copy(make_world, backups, caplog):
    world = await make_world(backups=1)
    world.sql("CREATE TABLE spoilt AS SELECT NULL AS value")
    with closing(sqlite3.connect(world.storage.location)) as vandal:
        vandal.executescript(
            "PRAGMA writable_schema = ON; UPDATE sqlite_master"
            " SET sql = 'CREATE TABLE spoilt (value NOT NULL)' WHERE name = 'spoilt'"
        )
    await world.wait(DAY + HOUR)
    assert "corrupt" in caplog.text and dates(backups) == ["20260101"]


async def test_a_failure_shows_in_the_log_the_doctor_and_the_metrics(host, discord, backups):
    async def doctor():
        process = host.launch([WORDBOT, "doctor"])
        assert await process.exit_code() == 0
        (line,) = [line for line in process.output.splitlines() if line.split()[1] == "backups"]
        return line

    backups.write_text("in the way")
    bot = await host.start(WORDBOT_METRICS_PORT=(port := free_port()))
    await bot.logs("The daily backup to backups failed")
    assert "wordbot_backup_failures_total 1" in (await get(port, "/metrics"))[1]
    assert "wordbot_backup_time_seconds 0" in (await get(port, "/metrics"))[1]
    assert (await doctor()).startswith("warning") and await get(port, "/health") == (200, "ok\n")
    assert not (await say(discord, Channel(10, guild_on(0)), ANN, "lingo start")).private
    backups.unlink()
    assert "last try: File exists" in await doctor()

    await bot.stop()
    await host.start(WORDBOT_METRICS_PORT=port)
    await until(lambda: host.query("SELECT 1 FROM notes WHERE value = ''"))
    (made,) = backups.iterdir()
    assert (line := await doctor()).startswith("ok") and made.name in line
    assert "wordbot_backup_time_seconds 0" not in (await get(port, "/metrics"))[1]


async def test_of_several_processes_one_backs_up(tmp_path, forks, backups):
    async with Loopback(shards=2) as discord:
        with Host(discord, tmp_path, forks) as host:
            second = await host.start(WORDBOT_SHARD_COUNT=2, WORDBOT_SHARD_IDS=1)
            first = await host.start(WORDBOT_SHARD_COUNT=2, WORDBOT_SHARD_IDS=0)
            await first.logs("Backed up")
    assert "Backed up" not in second.output and len(list(backups.iterdir())) == 1
