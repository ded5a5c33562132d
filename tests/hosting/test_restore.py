"""`wordbot restore`."""

import itertools
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import WORDBOT
from tests.harness.storage import OnSqlite

SIGNAL_AT = Path(__file__).with_name("signal_at.py")
LIVE, BACKUP = Path("wordbot.db"), Path("backup.db")
GAMES = Channel(10, guild_on(0))


def mark_of(path):
    """Which database that is, read from a checked copy so that any log stays where it is."""
    with OnSqlite(path).wreckage() as copy:
        return copy.sql("SELECT value FROM notes WHERE name = 'mark'")[0][0]


def set_aside():
    return sorted(Path("backups").glob("*before-restore*.db"))


def files():
    return {p: p.read_bytes() for p in Path().rglob("*") if p.is_file() and p.suffix != ".db-shm"}


@pytest.fixture
async def crashed(wordbot):
    """A backup marked "old", and a database whose mark, "new", is still only in a crash's log."""
    await OnSqlite(BACKUP).migrate()
    OnSqlite(BACKUP).sql("INSERT INTO notes VALUES ('mark', 'old')")
    Path("running").mkdir()
    with closing(sqlite3.connect(shutil.copy(BACKUP, "running" / LIVE))) as running:
        running.executescript("UPDATE notes SET value = 'new'")
        shutil.copytree("running", ".", dirs_exist_ok=True)
    shutil.rmtree("running")
    assert Path("wordbot.db-wal").stat().st_size and mark_of(LIVE) == "new"


@pytest.fixture
def run(host):
    async def run(*arguments):
        process = host.launch([WORDBOT, *arguments], DISCORD_TOKEN=None)
        return await process.exit_code(), process.output

    return run


def test_a_restore_can_be_repeated_and_undone(crashed, wordbot):
    backup = BACKUP.read_bytes()
    for _ in range(2):
        status, output = wordbot("restore", BACKUP)
        assert (status, mark_of(LIVE)) == (0, "old")
        assert str(set_aside()[-1]) in output
    assert [mark_of(file) for file in set_aside()] == ["new", "old"]
    assert wordbot("restore", set_aside()[0])[0] == 0
    assert mark_of(LIVE) == "new" and BACKUP.read_bytes() == backup
    assert sorted(path.name for path in Path().iterdir()) == ["backup.db", "backups", "wordbot.db"]


@pytest.mark.sqlite
async def test_a_kill_at_any_point_leaves_one_database_or_the_other(crashed, host, run):
    before, marks = files(), []
    steps = "sqlite3.connect shutil.copyfile os.rename os.remove"
    for step in itertools.count(1):
        process = host.launch([SIGNAL_AT, "SIGKILL", steps, str(step), "restore", BACKUP])
        if await process.exit_code() == 0:
            break
        assert await process.exit_code() == -signal.SIGKILL, process.output
        marks.append(mark_of(LIVE))
        assert "new" in map(mark_of, [LIVE, *set_aside()])
        for file in [*set_aside(), *Path().glob("wordbot.db*")]:
            file.unlink()
        for file in filter(lambda file: file.name.startswith("wordbot.db"), before):
            file.write_bytes(before[file])
    assert marks[0] == "new" and marks[-1] == "old"
    assert mark_of(LIVE) == "old" and list(Path().rglob(".*")) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"garbage" * 1000,
        lambda data: data[:6000],
        lambda data: data[:-8192] + bytes(8192),
        lambda data: data.replace(b"CREATE TABLE moves", b"CREATE \xff\xfe\xfd\xfc\xfb moves"),
        lambda data: data[:60] + (999).to_bytes(4) + data[64:],
        lambda data: b"",
    ],
    ids=["garbage", "cut short", "zeroed pages", "schema text", "a newer release's", "empty"],
)
@pytest.mark.parametrize("has_log", [False, True])
def test_a_database_that_cannot_be_used_is_replaced(crashed, wordbot, damage, has_log):
    LIVE.write_bytes(damaged := damage(LIVE.read_bytes()))
    if not has_log:
        Path("wordbot.db-wal").unlink()
    assert wordbot("restore", BACKUP)[0] == 0
    assert mark_of(LIVE) == "old"
    (aside,) = set_aside()
    assert has_log or not damaged or aside.read_bytes() == damaged


@pytest.mark.parametrize("path", ["wordbot.db", "new/folder/games.db"])
def test_a_missing_database_is_replaced_and_its_log_is_not_applied(
    crashed, wordbot, monkeypatch, path
):
    LIVE.unlink()
    monkeypatch.setenv("WORDBOT_DATABASE", path)
    status, output = wordbot("restore", BACKUP)
    assert (status, mark_of(Path(path)), set_aside()) == (0, "old", [])
    assert "no database there" in output


@pytest.mark.sqlite
@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_a_lost_database_is_not_replaced_by_an_empty_one(host, discord, run, lose):
    bot = await host.start(WORDBOT_BACKUPS=0)
    await say(discord, GAMES, ANN, "lingo start")
    await bot.stop()
    await (bot := await host.start()).logs("Backed up")
    await bot.stop()
    lose(host.database)
    for command in ("doctor", "run"):
        process = host.launch([WORDBOT, command])
        assert await process.exit_code() == 1 and "missing or empty" in process.output
    assert (await run(*process.output.split("`")[1].split()[1:]))[0] == 0
    await host.start()
    await say(discord, GAMES, ANN, "lingo guess", word="gulag")
    assert "G U - a -" in discord.board(GAMES)


def test_the_file_keeps_its_owner_and_permissions(crashed, wordbot):
    def access():
        return LIVE.stat().st_uid, LIVE.stat().st_gid, LIVE.stat().st_mode

    LIVE.chmod(0o660)
    if os.geteuid() == 0:
        os.chown(LIVE, 10001, 10001)
    before = access()
    assert wordbot("restore", BACKUP)[0] == 0
    assert access() == before
    assert list(Path("backups").iterdir()) == set_aside()


@pytest.mark.sqlite
@pytest.mark.parametrize("event", ["sqlite3.connect", "os.rename"])
async def test_ctrl_c_says_what_to_do(crashed, host, event):
    process = host.launch([SIGNAL_AT, "SIGINT", event, "1", "restore", BACKUP])
    assert await process.exit_code() == 1 and "run it again" in process.output
    assert "new" in map(mark_of, [LIVE, *set_aside()])


def test_a_link_to_the_database_stays_a_link(crashed, wordbot, monkeypatch):
    Path("link.db").symlink_to(LIVE)
    monkeypatch.setenv("WORDBOT_DATABASE", "link.db")
    assert wordbot("restore", BACKUP)[0] == 0
    assert Path("link.db").is_symlink() and mark_of(LIVE) == "old"


def test_a_file_that_was_moved_away_with_its_log_is_restored_whole(crashed, wordbot):
    Path("replaced").mkdir()
    for file in Path().glob("wordbot.db*"):
        file.rename("replaced" / file)
    assert wordbot("restore", "replaced/wordbot.db")[0] == 0
    assert mark_of(LIVE) == "new"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda: BACKUP.write_bytes(b""), "not a backup"),
        (lambda: BACKUP.write_bytes(b"PGDMP" * 1000), "not a backup"),
        (lambda: BACKUP.write_bytes(BACKUP.read_bytes()[:-4096]), "damaged"),
        (lambda: BACKUP.write_bytes(BACKUP.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda: OnSqlite(BACKUP).sql("PRAGMA application_id = 1"), "not a backup"),
        (lambda: OnSqlite(BACKUP).sql("PRAGMA user_version = 999"), "newer wordbot"),
        (lambda: BACKUP.unlink(), "no file at backup.db"),
        (lambda: BACKUP.unlink() or BACKUP.mkdir(), "no file at backup.db"),
        (lambda: BACKUP.unlink() or BACKUP.symlink_to(LIVE), "is the live database"),
        (lambda: OnSqlite(LIVE).sql("PRAGMA application_id = 1"), "another program"),
    ],
)
def test_a_bad_file_changes_nothing(crashed, wordbot, change, complaint):
    change()
    before = files()
    status, output = wordbot("restore", BACKUP)
    assert status == 1 and complaint in output
    assert files() == before


def test_a_database_that_cannot_be_set_aside_stays(crashed, wordbot):
    Path("backups").touch()
    status, output = wordbot("restore", BACKUP)
    assert (status, mark_of(LIVE)) == (1, "new") and "Cannot restore" in output


def test_it_is_refused_while_another_program_has_the_file_open(crashed, wordbot):
    with closing(sqlite3.connect(LIVE)) as release_without_locks:
        release_without_locks.execute("SELECT * FROM notes").fetchall()
        status, output = wordbot("restore", BACKUP)
    assert (status, mark_of(LIVE)) == (1, "new") and "has wordbot.db open" in output


@pytest.mark.sqlite
async def test_it_is_refused_while_a_bot_runs(crashed, host, discord, run):
    await host.start()
    status, output = await run("restore", BACKUP)
    assert status == 1 and "A bot is running" in output
    assert not (await say(discord, GAMES, ANN, "lingo start")).private
    assert mark_of(LIVE) == "new"


@pytest.mark.sqlite
async def test_a_bot_that_starts_meanwhile_waits_for_the_restored_file(crashed, host, discord):
    restore = host.launch([SIGNAL_AT, "SIGSTOP", "os.rename", "2", "restore", BACKUP])
    await restore.logs("SIGSTOP")
    bot = host.launch(WORDBOT_LOG_LEVEL="debug")
    await bot.logs("Opening")
    restore.child.send_signal(signal.SIGCONT)
    await bot.logs("Ready as")
    await say(discord, GAMES, ANN, "lingo start")
    assert await restore.exit_code() == 0
    assert mark_of(LIVE) == "old" and len(host.query("SELECT id FROM games")) == 1


def test_on_postgresql_it_says_what_to_do(wordbot, monkeypatch):
    monkeypatch.setenv("WORDBOT_DATABASE_URL", "postgresql://wordbot:sesame@127.0.0.1/games")
    status, output = wordbot("restore", "wordbot.dump")
    assert status == 1 and "pg_restore" in output and "sesame" not in output
    assert list(Path().iterdir()) == []
