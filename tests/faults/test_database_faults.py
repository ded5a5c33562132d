"""A database that is locked, full or damaged while people play."""

from unittest.mock import patch

import pytest

from tests.harness.mishaps import TURN, guesses, live_boards, start_pair
from tests.harness.moves import record_pings
from wordbot.database.database import Database
from wordbot.database.errors import StorageError
from wordbot.features.games.boards.store import BoardStore
from wordbot.play.deadlines import RETRY_SECONDS

pytestmark = pytest.mark.logs_errors


@pytest.fixture(params=["locked", "full"])
def fault(request, world):
    """Entering it gives the words in which the database complains."""
    return getattr(world.storage, request.param)(world.env.bot.app.database)


async def test_a_move_that_cannot_be_saved_does_not_count(world, caplog, fault):
    await start_pair(world)
    before = world.game()
    async with fault as cause:
        answer = await world.slash(world.ann, "lingo guess", word="guava")
        assert answer.private
        assert "did not count" in answer
        assert cause in caplog.text
        assert world.game() == before
        assert world.sql("SELECT * FROM results") == []
        assert "GUAVA" not in world.board()

    await world.slash(world.ann, "lingo guess", word="gulag")
    assert guesses(world) == ["gulag"]


async def test_a_start_that_cannot_be_saved_leaves_the_channel_free(world, fault):
    async with fault:
        assert "did not count" in await world.slash(world.ann, "lingo start")
    assert world.public() == []
    assert "Guess" in (await world.slash(world.ann, "lingo start")).buttons


async def test_a_turn_that_ran_out_meanwhile_starts_afresh(world, caplog, fault):
    await start_pair(world)
    async with fault as cause:
        await world.wait(TURN + 2)
    assert cause in caplog.text
    await world.wait(TURN - 1)
    assert world.current is world.ann and world.pinged() != [world.bob.id]
    await world.wait(2 * RETRY_SECONDS)
    assert world.pinged() == [world.bob.id]


@pytest.mark.parametrize("refused_at", [5, TURN - 8])
async def test_a_player_whose_move_was_refused_gets_a_whole_turn(world, fault, refused_at):
    await start_pair(world)
    await world.wait(refused_at)
    async with fault:
        assert "did not count" in await world.slash(world.ann, "lingo guess", word="gulag")
    await world.wait(TURN + 1)
    assert world.current is world.ann
    await world.slash(world.ann, "lingo guess", word="gulag")
    await world.wait(TURN + 1)
    assert world.pinged() == [world.ann.id], "Bob's turn, after the fault, runs out as usual"


@pytest.mark.sqlite
async def test_a_race_waits_for_the_database(world, fault):
    await world.seat_everyone("lingo", rules="race")
    await world.wait(10)
    async with fault:
        assert "did not count" in await world.slash(world.ann, "lingo guess", word="guava")
        await world.wait(181)  # the whole length of a race
    await world.slash(world.ann, "lingo guess", word="guava")
    await world.wait(10)
    assert not world.game().outcome
    await world.wait(600)
    assert world.game().outcome.winners == (world.ann.id,)


async def test_the_computer_loses_no_turn_to_the_database(world, fault):
    dm = world.ann.user.dm_channel
    await world.dm(world.ann, "guava")
    async with fault:
        await world.wait(5)
        assert world.game(dm).moves == 0
    await world.wait(60)
    assert "got it" in world.board(dm)


async def test_clocks_go_on_after_a_failed_read(world):
    await start_pair(world)
    with patch.object(Database, "read", side_effect=StorageError("disk I/O error")):
        await world.wait(TURN + 1)
    assert world.current is world.ann
    await world.wait(RETRY_SECONDS)
    assert world.current is world.bob


async def test_a_board_that_could_not_be_noted_is_neither_left_behind_nor_pinged_again(world):
    await start_pair(world)
    pings = record_pings(world)
    with patch.object(BoardStore, "note", side_effect=StorageError("database is locked")):
        await world.chat()
        await world.slash(world.ann, "lingo guess", word="gulag")
    assert (pings, world.pinged()) == (["bob"], [world.bob.id])
    board = await world.slash(world.cat, "lingo join")
    assert pings == ["bob"]
    assert [live.id for live in live_boards(world)] == [board.id]


@pytest.mark.parametrize("found_by", ["a player", "its clock"])
async def test_an_unreadable_game_frees_its_channel(world, caplog, found_by):
    await start_pair(world)
    world.sql("UPDATE games SET state = replace(state, 'seating', 'sitting')")
    if found_by == "its clock":
        await world.wait(10 * TURN)

    assert "Guess" in (await world.slash(world.cat, "lingo start")).buttons
    assert caplog.text.count("set aside") == 1
    assert "guava" not in caplog.text
    assert world.sql("SELECT count(*) FROM games") == [(2,)]
