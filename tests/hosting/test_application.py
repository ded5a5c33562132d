"""A database is kept to its own Discord application."""

import pytest

from tests.harness.loopback import until
from tests.harness.loopback.playing import say, start_pair
from tests.harness.loopback.refusals import Refused
from tests.harness.payloads import ANN, BOT_ID, Channel, dm_with, guild_on, user
from tests.harness.process import WORDBOT

HOME, AWAY = Channel(10, guild_on(0)), Channel(11, guild_on(0, 1))
OTHER = BOT_ID + 99
LIVE = "SELECT channel_id FROM games WHERE due_at IS NOT NULL ORDER BY id"


@pytest.fixture
async def stopped(host, discord):
    """A bot with a live game in each of two servers."""
    bot = await host.start()
    for channel in (HOME, AWAY):
        await start_pair(discord, channel)
    await until(lambda: len(host.query("SELECT 1 FROM boards WHERE message_id IS NOT NULL")) == 2)
    await bot.stop()


def as_a_release_left_it(host):
    host.query("DELETE FROM notes WHERE name = 'application'")


def switch_to_a_test_bot(discord, *, missing_from):
    discord.application["id"] = str(OTHER)
    for channel in missing_from:
        discord.servers.remove_bot(channel.guild_id, unnoticed=True)
    for messages in discord.messages.values():
        for message in messages.values():
            message["author"] = user(OTHER + 1)  # the stand-in's own bot always has one id


def contents(host):
    return {table: sorted(host.query(f"SELECT * FROM {table}")) for table in ("games", "servers")}


async def assert_refused(host, discord, **variables):
    before, logins = contents(host), len(discord.gateway.identified)
    process = host.launch([WORDBOT, "run", "--on-fatal", "exit"], **variables)
    assert await process.exit_code() == 78, process.output
    (message,) = process.output.splitlines()
    assert f"WORDBOT_ADOPT_APPLICATION={discord.application['id']}" in message
    assert (contents(host), len(discord.gateway.identified)) == (before, logins)
    return message


async def test_another_token_is_refused_and_the_right_one_plays_on(stopped, host, discord):
    switch_to_a_test_bot(discord, missing_from=[])
    assert f"belongs to application {BOT_ID}" in await assert_refused(host, discord)
    await assert_refused(host, discord, WORDBOT_ADOPT_APPLICATION=BOT_ID)
    assert len(discord.seen("PUT", "/commands")) == 1

    discord.application["id"] = str(BOT_ID)
    await host.start()
    await say(discord, HOME, ANN, "lingo guess", word="gulag")
    await until(lambda: "G U - a -" in discord.board(HOME))


async def test_doctor_knows_another_token_too(stopped, host, discord):
    switch_to_a_test_bot(discord, missing_from=[])
    doctor = host.launch([WORDBOT, "doctor", "--online"])
    assert await doctor.exit_code() == 1 and f"belongs to application {BOT_ID}" in doctor.output
    doctor = host.launch([WORDBOT, "doctor", "--online"], WORDBOT_ADOPT_APPLICATION=OTHER)
    assert await doctor.exit_code() == 0, doctor.output


@pytest.mark.sqlite
async def test_a_mistyped_path_is_noticed_and_a_new_file_is_private(stopped, host):
    typo = host.folder / "wordbto.db"
    bot = await host.start(WORDBOT_DATABASE=typo.name)
    assert f"{typo} knows of no server yet" in bot.output
    assert [file.stat().st_mode & 0o077 for file in host.folder.glob("wordbto.db*")] == [0] * 3
    await bot.stop()
    as_a_release_left_it(host)
    assert "no server yet" not in (await host.start()).output


async def test_a_database_can_be_handed_over(stopped, host, discord):
    switch_to_a_test_bot(discord, missing_from=[AWAY])
    await (await host.start(WORDBOT_ADOPT_APPLICATION=OTHER)).stop()
    bot = await host.start()
    await until(lambda: host.query(LIVE) == [(HOME.id,)])
    await bot.stop()
    discord.application["id"] = str(BOT_ID)
    await assert_refused(host, discord, WORDBOT_ADOPT_APPLICATION=OTHER)


@pytest.mark.parametrize(
    ("missing_from", "may_read"),
    [([HOME, AWAY], True), ([], True), ([AWAY], False)],
    ids=["in no server", "in both", "in one, whose history it cannot read"],
)
async def test_a_releases_database_tells_another_bot(
    stopped, host, discord, missing_from, may_read
):
    as_a_release_left_it(host)
    discord.servers.deny(HOME, read_message_history=not may_read)
    switch_to_a_test_bot(discord, missing_from=missing_from)
    assert "another bot's" in await assert_refused(host, discord)
    assert host.query("SELECT * FROM notes WHERE name = 'application'") == []


async def test_and_by_its_dms_if_it_has_no_server(host, discord):
    discord.servers.remove_bot(guild_on(0))
    bot = await host.start()
    await discord.direct_message(ANN, "rhythm")
    await until(lambda: host.query("SELECT 1 FROM boards WHERE message_id IS NOT NULL"))
    await bot.stop()
    as_a_release_left_it(host)
    dm = f"/channels/{dm_with(ANN).id}/"
    discord.conditions.refuse = lambda request: dm in request.path and Refused.with_code(50001)
    await assert_refused(host, discord)


@pytest.mark.parametrize("meanwhile", ["removed from a server", "denied the history"])
async def test_a_releases_database_knows_its_own_bot(stopped, host, discord, meanwhile):
    as_a_release_left_it(host)
    if meanwhile == "removed from a server":
        discord.servers.remove_bot(AWAY.guild_id, unnoticed=True)
    else:
        for channel in (HOME, AWAY):
            discord.servers.deny(channel, read_message_history=True)
    await (await host.start()).stop()
    discord.application["id"] = str(OTHER)
    assert f"belongs to application {BOT_ID}" in await assert_refused(host, discord)
