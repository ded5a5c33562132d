import json
import re
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest
from simcord.backend.serializers import guild_create_payload

from tests.harness.mishaps import DAY
from tests.harness.tables import near_miss
from wordbot.database.database import Database
from wordbot.database.errors import StorageError


async def live_a_little(world):
    """Ann leaves a trace of every kind. The last is a live game, with the turn hers."""
    ann = world.ann
    await world.seat_everyone("lingo")
    await world.slash(ann, "lingo guess", word="gulag")
    await world.slash(world.bob, "lingo guess", word="guava")
    await world.fill(ann, "Guess", "guava", on=await world.slash(ann, "daily"))
    await world.tap(ann, "Text only: off", on=await world.slash(ann, "wordbot preferences"))
    await ann.user.slash("wheel start", rules="show")
    await ann.user.slash("wheel begin")
    await ann.user.slash("wheel stop")
    await world.dm(ann, "banana")
    await world.slash(ann, "challenge")
    await world.slash(world.admin, "wordbot-admin pack add", name="x", file=("a.txt", b"cat"))
    await world.seat_everyone("wheel", rules="show")
    await world.slash(ann, "wheel solve", answer=world.game().contest.answer.text)
    for member in (world.bob, world.cat):
        await world.slash(member, "wheel solve", answer=near_miss(world.game().contest.board))


async def test_the_export_has_their_data_and_no_one_elses(world):
    await live_a_little(world)
    reply = await world.slash(world.ann, "wordbot export-my-data")
    text = reply.file("wordbot-data.json").decode()
    data = json.loads(text)
    assert reply.private and data["user_id"] == str(world.ann.id)
    assert "gulag" in [move["text"] for move in data["moves"]]
    assert len(data["results"]) == 2 and data["preferences"][0]["text_only"]
    assert [row["secret"] for row in data["picked_secrets"]] == ["banana"]
    assert str(world.bob.id) not in text and world.game().contest.answer.text not in text


async def test_forget_me_asks_first(world):
    await live_a_little(world)
    before = world.tables_mentioning(world.ann.id)
    question = await world.slash(world.ann, "wordbot forget-me")
    assert "Nothing was deleted" in await world.tap(world.ann, "Cancel", on=question)
    assert world.tables_mentioning(world.ann.id) == before != []


async def test_forget_me_removes_their_id_and_leaves_the_rest_right(world):
    await live_a_little(world)
    others = world.sql("SELECT * FROM results WHERE player_id != ?", world.ann.id)
    question = await world.slash(world.ann, "wordbot forget-me")
    assert "forgotten" in await world.tap(world.ann, "Yes, forget me", on=question)

    assert world.tables_mentioning(world.ann.id) == []
    assert world.tables_mentioning(world.ann.user.dm_channel.id) == []
    on_disk = world.storage.as_bytes()
    assert str(world.ann.id).encode() not in on_disk and world.ann.id.to_bytes(8) not in on_disk
    assert world.sql("SELECT * FROM results") == others != []

    assert "stopped" in world.public(world.ann.user.dm_channel)[-2]
    assert not re.search(r"\bann\b", world.board().text)
    assert world.ann.mention not in world.board() and world.current is world.bob
    boards = len(world.public())
    await world.restart()
    await world.wait(60)
    assert len(world.public()) == boards
    assert "a former player" in await world.tap(world.bob, "Analyse", on=world.public()[0])
    spun = await world.tap(world.bob, "Spin")
    stake = f"${world.game().contest.stake:,}"
    assert f"{world.bob.mention} spun **{stake}**" in spun
    assert f"{world.bob.mention}, your turn: call a consonant for {stake}" in spun
    assert world.tables_mentioning(world.ann.id) == []


async def test_a_servers_data_goes_thirty_days_after_removal(world):
    await live_a_little(world)
    other = world.env.create_guild()
    there = other.create_text_channel("games")
    await world.slash(world.member("dan", other), "lingo start", there)
    world.env.backend.remove_guild(world.guild.id)
    await world.wait(20 * DAY)
    await world.restart()
    await world.wait(10 * DAY - 60)
    assert {"games", "results", "packs"} <= set(world.tables_mentioning(world.guild.id))
    await world.wait(120)
    assert world.tables_mentioning(world.guild.id) == []
    assert world.tables_mentioning(world.bob.id) == []
    assert "games" in world.tables_mentioning(other.id)


async def test_a_servers_erasure_that_is_cut_short_is_finished_after_a_restart(world):
    await world.slash(world.ann, "lingo start")
    world.env.backend.remove_guild(world.guild.id)
    await world.wait(30 * DAY - 10)
    with patch.object(Database, "transact", side_effect=StorageError("disk I/O error")):
        await world.wait(20)
    assert sorted(world.tables_mentioning(world.guild.id)) == ["jobs", "servers"]
    await world.restart()
    await world.wait(DAY)
    assert world.tables_mentioning(world.guild.id) == []


async def test_removal_while_the_bot_was_down_counts_from_its_return(world):
    await world.slash(world.ann, "lingo start")
    del world.env.backend.guilds[world.guild.id]
    await world.restart(down_for=40 * DAY)
    assert world.game().outcome
    await world.wait(30 * DAY + 1)
    assert world.tables_mentioning(world.guild.id) == []


async def test_an_outage_deletes_nothing(world):
    await world.slash(world.ann, "lingo start")
    await world.restart(down_for=40 * DAY)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.wait(40 * DAY)
    assert "games" in world.tables_mentioning(world.guild.id)


async def test_inviting_the_bot_back_keeps_the_data(world):
    await world.slash(world.ann, "lingo start")
    backend = world.env.backend
    backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait(29 * DAY)
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(world.guild.id)))
    await world.wait(40 * DAY)
    assert "games" in world.tables_mentioning(world.guild.id)


@pytest.mark.sqlite
async def test_forgetting_beside_a_backup_waits_for_nobody_and_clears_the_log_after(world):
    await world.slash(world.ann, "daily")
    path, marks = world.settings.database, (str(world.ann.id).encode(), world.ann.id.to_bytes(8))
    # Long enough to fail the test, if erasure waited for the backup as writes wait for a lock.
    world.env.bot.app.database.driver.patience = 600000
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        confirm = await world.slash(world.ann, "wordbot forget-me")
        assert "forgotten" in await world.tap(world.ann, "Yes, forget me", confirm)
        assert "Guess" in (await world.slash(world.bob, "lingo start")).buttons
    await world.wait(5)
    on_disk = world.storage.as_bytes()
    assert not any(mark in on_disk for mark in marks)
