"""Boards, channels, threads and servers that vanish, shut the bot out or stop answering."""

import asyncio
from unittest.mock import AsyncMock, patch

import pytest
from simcord.http import router
from simcord.http.client import FakeHTTPClient

from tests.harness.mishaps import (
    DAY,
    TURN,
    broken,
    guesses,
    hanging,
    live_boards,
    refusing,
    requests_made,
    skip,
    start_pair,
    submit_late,
)
from tests.harness.moves import open_thread
from tests.harness.shards import shard_down
from tests.harness.waiting import until
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.presenter import Presenter
from wordbot.messaging.outbox import AT_ONCE, RETRY_SECONDS
from wordbot.messaging.rate_limits import Priority


def delete_board(world):
    world.env.backend.delete_message(world.channel.id, world.board().id)


async def test_a_guess_after_the_board_was_deleted_counts_once(world):
    await world.slash(world.ann, "lingo start")
    delete_board(world)
    await world.slash(world.ann, "lingo guess", word="gulag")
    assert guesses(world) == ["gulag"]
    assert ["GULAG" in board for board in live_boards(world)] == [True]


async def test_a_form_outlives_its_board(world):
    board = await world.slash(world.ann, "lingo start")
    form = await world.ann.click(board.message, label="Guess")
    delete_board(world)
    await submit_late(world, world.ann, form, board, "gulag")
    assert guesses(world) == ["gulag"]
    assert ["GULAG" in board for board in live_boards(world)] == [True]


async def test_the_clock_replaces_a_deleted_board(world):
    await world.slash(world.ann, "lingo start")
    delete_board(world)
    await world.wait(DAY)
    assert "GUAVA" in world.board()


@pytest.mark.parametrize("gone", ["channel", "thread", "parent", "server"])
async def test_a_game_ends_quietly_with_its_place(world, gone):
    backend = world.env.backend
    place = open_thread(world) if gone in ("thread", "parent") else world.channel
    await start_pair(world, place)
    with requests_made(world) as made:
        if gone == "server":
            backend.remove_guild(world.guild.id)
        else:
            backend.delete_channel(world.channel.id if gone == "parent" else place.id)
        await world.env.settle()
        assert world.game(place).outcome
        await world.wait(2 * DAY)
    assert made == []
    assert (
        world.sql("SELECT id FROM games JOIN boards ON game_id = id WHERE shown_version < version")
        == []
    )


async def test_a_deletion_that_the_bot_missed_is_found_by_the_clock(world):
    await start_pair(world)
    with patch.object(world.env.backend, "emit"):
        world.env.backend.delete_channel(world.channel.id)
    with requests_made(world) as made:
        await world.wait(2 * DAY)
    assert world.game().outcome
    assert len([request for request in made if "/channels/" in request.path]) == 1


@pytest.mark.parametrize(
    "refusal", [(400, 50083), (429, 30046)], ids=["archived thread", "edited too often"]
)
async def test_a_board_that_cannot_be_edited_is_posted_afresh(world, refusal):
    thread = open_thread(world)
    await world.slash(world.ann, "lingo start", thread)
    with refusing(lambda method, _: method == "PATCH" and refusal):
        await world.wait(DAY)
    assert ["GUAVA" in board for board in world.public(thread)] == [True]


async def test_a_game_goes_on_once_its_thread_is_unlocked(world):
    thread = open_thread(world)
    await start_pair(world, thread)
    with broken(thread, 403, 160005), requests_made(world) as made:
        await world.wait(DAY / 2)
    assert len([request for request in made if "/channels/" in request.path]) <= 5

    await world.slash(world.bob, "lingo guess", thread, word="gulag")
    assert ["GULAG" in board for board in live_boards(world, thread)] == [True]


@pytest.mark.parametrize(
    ("refusal", "advice"), [((403, 50013), "permissions"), ((500, 0), "follow shortly")]
)
async def test_a_player_hears_that_a_move_counted_though_its_board_failed(world, refusal, advice):
    await world.slash(world.ann, "lingo start")
    await world.chat()
    answers = iter([refusal])
    with refusing(lambda _, path: refusal if "/channels/" in path else next(answers, None)):
        answer = await world.slash(world.ann, "lingo guess", word="gulag")
    assert answer.private
    assert "That counted" in answer
    assert advice in answer


@pytest.mark.logs_errors
async def test_a_bug_in_drawing_is_not_passed_off_as_a_lost_move(world):
    await world.slash(world.ann, "lingo start")
    with patch.object(Presenter, "screen", side_effect=KeyError):
        assert "That counted" in await world.slash(world.ann, "lingo guess", word="gulag")


@pytest.mark.parametrize("refusal", [(500, 0), (404, 10003)])
async def test_a_daily_outlives_a_failure_to_show_it(world, refusal):
    board = await world.slash(world.ann, "daily")
    form = await world.ann.click(board.message, label="Guess")
    answers = iter([refusal])
    with refusing(lambda *_: next(answers, None)):
        assert "`/daily`" in await world.submit(world.ann, form, "gulag")
    board = await world.slash(world.ann, "daily")
    assert "GULAG" in board
    assert "Guess" in board.buttons


async def test_retries_back_off_and_cannot_post_twice(world):
    await world.slash(world.ann, "lingo start", pace="slow")
    await world.slash(world.bob, "lingo join")
    delete_board(world)
    posts_fail = refusing(lambda method, _: method == "POST" and (500, 0))
    with posts_fail, requests_made(world) as made:
        await world.wait(DAY / 2 + sum(RETRY_SECONDS) + RETRY_SECONDS[-1] - 1)
    made = [request for request in made if request.method == "POST"]
    assert len(made) == 1 + len(RETRY_SECONDS)
    assert len({request.json["nonce"] for request in made}) == 1
    assert all(request.json["enforce_nonce"] for request in made)


async def test_a_finished_game_that_cannot_be_shown_is_not_tried_at_every_start(world):
    await world.slash(world.ann, "lingo start")
    with broken(world.channel, 403, 50001):
        await world.wait(DAY)
        await world.restart()
        with requests_made(world) as made:
            await world.restart()
    assert [request for request in made if "/channels/" in request.path] == []


@pytest.mark.parametrize("status", [403, 429, 500])
async def test_a_broken_channel_stops_no_other_clock(world, status):
    other = world.guild.create_text_channel("other")
    await start_pair(world)
    await start_pair(world, other)
    with broken(world.channel, status):
        for player in (world.bob, world.ann):
            await world.wait(TURN)
            assert world.pinged(other) == [player.id]


async def test_a_hanging_channel_stops_no_clock(world):
    other = world.guild.create_text_channel("other")
    await start_pair(world)
    await start_pair(world, other)
    with hanging(world.channel):
        for player in (world.bob, world.ann):
            skip(world, TURN)
            await until(lambda id=player.id: world.pinged(other) == [id])
            await until(lambda id=player.id: world.game().current == id)
    await world.env.settle()
    assert (len(live_boards(world)), world.pinged()) == (1, [world.ann.id])


async def test_many_clocks_together_do_not_swamp_discord(world):
    channels = [
        world.guild.create_text_channel("busy") for _ in range(AT_ONCE[Priority.BACKLOG] + 4)
    ]
    for channel in channels:
        await world.slash(world.ann, "wheel start", channel)
    released, request, stuck = asyncio.Event(), FakeHTTPClient.request, []

    async def hang(client, route, **options):
        stuck.append(route)
        await world.env.external_wait(released.wait(), reason="Discord does not answer")
        return await request(client, route, **options)

    with patch.object(FakeHTTPClient, "request", hang):
        skip(world, DAY)
        await until(lambda: all(world.game(channel).outcome for channel in channels))
        await world.env.settle()
        assert len(stuck) == AT_ONCE[Priority.BACKLOG]
    released.set()
    await world.env.settle()
    assert all("GUAVA" in world.board(channel) for channel in channels)


async def test_an_answer_that_went_through_despite_an_error_is_not_posted_again(world):
    await start_pair(world)
    await world.chat()
    dispatch = router.dispatch

    def send_twice(backend, method, path, **request):
        if path.endswith("/callback"):
            dispatch(backend, method, path, **request)
        return dispatch(backend, method, path, **request)

    with patch.object(router, "dispatch", send_twice):
        await world.slash(world.ann, "lingo guess", word="gulag")
    assert (len(live_boards(world)), world.pinged()) == (1, [world.bob.id])


async def test_a_crash_between_commit_and_display_is_mended_at_start(world):
    await start_pair(world)
    with patch.object(Boards, "show", AsyncMock()):
        await world.slash(world.ann, "lingo guess", word="gulag")
    assert "GULAG" not in world.board()

    for _ in range(2):
        await world.restart()
        (board,) = live_boards(world)
        assert "GULAG" in board
        assert world.pinged() == [world.bob.id]
    assert guesses(world) == ["gulag"]


async def test_catching_up_does_not_wait_on_a_hanging_channel(world):
    other = world.guild.create_text_channel("other")
    with patch.object(Boards, "show", AsyncMock()):
        for channel in (world.channel, other):
            await world.slash(world.ann, "lingo start", channel)
    with hanging(world.channel):
        world.env.backend.emit("RESUMED", {"__shard_id__": 0})
        await until(lambda: world.public(other))
    await world.env.settle()
    assert len(world.public()) == 1


async def test_one_shard_going_down_stops_no_clock_on_another(make_world):
    world = await make_world(secrets="guava", shard_count=2)
    await start_pair(world)
    async with shard_down(world, 1 - (world.guild.id >> 22) % 2):
        await world.wait(TURN)
        assert world.current is world.bob


async def test_a_turn_that_ran_out_while_the_gateway_was_down_starts_afresh(world):
    await start_pair(world)
    async with shard_down(world):
        await world.wait(10 * TURN)
    await world.wait(TURN - 1)
    assert world.current is world.ann
    assert world.game().seating[world.ann.id].missed == 0

    await world.wait(1)
    assert world.current is world.bob
