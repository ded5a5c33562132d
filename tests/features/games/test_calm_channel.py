"""One board and at most one ping, which move only when they must."""

from contextlib import suppress
from unittest.mock import patch

import discord
import pytest

from tests.harness.mishaps import TURN, live_boards, refusing, requests_made
from tests.harness.moves import record_pings
from wordbot.messaging import timeouts
from wordbot.messaging.routes import Routes


def own_ids(world):
    return [message.id for message in world.messages() if not message.private]


def limited(requests):
    return [request for request in requests if request.path.startswith("/channels/")]


async def test_a_quiet_channel_keeps_its_board_and_costs_no_limited_request(world):
    await world.seat_everyone("wheel")
    board, pings = world.board(), record_pings(world)
    with requests_made(world) as made:
        await world.tap(world.ann, "Z")
        assert "single letter" in await world.slash(world.bob, "wheel guess", letter="xy")
        await world.slash(world.bob, "wheel guess", letter="x")
        await world.slash(world.cat, "wheel guess", letter="a")
        await world.wait(TURN)
    assert pings == ["bob", "cat", "ann"]
    assert world.pinged() == [world.ann.id]
    assert own_ids(world)[0] == board.id and len(own_ids(world)) == 2
    assert "`_ _ A _ A`" in world.board()
    assert limited(made) == []


async def test_a_ping_is_one_line_of_content_that_names_the_game(world):
    await world.seat_everyone("wheel", rules="show")
    await world.wait(TURN)
    ping = world.messages()[-1]
    url = f"https://discord.com/channels/{world.guild.id}/{world.channel.id}/{world.board().id}"
    assert ping.stored.content == (
        f"{world.bob.mention}, it's your turn in Wheel show. [Go to the board](<{url}>)"
    )
    assert (ping.components, ping.pings) == ([], [world.bob.id])


async def test_a_ping_goes_when_its_turn_does(world):
    await world.seat_everyone("wheel")
    await world.tap(world.ann, "Z")
    await world.tap(world.bob, "A")
    assert world.pinged() == [world.bob.id]
    await world.fill(world.bob, "Solve", "guava")
    assert world.pinged() == []


@pytest.mark.parametrize("by", ["tap", "command"])
async def test_a_buried_board_moves_down_and_nothing_answers_a_deleted_message(world, by):
    await world.seat_everyone("wheel")
    for member, letter in zip([world.ann, world.bob, world.cat] * 2, "zxqjkw", strict=True):
        await world.chat()
        with requests_made(world) as made:
            if by == "tap":
                await world.tap(member, letter.upper())
            else:
                await world.slash(member, "wheel guess", letter=letter)
        assert len(limited(made)) <= (2 if by == "tap" else 0)
        assert (len(live_boards(world)), len(own_ids(world))) == (1, 2)
        if letter == "z":
            assert sorted(world.env.backend.messages[world.channel.id])[-2:] == own_ids(world)
        for record in world.env.backend.interactions.values():
            answers = {record.message_id, *record.followup_ids} - {record.source_message_id}
            if record.source_message_id and answers & set(own_ids(world)):
                assert record.source_message_id in own_ids(world)


async def test_a_hit_leaves_a_buried_board_where_its_player_is_looking(world):
    await world.seat_everyone("wheel")
    board = world.board()
    await world.chat()
    await world.tap(world.ann, "A")
    assert own_ids(world) == [board.id]


async def test_once_its_token_has_expired_the_board_is_edited_through_the_channel(world):
    await world.seat_everyone("lingo", pace="slow")
    board = world.board()
    await world.wait(12 * 3600)
    assert (world.board().id, world.pinged()) == (board.id, [world.bob.id])
    assert world.sql("SELECT token FROM boards") == [(None,)]
    await world.wait(12 * 3600)
    assert (world.board().id, world.pinged()) == (board.id, [world.cat.id])


async def test_clean_up_that_is_owed_survives_a_restart(world):
    await world.seat_everyone("wheel")
    await world.tap(world.ann, "Z")
    await world.chat()
    with refusing(lambda method, _: method == "DELETE" and (503, 0)):
        await world.slash(world.bob, "wheel guess", letter="x")
        assert len(own_ids(world)) == 4
        await world.restart()
    await world.wait(5)
    assert (len(live_boards(world)), world.pinged()) == (1, [world.cat.id])
    assert world.sql("SELECT * FROM leftovers") == []


async def test_chat_before_a_time_out_is_not_forgotten(world):
    await world.seat_everyone("lingo")
    await world.chat()
    await world.wait(TURN)
    await world.slash(world.bob, "lingo guess", word="guava")
    assert world.board().id == max(world.env.backend.messages[world.channel.id])


async def test_at_the_slow_pace_a_tap_brings_a_buried_board_down(world):
    await world.seat_everyone("wheel", pace="slow")
    await world.tap(world.ann, "Z")
    board = world.board()
    await world.wait(3600)
    await world.chat()
    await world.tap(world.bob, "X")
    assert [moved.id > board.id for moved in live_boards(world)] == [True]


async def test_a_command_under_the_members_own_private_answers_shows_them_the_result(world):
    board = await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="guavx")
    copy = await world.slash(world.ann, "lingo guess", word="guava")
    assert copy.private and "won in 1 guess" in copy
    assert world.board().id == board.id


async def test_a_form_abandoned_long_ago_leaves_no_stub(world):
    board = await world.slash(world.ann, "lingo start")
    await world.ann.click(board.message, label="Guess")
    await world.wait(3600)
    await world.slash(world.bob, "lingo board")
    assert len(world.public()) == 1


def first_answer_lost():
    post, posted = Routes.post, {}

    async def lose_first_answer(routes, screen, key):
        if key in posted:  # as Discord does with a nonce
            return posted[key]
        posted[key] = await post(routes, screen, key)
        if len(posted) == 1:
            raise TimeoutError
        return posted[key]

    return patch.object(Routes, "post", lose_first_answer)


async def test_a_post_whose_answer_was_lost_becomes_the_one_board(world):
    await world.seat_everyone("wheel")
    await world.chat()
    with first_answer_lost():
        old = world.board()
        await world.tap(world.ann, "Z")
        await world.tap(world.bob, "A", on=old)
        await world.wait(5)
    assert ["`_ _ A _ A`" in board for board in live_boards(world)] == [True]


async def test_a_post_whose_answer_was_lost_is_not_doubled_by_a_restart(world):
    await world.seat_everyone("wheel")
    del world.env.backend.messages[world.channel.id][world.board().id]
    with first_answer_lost():
        await world.wait(TURN)
        await world.restart()
    assert len(live_boards(world)) == 1


async def test_a_rate_limit_on_one_ping_does_not_hold_up_the_next(world):
    await world.seat_everyone("wheel", pace="slow")
    pings = record_pings(world)
    with patch.object(Routes, "post", side_effect=discord.RateLimited(300)):
        await world.wait(12 * 3600)
        await world.tap(world.bob, "X")
    assert pings == ["cat"]


@pytest.mark.parametrize("by", ["ann", "bob"])
async def test_a_ping_outlasts_a_board_that_moves_during_its_turn(world, by):
    await world.seat_everyone("wheel")
    await world.tap(world.ann, "Z")
    board, pings = world.board(), record_pings(world)
    await world.slash(getattr(world, by), "wheel board")
    assert [moved.id > board.id for moved in live_boards(world)] == [True]
    assert (world.pinged(), pings) == ([world.bob.id], [])
    await world.tap(world.bob, "X")
    assert world.pinged() == [world.cat.id]


@pytest.mark.parametrize("turn_has_passed", [False, True])
async def test_a_ping_that_is_answered_late_goes_when_its_turn_does(world, turn_has_passed):
    await world.seat_everyone("wheel")
    follow_up, pings = Routes.follow_up, record_pings(world)

    async def answer_bobs_late(routes, screen, token):
        message_id = await follow_up(routes, screen, token)
        if screen.ping == world.bob.id:
            with suppress(TimeoutError):  # unlike a sleep, this runs on simulated time
                await world.env.bot.wait_for("nothing", timeout=30)
        return message_id

    with (
        patch.object(Routes, "follow_up", answer_bobs_late),
        patch.object(timeouts, "REQUEST_SECONDS", 0.01),
    ):
        await world.tap(world.ann, "Z")
        await world.wait(10 if turn_has_passed else 31)
        assert world.pinged() == [world.bob.id]
        await world.tap(world.bob, "X")
        assert world.pinged() == [world.bob.id] * turn_has_passed + [world.cat.id]
        await world.wait(30)
    assert (world.pinged(), pings) == ([world.cat.id], ["bob", "cat"])


async def test_a_board_that_is_buried_in_the_bots_dm_moves_down(world):
    ann, dm = world.ann.user, world.ann.user.dm_channel
    board = world.answer(await ann.slash("lingo start"))
    await ann.slash("lingo guess", word="crane")
    assert [message.id for message in world.public(dm)] == [board.id]
    await world.dm(world.ann, "help")
    await ann.slash("lingo guess", word="gulag")
    help_page, board = world.public(dm)
    assert "one word" in help_page and "GULAG" in board


async def test_so_does_a_race_card_there_when_its_round_ends(world):
    ann, dm = world.ann.user, world.ann.user.dm_channel
    lobby = world.answer(await ann.slash("lingo start", rules="race"))
    await world.tap(ann, "Begin", on=lobby)
    help_page = await world.dm(world.ann, "help")
    await world.wait(600)
    above, card = world.public(dm)
    assert above.id == help_page.id and "GUAVA" in card
