import asyncio
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.crashes import LINGO, Table, lift_rate_limits
from tests.harness.loopback import until
from tests.harness.process import WORDBOT
from wordbot.database.database import Database

LIVE = Path("wordbot.db")
SIGNAL_AT = Path(__file__).with_name("signal_at.py")


@pytest.fixture
def live(wordbot):
    async def create():
        await (await Database.open(LIVE)).close()

    asyncio.run(create())
    before = LIVE.read_bytes()
    yield
    assert LIVE.read_bytes() == before


@pytest.mark.cold_start
@pytest.mark.sqlite
async def test_a_backup_made_during_play_can_be_restored(host, discord):
    lift_rate_limits(discord)
    bot, table = await host.start(), Table(discord, 0, LINGO)
    playing = asyncio.create_task(table.play_for_ever())
    await until(lambda: len(table.acknowledged) >= 3)
    made_before = len(table.acknowledged)
    backup = host.launch([WORDBOT, "backup"], DISCORD_TOKEN=None)
    assert await backup.exit_code() == 0, backup.output
    made_by_the_end = len(table.acknowledged)
    await until(lambda: len(table.acknowledged) > made_by_the_end + 1)
    assert playing.cancel()
    await bot.kill()

    restore = host.launch([WORDBOT, "restore", backup.output.strip()], DISCORD_TOKEN=None)
    assert await restore.exit_code() == 0, restore.output

    ((kept,),) = host.query("SELECT count(*) FROM moves")
    assert made_before <= kept < len(table.acknowledged)
    table.acknowledged, table.in_doubt = table.acknowledged[:kept], None
    with host.storage.wreckage() as database:
        table.audit(database)
    await host.start()
    await table.move()
    await table.finish_game()


def drafts(host):
    return list(host.folder.glob("backups/.*"))


@pytest.mark.sqlite
@pytest.mark.parametrize("cleared_by", ["the next backup", "the bot"])
async def test_what_a_killed_backup_leaves_is_cleared(host, cleared_by):
    await host.storage.migrate()
    killed = host.launch([SIGNAL_AT, "SIGKILL", "os.rename", "1", "backup"])
    assert await killed.exit_code() == -signal.SIGKILL
    assert list(host.folder.glob("backups/*")) == drafts(host) != []
    if cleared_by == "the bot":
        await host.start(WORDBOT_BACKUPS=0)
        await until(lambda: not drafts(host))
    else:
        assert await host.launch([WORDBOT, "backup"]).exit_code() == 0
    assert drafts(host) == []


@pytest.mark.sqlite
@pytest.mark.parametrize("how", ["SIGTERM", "SIGINT"])
async def test_a_backup_that_is_stopped_leaves_nothing(host, how):
    await host.storage.migrate()
    stopped = host.launch([SIGNAL_AT, how, "sqlite3.connect", "3", "backup"])
    assert await stopped.exit_code() != 0
    assert list((host.folder / "backups").iterdir()) == []
    assert "Traceback" not in stopped.output


@pytest.mark.sqlite
async def test_a_backup_spares_another_that_is_going_on_and_the_hosts_files(host):
    await host.storage.migrate()
    (own := host.folder / "backups/.wordbot-settings").mkdir(parents=True)
    (own / "env").touch()
    slow = host.launch([SIGNAL_AT, "SIGSTOP", "os.rename", "1", "backup", "backups/slow.db"])
    await slow.logs("SIGSTOP")
    assert await host.launch([WORDBOT, "backup"]).exit_code() == 0
    slow.child.send_signal(signal.SIGCONT)
    assert await slow.exit_code() == 0, slow.output
    assert drafts(host) == [own]


def test_each_backup_gets_a_name_of_its_own(wordbot, live):
    made = [Path(wordbot("backup")[1].strip()) for _ in range(3)]
    assert sorted(Path("backups").iterdir()) == sorted(made)
    assert made[0].stat().st_mode & 0o077 == 0
    assert sorted(path.name for path in Path().iterdir()) == ["backups", "wordbot.db"]


def test_a_destination_may_be_a_new_folder(wordbot, live):
    assert wordbot("backup", "far/away/")[1].startswith("far/away/wordbot-")


def test_an_earlier_backup_is_replaced_only_on_request(wordbot, live):
    Path("copy.db").write_text("earlier")
    status, output = wordbot("backup", "copy.db")
    assert (status, Path("copy.db").read_text()) == (1, "earlier")
    assert "--overwrite" in output
    assert wordbot("backup", "copy.db", "--overwrite") == (0, "copy.db\n")
    assert Path("copy.db").read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize(
    "name", ["wordbot.db", "x/../wordbot.db", "wordbot.db-wal", "soft", "hard"]
)
def test_the_live_file_is_never_replaced(wordbot, live, name):
    Path("soft").symlink_to(LIVE)
    Path("hard").hardlink_to(LIVE)
    status, output = wordbot("backup", name, "--overwrite")
    assert status == 1
    assert "live database" in output


def test_nor_is_another_database_that_is_in_use(wordbot, live):
    with closing(sqlite3.connect("other.db")) as other:
        other.executescript("PRAGMA journal_mode = WAL; CREATE TABLE kept (x)")
        assert "in use" in wordbot("backup", "other.db", "--overwrite")[1]


def test_a_destination_that_cannot_be_written(wordbot, live):
    status, output = wordbot("backup", "wordbot.db/copy.db")
    assert status == 1
    assert output.startswith("Cannot write")


def test_with_no_database_nothing_is_created(wordbot):
    status, output = wordbot("backup")
    assert (status, list(Path().iterdir())) == (1, [])
    assert "no database at wordbot.db" in output


def test_a_corrupt_database_does_not_replace_a_good_backup(wordbot):
    LIVE.write_text("not a database" * 100)
    Path("copy.db").write_text("good")
    assert "corrupt" in wordbot("backup", "copy.db", "--overwrite")[1]
    assert Path("copy.db").read_text() == "good"
