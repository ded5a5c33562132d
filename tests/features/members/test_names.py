"""Lists of people go by the display name that each had when they last played in that server."""

import asyncio
import json
from itertools import cycle
from unittest.mock import patch

import pytest

from tests.harness.tables import MISSES
from wordbot.database.errors import StorageError
from wordbot.features.members import profiles


def rename(world, member, nick):
    world.env.backend.edit_member(world.guild.id, member.id, {"nick": nick})


def stored(world):
    return sorted(name for (name,) in world.sql("SELECT name FROM names"))


async def forget(world, member):
    await world.tap(member, "Yes, forget me", on=await world.slash(member, "wordbot forget-me"))


async def test_a_board_names_its_players_and_guessers_even_after_they_leave(world):
    rename(world, world.bob, "@everyone *B*")
    bob = "@\u200beveryone \\*B\\*"
    await world.go_text_only()
    await world.seat_everyone("lingo")
    assert f"Players: ann, {bob}, cat" in world.board()
    await world.slash(world.ann, "lingo guess", word="gulag")
    await world.slash(world.bob, "lingo guess", word="crane")
    await world.slash(world.ann, "lingo leave")
    await world.restart()
    board = await world.slash(world.cat, "lingo board")
    assert "**GULAG** ann\n" in board and f"**CRANE** {bob}\n" in board
    assert f"Players: {bob}, cat" in board and f"{world.cat.mention}, your turn" in board


async def test_teams_and_their_winners_go_by_name(world):
    await world.seat_everyone("lingo", rules="show")
    assert "Blue** ann, cat" in world.board() and "Orange** bob" in world.board()
    misses = cycle(MISSES)
    while not world.game().outcome:
        word = world.game().contest.answer.text if world.current is not world.bob else next(misses)
        await world.slash(world.current, "lingo guess", word=word)
    assert "Blue wins: ann and cat!" in world.board()


async def test_each_server_has_its_own_name_and_a_dm_keeps_none(world):
    other = world.env.create_guild()
    there, annie = (
        other.create_text_channel("games"),
        other.add_member(world.ann.user, nick="Annie"),
    )
    assert "Players:** Annie" in await world.slash(annie, "wheel start", there)
    assert "Players:** ann" in await world.slash(world.ann, "wheel start")
    assert "Players:** Annie" in await world.slash(annie, "wheel board", there)
    await world.bob.user.slash("wheel start")
    assert f"Players:** {world.bob.mention}" in world.board(world.bob.user.dm_channel)
    assert stored(world) == ["Annie", "ann"]


async def test_only_those_who_play_are_noted(world):
    await world.slash(world.ann, "lingo start", turns="solo")
    for command in ("stats", "leaderboard", "wordbot help", "lingo board", "lingo join"):
        await world.slash(world.bob, command)
    await world.slash(world.member("mod", manage_messages=True), "lingo stop")
    assert world.game().outcome and stored(world) == ["ann"]


@pytest.mark.sqlite
async def test_a_name_is_written_only_when_it_changes(world):
    world.sql("CREATE TABLE writes (name)")
    for change in ("INSERT", "UPDATE"):
        world.sql(
            f"CREATE TRIGGER note_{change} AFTER {change} ON names"
            " BEGIN INSERT INTO writes VALUES (new.name); END"
        )
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="gulag")
    await world.restart()
    await world.slash(world.ann, "lingo guess", word="crane")
    rename(world, world.ann, "Annie")
    await world.slash(world.ann, "lingo guess", word="guava")
    assert world.sql("SELECT name FROM writes") == [("ann",), ("Annie",)]
    assert "**#1** Annie ·" in await world.slash(world.bob, "leaderboard")


async def test_a_name_that_cannot_be_saved_costs_no_move_and_is_a_mention_meanwhile(world):
    with patch.object(profiles, "save_if_known", side_effect=StorageError("disk is full")):
        await world.slash(world.ann, "lingo start")
        await world.slash(world.ann, "lingo guess", word="gulag")
    assert world.game().moves == 1
    assert f"Players: {world.ann.mention}, bob" in await world.slash(world.bob, "lingo join")
    await world.slash(world.ann, "lingo leave")
    await world.slash(world.ann, "lingo join")
    assert stored(world) == ["ann", "bob"]


async def test_a_slow_save_holds_up_no_board_and_cannot_undo_being_forgotten(world):
    go_on, save = asyncio.Event(), profiles.save_if_known

    async def save_late(*arguments):
        await world.env.external_wait(go_on.wait(), reason="a slow disk")
        await save(*arguments)

    with patch.object(profiles, "save_if_known", save_late):
        await world.seat_everyone("lingo")
        assert "Players: ann, bob, cat" in world.board() and stored(world) == []
        await forget(world, world.ann)
        assert "Players: bob, cat" in world.board()
        go_on.set()
        await world.wait(1)
    assert stored(world) == ["bob", "cat"]


async def test_a_name_is_exported_and_erased_and_returns_only_with_play(world):
    rename(world, world.ann, "Annabelle")
    await world.seat_everyone("lingo")
    await world.slash(world.ann, "lingo guess", word="gulag")
    await world.slash(world.bob, "lingo guess", word="crane")
    export = await world.slash(world.ann, "wordbot export-my-data")
    assert json.loads(export.file("wordbot-data.json"))["names"] == [
        {"guild_id": world.guild.id, "player_id": world.ann.id, "name": "Annabelle"}
        | {"guild_id_str": str(world.guild.id), "player_id_str": str(world.ann.id)}
    ]

    await forget(world, world.ann)
    await world.slash(world.ann, "stats")
    await world.go_text_only(world.cat)
    assert "**GULAG** a former player" in await world.slash(world.bob, "lingo board")
    assert b"Annabelle" not in world.storage.as_bytes()

    await world.slash(world.cat, "lingo guess", word="guava")
    await world.slash(world.ann, "lingo start")
    assert stored(world) == ["Annabelle", "bob", "cat"]
