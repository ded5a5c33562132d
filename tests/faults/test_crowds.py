"""Many things at once: races, repeated events, slow work and floods."""

import asyncio
from collections import Counter
from contextlib import nullcontext
from unittest.mock import patch

import pytest

from tests.harness.mishaps import (
    TURN,
    answers_in_flight,
    at_once,
    guesses,
    last_payload,
    live_boards,
    repeat_last,
    requests_made,
    start_pair,
    submit_late,
    without_waiting,
)
from wordbot.messaging.flood import CHALLENGES, HEAVY_WORK, REQUESTS
from wordbot.play.computer import Computer
from wordbot.play.library import Library
from wordbot.play.store import GameStore

SLOW_DOWN = "a lot at once"


def crowd(world, size=50):
    return [world.member(f"member{number}") for number in range(size)]


def wrong_words(world, count):
    words = world.env.bot.app[Library].base.of_length(5)
    return [word for word in words if word != "guava"][:count]


def guess(world, member, word):
    return member.slash(world.channel, "lingo guess", word=word)


def tap(world, member, label):
    return member.click(world.board().message, label=label)


async def test_fifty_guesses_at_once_each_count_once(world):
    await world.slash(world.ann, "lingo start", turns="open")
    moves = dict(zip(crowd(world), wrong_words(world, 50), strict=True))
    results = await at_once(world, *(guess(world, *move) for move in moves.items()))

    assert all(result.acknowledged for result in results)
    played = [(attempt.player, attempt.word) for attempt in world.game().contest.attempts]
    assert sorted(played) == sorted((member.id, word) for member, word in moves.items())
    (board,) = live_boards(world)
    assert played[-1][1].upper() in board


async def test_fifty_joins_at_once_each_get_a_seat(world):
    await world.slash(world.ann, "wheel start")
    members = crowd(world)
    results = await at_once(world, *(tap(world, member, "Join") for member in members))

    assert all(result.acknowledged for result in results)
    assert sorted(world.game().seating.people) == sorted(m.id for m in [world.ann, *members])
    (board,) = live_boards(world)
    *listed, rest = board.text.split("**Players:** ")[1].split("\n")[0].split(", ")
    assert len(listed) >= 10 and rest == f"and {51 - len(listed)} more"


async def test_of_fifty_taps_at_once_only_the_current_players_is_a_move(world):
    await world.seat_everyone("wheel")
    members = [*crowd(world, 24), world.ann, *crowd(world, 25)]
    await at_once(world, *(tap(world, member, "A") for member in members))

    assert [(call.player, call.text) for call in world.game().contest.calls] == [
        (world.ann.id, "a")
    ]
    assert len(live_boards(world)) == 1


async def test_two_right_answers_at_once_have_one_winner(world):
    await world.slash(world.ann, "lingo start", turns="open")
    await world.slash(world.bob, "lingo join")
    board, late_form = world.board(), await tap(world, world.cat, "Guess")
    await at_once(world, guess(world, world.ann, "guava"), guess(world, world.bob, "guava"))
    assert guesses(world) == ["guava"]
    assert world.sql("SELECT count(*) FILTER (WHERE won) FROM results") == [(1,)]

    await world.slash(world.ann, "lingo start", turns="open")
    assert "over" in await submit_late(world, world.cat, late_form, board, "guava")
    assert guesses(world) == []


async def test_two_starts_at_once_make_one_game(world):
    results = await at_once(
        world,
        world.ann.slash(world.channel, "lingo start"),
        world.bob.slash(world.channel, "wheel start"),
    )
    board, refusal = sorted(map(world.answer, results), key=lambda answer: answer.private)
    assert not board.private
    assert "already" in refusal
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize("when", ["at once", "later", "after a restart"])
@pytest.mark.parametrize("word", ["gulag", "guava"])
async def test_an_interaction_that_comes_twice_is_one_move(world, word, when):
    await world.slash(world.ann, "lingo start")
    send = without_waiting if when == "at once" else at_once
    board = world.board()
    await send(world, guess(world, world.ann, word))
    if when == "after a restart":
        await world.restart()
    repeat_last(world, "INTERACTION_CREATE")
    await world.env.settle()

    assert guesses(world) == [word]
    assert [message.id for message in world.messages()] == [board.id]


@pytest.mark.parametrize("when", ["at once", "in flight", "later"])
async def test_the_copy_of_a_refused_move_does_not_answer_as_well(world, when):
    await start_pair(world)
    send = at_once if when == "later" else without_waiting
    network = answers_in_flight() if when == "in flight" else nullcontext()
    with network, requests_made(world) as made:
        await send(world, guess(world, world.bob, "gulag"))
        repeat_last(world, "INTERACTION_CREATE")
        await world.env.settle()
    assert len(made) == 1


async def test_a_move_out_of_turn_is_not_played_when_its_copy_comes_in_turn(world):
    await start_pair(world)
    await at_once(world, guess(world, world.bob, "gulag"))
    refused = last_payload(world, "INTERACTION_CREATE")
    await at_once(world, guess(world, world.ann, "guard"))
    world.env.backend.emit("INTERACTION_CREATE", refused)
    await world.env.settle()
    assert guesses(world) == ["guard"]


async def test_the_copy_of_a_refused_direct_message_is_not_answered(world):
    dm = world.ann.user.dm_channel
    await world.ann.user.slash("lingo start")
    await world.dm(world.ann, "qxzzv")
    with requests_made(world) as made:
        repeat_last(world, "MESSAGE_CREATE")
        await world.env.settle()
    assert (made, guesses(world, dm)) == ([], [])


@pytest.mark.parametrize("when", ["at once", "later", "after a restart"])
async def test_a_direct_message_that_comes_twice_is_one_move(world, when):
    dm = world.ann.user.dm_channel
    await world.ann.user.slash("lingo start")
    await (without_waiting if when == "at once" else at_once)(world, world.ann.send_dm("gulag"))
    if when == "after a restart":
        await world.restart()
    repeat_last(world, "MESSAGE_CREATE")
    await world.env.settle()
    assert guesses(world, dm) == ["gulag"]
    assert len(world.messages(dm)) == 1


async def test_a_double_tap_takes_one_hint(world):
    await world.slash(world.ann, "lingo start")
    forms = [await tap(world, world.ann, "Hint") for _ in range(2)]
    await at_once(world, *(world.ann.submit_modal(form, {"hint": "letter"}) for form in forms))
    assert world.game().contest.given == "g____"


@pytest.mark.parametrize("by", ["command", "button"])
async def test_slow_work_is_acknowledged_in_time_and_then_shown(world, by):
    await world.slash(world.ann, "lingo start")
    if by == "button":
        await world.hint(world.ann, "meaning")  # after which Hint has no form, and gives a letter
    reached, released, advance = asyncio.Event(), asyncio.Event(), GameStore.advance

    async def advance_slowly(*arguments):
        reached.set()
        await world.env.external_wait(released.wait(), reason="a slow disk")
        return await advance(*arguments)

    with patch.object(GameStore, "advance", advance_slowly):
        move = (
            guess(world, world.ann, "gulag") if by == "command" else tap(world, world.ann, "Hint")
        )
        (result,) = await without_waiting(world, move)
        await reached.wait()
        await world.wait(2.5)
        assert result.deferred
        await world.wait(60)
        released.set()
        await world.env.settle()

    (board,) = live_boards(world)
    assert ("GULAG" if by == "command" else "took a hint: **G**") in board
    assert all(message.text for message in world.messages())  # none is left "thinking"


async def test_a_move_takes_at_most_two_of_the_bots_limited_requests(world):
    await world.seat_everyone("wheel")
    moves = [
        lambda: tap(world, world.ann, "G"),
        lambda: tap(world, world.ann, "Z"),
        lambda: world.bob.slash(world.channel, "wheel guess", letter="x"),
        lambda: world.wait(TURN),
        lambda: world.ann.slash(world.channel, "wheel stop"),
        lambda: world.ann.send_dm("guava"),
        lambda: world.wait(1.5),
    ]
    for move in moves:
        with requests_made(world) as made:
            await move()
        assert made
        assert len([request for request in made if "/channels" in request.path]) <= 2


async def test_a_flood_of_commands_is_refused_while_others_play(world):
    await world.slash(world.ann, "lingo start")
    flood = [world.cat.slash(world.channel, "wordbot help") for _ in range(REQUESTS.burst + 20)]
    *results, move = await at_once(world, *flood, guess(world, world.ann, "gulag"))

    answers = [world.answer(result) for result in results]
    assert all(answer.private for answer in answers)
    assert sum(SLOW_DOWN in answer for answer in answers) == 20
    assert "GULAG" in world.answer(move)
    await world.wait(REQUESTS.seconds_each)
    assert SLOW_DOWN not in await world.slash(world.cat, "wordbot help")


async def test_a_flood_of_direct_messages_gets_one_warning_and_then_silence(world):
    await at_once(world, *(world.cat.send_dm("hello there") for _ in range(3 * REQUESTS.burst)))
    answers = Counter(SLOW_DOWN in answer for answer in world.messages(world.cat.user.dm_channel))
    assert answers == {False: REQUESTS.burst, True: 1}
    assert "one word" in await world.dm(world.ann, "help")


async def test_a_flood_of_challenges_is_refused(world):
    answers = [await world.slash(world.cat, "challenge") for _ in range(CHALLENGES.burst + 1)]
    assert [SLOW_DOWN in answer for answer in answers] == [False] * CHALLENGES.burst + [True]
    assert SLOW_DOWN not in await world.slash(world.ann, "challenge")
    assert "Guess" in (await world.slash(world.cat, "lingo start")).buttons


async def test_a_flood_of_analyses_is_refused_at_once_while_others_play(world):
    await world.slash(world.ann, "lingo start")
    finished = await world.slash(world.ann, "lingo guess", word="guava")
    await world.slash(world.ann, "lingo start")
    released, computer = asyncio.Event(), world.env.bot.app[Computer]
    analyse = computer.analyse

    async def analyse_slowly(game, board):
        await world.env.external_wait(released.wait(), reason="a long search")
        return await analyse(game, board)

    with patch.object(computer, "analyse", analyse_slowly):
        taps = [world.cat.click(finished.message, label="Analyse") for _ in range(12)]
        answers = map(world.answer, await at_once(world, *taps))
        assert sum(SLOW_DOWN in answer for answer in answers) == 12 - HEAVY_WORK.burst
        assert "GULAG" in await world.slash(world.ann, "lingo guess", word="gulag")
        released.set()
        await world.env.settle()
    assert sum("Analysis" in message for message in world.messages()) == HEAVY_WORK.burst


async def test_fast_play_is_never_refused(world):
    """Commands with no pause at all, and then a form a second, which takes two requests."""
    await world.slash(world.ann, "lingo start")
    await world.tap(
        world.ann, "Text only: off", await world.slash(world.ann, "wordbot preferences")
    )
    words = wrong_words(world, 2 * REQUESTS.burst + 20)
    for word in words[:50]:
        await guess(world, world.ann, word)
    for word in words[50:]:
        await world.fill(world.ann, "Guess", word)
        await world.wait(1)
    assert guesses(world) == words
