"""Clocks that players cannot see, backlogs, and a system clock that is wrong."""

import asyncio
from unittest.mock import patch

from tests.harness.mishaps import DAY, TURN, refusing, start_pair, system_clock_off_by
from tests.harness.shards import shard_down
from tests.harness.waiting import until
from wordbot.features.games.boards.shared_board import SharedBoard
from wordbot.messaging.flood import REQUESTS
from wordbot.messaging.outbox import Outbox


async def test_a_turn_that_its_player_could_not_see_does_not_run_out(world):
    await start_pair(world)
    with refusing(lambda *_: (503, 0)):
        await world.wait(20 * TURN)
    assert (world.current, world.game().seating[world.bob.id].missed) == (world.bob, 0)
    while world.bob.id not in world.pinged():
        await world.wait(10)
    assert f"<t:{int(world.game().turn_deadline.timestamp())}:R>" in world.board()
    await world.wait(TURN - 11)
    assert world.current is world.bob
    await world.wait(11)
    assert world.current is world.ann


async def test_a_turn_that_was_seen_runs_out_though_a_later_edit_failed(world):
    await start_pair(world)
    await world.wait(TURN / 2)
    with refusing(lambda *_: (503, 0)):
        await world.cat.slash(world.channel, "lingo join")
        await world.wait(TURN / 2)
    assert world.current is world.bob


async def test_people_who_are_playing_go_before_a_backlog(world):
    channels = [world.guild.create_text_channel("idle") for _ in range(40)]
    for channel in channels:
        await world.slash(world.member("gone"), "lingo start", channel)
    backlog = {game_id for (game_id,) in world.sql("SELECT id FROM games")}
    released, load = asyncio.Event(), SharedBoard.load

    async def slow_backlog(board, *arguments):
        if board.game_id in backlog:
            await released.wait()
        return await load(board, *arguments)

    await world.wait(DAY - 60)  # a margin, since SimCord also runs timers by the real clock
    await world.slash(world.ann, "lingo start", bots=1)
    with patch.object(SharedBoard, "load", slow_backlog):
        await world.slash(world.ann, "lingo guess", word="gulag")
        world.env.backend.advance_clock(61)
        world.env.bot.app.clock.wake()
        await until(lambda: world.env.bot.app[Outbox].depth > 1)
        await until(lambda: world.game().moves == 2 and "is thinking" not in world.board())
        assert world.env.bot.app[Outbox].depth > 0
        released.set()
    await world.env.settle()
    assert all("Nobody was playing" in world.board(channel) for channel in channels)


async def test_a_start_a_year_ahead_freezes_neither_the_daily_nor_a_game(world):
    with system_clock_off_by(world, 365 * DAY):
        await world.restart()
        await world.slash(world.ann, "daily")
        await start_pair(world)
    await world.restart()
    await world.wait(TURN)
    assert world.current is world.bob
    for _ in range(2):
        await world.slash(world.ann, "daily")
        await world.wait(DAY)
    days = world.sql("SELECT day FROM daily_plays ORDER BY day")
    assert days == [("2026-01-01",), ("2026-01-02",)]


async def test_an_hour_back_neither_locks_players_out_nor_stalls_computers(world):
    await world.slash(world.ann, "lingo start", bots=1, skill="easy", attempts=3)
    for _ in range(REQUESTS.burst // 2):
        await world.slash(world.ann, "wordbot help")
    await world.slash(world.ann, "lingo guess", word="gulag")
    with system_clock_off_by(world, -3600):
        assert "a lot at once" not in await world.slash(world.ann, "wordbot help")
        await world.wait(4)
        assert world.game().moves == 2


async def test_a_game_carries_on_by_itself_once_permissions_return(world):
    await start_pair(world)
    with refusing(lambda *_: (403, 50013)):
        await world.wait(3 * TURN)
    while world.bob.id not in world.pinged():
        assert not world.game().outcome
        await world.wait(60)
    assert (world.pinged(), world.game().seating[world.bob.id].missed) == ([world.bob.id], 0)


async def test_a_turn_that_an_outage_took_most_of_starts_afresh(world):
    await start_pair(world)
    async with shard_down(world):
        await world.wait(TURN - 5)
    await world.wait(TURN)
    assert (world.current, world.game().seating[world.ann.id].missed) == (world.ann, 0)
