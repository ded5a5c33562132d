"""A database from each release, upgraded, backed up and restored by the real process."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.harness.loopback import until
from tests.harness.loopback.playing import say
from tests.harness.payloads import Channel
from tests.harness.postgres import program
from tests.harness.process import WORDBOT
from tests.harness.storage import OnPostgres, OnSqlite
from tests.release.frozen import RELEASES, read, restored, restored_file
from tests.release.sequels import answer_of

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


class Table:
    """A release's live game of Lingo, on a stand-in that has all of the release's channels."""

    def __init__(self, release, host):
        self._host, frozen = host, read(release, "server")
        for server in filter(None, [frozen, frozen.get("abroad")]):
            host.discord.servers.add(
                *(Channel(c, server["guild"]) for c in server["channels"].values())
            )
        self._channel = Channel(frozen["channels"]["lingo"], frozen["guild"])
        self._id = frozen["games"]["lingo"]

    @property
    def state(self):
        return json.loads(self._host.query("SELECT state FROM games WHERE id = ?", self._id)[0][0])

    @property
    def guesses(self):
        return [attempt["word"] for attempt in self.state["contest"]["attempts"]]

    async def play(self, word):
        """Start the bot, guess, and kill it. Gives its log."""
        bot, discord = await self._host.start(), self._host.discord
        player = self.state["seating"]["current"]
        await say(discord, self._channel, player, "lingo board")
        form = await discord.click(self._channel, player, "Guess")
        await discord.submit(form, word)
        await until(lambda: word in discord.board(self._channel).replace(" ", "").lower())
        assert self.guesses[-1] == word
        await bot.kill()
        return bot.output


async def succeed(host, *arguments):
    process = host.launch([WORDBOT, *arguments])
    assert await process.exit_code() == 0, process.output
    return process.output.strip()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


@each_release
@pytest.mark.sqlite
async def test_it_is_upgraded_backed_up_restored_twice_and_played_on(release, host):
    restored_file(release, host.database)
    released, table = dump(host.database), Table(release, host)
    at_first = table.guesses

    log = await table.play("quick")
    old_format, before_upgrade = re.search(r"from format (\d+) to \d+.* (\S+\.db)", log).groups()
    assert released[0] == (int(old_format),) and dump(host.folder / before_upgrade) == released
    backup = await succeed(host, "backup")

    for word in ("jumbo", "vodka"):
        assert "Upgrading" not in await table.play(word)
        aside = re.search(r"is now (\S+\.db)", await succeed(host, "restore", backup))[1]
        assert table.guesses == [*at_first, "quick"]
        assert OnSqlite(host.folder / aside).sql("SELECT 1 FROM moves WHERE text = ?", word)

    await succeed(host, "restore", before_upgrade)
    assert dump(host.database) == released
    assert "Upgrading" in await table.play(answer_of(table.state))
    assert table.state["outcome"]["ending"] == "won" and table.guesses[:-1] == at_first
    assert host.query("PRAGMA integrity_check") == [("ok",)]


@each_release
async def test_and_on_postgresql_with_its_own_tools(release, postgres, host):
    host.storage = await restored(release, host.storage, host.folder)
    table, backup = Table(release, host), host.folder / "wordbot.dump"
    await table.play("quick")
    backed_up = table.guesses
    command = [program("pg_dump"), "--format=custom", f"--file={backup}", host.storage.url]
    subprocess.run(command, check=True)
    for word in ("jumbo", "vodka"):
        await table.play(word)
        host.storage = OnPostgres(postgres, migrated=False)
        command = [program("pg_restore"), "--no-owner", f"--dbname={host.storage.url}", backup]
        subprocess.run(command, check=True)
        assert table.guesses == backed_up
    await table.play(answer_of(table.state))
    assert table.state["outcome"]["ending"] == "won"


@pytest.fixture
def old(host):
    restored_file(RELEASES[0], host.database)
    return dump(host.database)


@pytest.mark.sqlite
async def test_nothing_is_upgraded_without_its_backup(old, host):
    (host.folder / "backups").write_text("in the way")
    process = host.launch(WORDBOT_BACKUPS=0)
    assert await process.exit_code() == 1 and "could not first be backed up" in process.output
    assert dump(host.database) == old


@pytest.mark.sqlite
@pytest.mark.parametrize("command", [["run"], ["transfer", "copy.db"]], ids=lambda c: c[0])
async def test_nothing_is_upgraded_under_a_release_that_is_still_running(old, host, command):
    with closing(sqlite3.connect(host.database)) as running:
        running.executescript("PRAGMA journal_mode = WAL; SELECT * FROM games")
        process = host.launch([WORDBOT, *command])
        assert await process.exit_code() == 1 and "has it open" in process.output
    assert dump(host.database) == old


@pytest.mark.sqlite
async def test_an_upgrade_that_keeps_failing_does_not_keep_making_backups(old, host):
    host.query("CREATE TABLE boards (in_the_way)")
    host.query("PRAGMA journal_mode = WAL")
    for _ in range(3):
        process = host.launch()
        assert await process.exit_code() == 1 and "boards already exists" in process.output
    (backup,) = (host.folder / "backups").iterdir()
    assert backup.name in process.output


@pytest.mark.sqlite
async def test_an_upgrade_that_stops_halfway_leaves_what_the_release_can_open(old, host):
    host.query("CREATE TABLE daily_cards (in_the_way)")
    before = dump(host.database)
    process = host.launch()
    assert await process.exit_code() == 1 and "daily_cards already exists" in process.output
    assert dump(host.database) == before
