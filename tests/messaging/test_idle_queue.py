"""While the event loop is busy, boards go first."""

import asyncio
import time
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest

from tests.harness.mishaps import TURN, without_waiting
from tests.harness.moves import record_pings
from tests.harness.waiting import until
from wordbot.features.games.boards import clean_up, pings
from wordbot.features.games.boards.shared_board import SharedBoard
from wordbot.messaging.outbox import Outbox


@asynccontextmanager
async def busy_loop():
    async def work():
        while True:
            time.sleep(0.002)
            await asyncio.sleep(0)

    task = asyncio.create_task(work())
    try:
        yield
    finally:
        task.cancel()


async def let_a_later_job_pass(world):
    """By then the game's ping has been queued, and sent if the queue has let it go."""
    app, passed = world.env.bot.app, asyncio.Event()
    ((game_id,),) = world.sql("SELECT id FROM games")
    board = SharedBoard.of(app, game_id)

    async def later():
        passed.set()

    async with board.lock:
        app[Outbox].send_when_idle("later", later, board.priority, patience=0.02)
    await until(passed.is_set)
    async with board.lock:
        pass


@pytest.fixture
async def miss(world, monkeypatch):
    """Bob, who has been pinged, passes the turn to Cat. Gives up on a lull after those times."""
    await world.seat_everyone("wheel")
    await world.tap(world.ann, "Z")

    async def miss(ping, removal):
        monkeypatch.setattr(pings, "PATIENCE_SECONDS", ping)
        monkeypatch.setattr(clean_up, "PATIENCE_SECONDS", removal)
        await without_waiting(world, world.bob.click(world.board().message, label="X"))
        await until(lambda: "X" not in world.board().buttons)
        await let_a_later_job_pass(world)

    return miss


async def test_the_board_is_shown_and_the_ping_follows_in_a_lull(world, miss):
    async with busy_loop():
        await miss(ping=600, removal=600)
        assert world.pinged() == [world.bob.id]
    await world.env.settle()
    assert world.pinged() == [world.cat.id]


async def test_a_ping_does_not_wait_for_ever_nor_for_clean_up(world, miss):
    async with busy_loop():
        await miss(ping=0.01, removal=600)
        await until(lambda: world.pinged() == [world.bob.id, world.cat.id])
    await world.env.settle()
    assert world.pinged() == [world.cat.id]


async def test_with_no_lull_at_all_everything_is_still_done(world, miss):
    async with busy_loop():
        await miss(ping=0.01, removal=0.01)
        await until(lambda: world.pinged() == [world.cat.id])
    await world.env.settle()
    assert world.sql("SELECT * FROM leftovers") == []


async def test_the_next_board_does_not_wait_for_a_ping_and_a_stale_ping_is_dropped(world, miss):
    async with busy_loop():
        await miss(ping=600, removal=600)
        await without_waiting(world, world.cat.click(world.board().message, label="Q"))
        await until(lambda: "Q" not in world.board().buttons)
    await world.env.settle()
    assert world.pinged() == [world.ann.id]


async def test_a_ping_that_is_waiting_is_owed_in_the_database(world, miss):
    owed = "SELECT 1 FROM games JOIN boards ON id = game_id WHERE shown_version < version"
    async with busy_loop():
        await miss(ping=600, removal=600)
        assert world.sql(owed)
    await world.env.settle()
    assert not world.sql(owed)


async def test_a_restart_before_the_ping_sends_it_and_the_turn_still_ends(world):
    await world.seat_everyone("wheel")
    await world.tap(world.ann, "Z")
    with patch.object(Outbox, "send_when_idle"):
        board = await world.tap(world.bob, "X")
    await world.restart()
    assert world.pinged() == [world.cat.id] and world.board().id == board.id
    await world.wait(TURN + 1)
    assert world.current is world.ann


async def test_a_waiting_ping_does_not_undo_what_another_process_has_shown(world):
    await world.seat_everyone("wheel")
    await world.tap(world.ann, "Z")
    with patch.object(Outbox, "send_when_idle") as waiting:
        await world.tap(world.bob, "X")
    ((game_id,),) = world.sql("SELECT id FROM games")
    with patch.object(SharedBoard, "of", return_value=SharedBoard(world.env.bot.app, game_id)):
        question = await world.slash(world.cat, "wordbot forget-me")
        await world.tap(world.cat, "Yes, forget me", on=question)
        await world.wait(1)
    assert world.pinged() == [world.ann.id]
    _name, send_ping, *_ = waiting.call_args.args
    await send_ping()
    await world.wait(TURN)
    assert world.current is world.bob and world.pinged() == [world.bob.id]


async def test_a_waiting_ping_leaves_out_a_member_who_has_been_erased(world, monkeypatch):
    monkeypatch.setattr(pings, "PATIENCE_SECONDS", 600)
    await world.slash(world.ann, "party start")
    for member in (world.bob, world.cat):
        await world.tap(member, "Join")
    question = await world.slash(world.cat, "wordbot forget-me")
    await world.wait(10)
    pinged = record_pings(world)
    async with busy_loop():
        await without_waiting(world, world.ann.click(world.board().message, label="Begin"))
        await until(lambda: "Begin" not in world.board().buttons)
        await without_waiting(world, world.cat.click(question.message, label="Yes, forget me"))
        await until(lambda: not world.tables_mentioning(world.cat.id))
    await world.wait(5)
    assert pinged == ["ann", "bob"]
