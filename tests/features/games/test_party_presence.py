"""Who a race waits for, and how each player's private board keeps up."""

import pytest

from tests.harness.racing import CARD_PAUSE, own_boards, race_of
from tests.harness.rounds import (
    RACES,
    answer,
    finish,
    now,
    start_party,
    start_race,
    until_round,
    until_the_break,
    wait_for,
)


@pytest.mark.parametrize("label", ["Play next round", "Standings"])
async def test_a_stumped_player_who_taps_in_the_break_is_waited_for(make_world, label):
    world = await make_world()
    await start_party(world, "wheel", rounds=3)
    await world.tap(world.cat, "Leave")
    for number in (1, 2, 3):
        await until_round(world, number)
        await finish(world, world.ann)
        await until_the_break(world)
        race = race_of(world.game())
        assert race.elapsed == race.length
        if number < 3:
            await world.tap(world.bob, label)


async def test_stumped_players_are_not_told_that_nobody_was_playing(make_world):
    world = await make_world()
    await start_party(world, "wheel", rounds=3)
    for number in (2, 3):
        await until_the_break(world)
        await world.tap(world.bob, "Play next round")
        await until_round(world, number)
    await until_the_break(world)
    assert "Nobody solved a round" in world.board()


async def test_a_thinker_sees_a_last_call_on_their_own_board_and_can_answer_it(world):
    await start_party(world)
    await world.tap(world.cat, "Leave")
    own = await answer(world, world.bob, "stare")
    await finish(world, world.ann)
    for _call in range(2):
        assert 55 <= await wait_for(world, lambda game: race_of(game).called_at) <= 61
        assert "Last call" in now(world, own) and "Last call" in world.board()
        await world.tap(world.bob, "I'm here", on=now(world, own))
        await world.wait(CARD_PAUSE)
        assert "Last call" not in now(world, own) and "Last call" not in world.board()


async def test_a_last_call_is_whole_when_the_one_who_held_the_round_leaves(world):
    await start_party(world)
    await finish(world, world.ann)
    await world.wait(40)
    await answer(world, world.cat, "stare")
    await world.wait(40)
    await world.tap(world.cat, "Leave")
    assert await until_the_break(world) == 15


async def test_looking_does_not_bring_back_someone_who_left(world):
    await start_party(world)
    await answer(world, world.bob, "stare")
    await world.tap(world.bob, "Leave")
    await world.tap(world.bob, "Standings")
    assert world.bob.id not in world.game().seating.active


async def test_the_private_board_follows_each_round_and_drops_its_warning(make_world):
    world = await make_world()
    await start_party(world, rounds=3)
    own = await answer(world, world.bob, "zzzzz")
    assert "⚠️" in own
    for number in (1, 2):
        await finish(world, world.ann, world.cat)
        await until_the_break(world)
        assert f"round {number} of 3" in now(world, own) and "⚠️" not in now(world, own)
        assert "You're **#3**" in now(world, own)
        await world.restart()
        await until_round(world, number + 1)
        assert f"round {number + 1} of 3" in now(world, own) and "Guess" in now(world, own).buttons


async def test_leaving_replaces_the_board_and_coming_back_replaces_that(world):
    await start_party(world)
    await answer(world, world.bob, "stare")
    gone = await world.tap(world.bob, "Leave")
    await world.wait(CARD_PAUSE)
    assert "You've left" in gone and own_boards(world, world.bob) == []
    assert "Left: bob" in world.board()
    await world.tap(world.bob, "Join")
    await world.wait(CARD_PAUSE)
    assert not any("You've left" in message for message in world.messages())
    assert "Joined: bob" in world.board() and "Left:" not in world.board()


async def test_the_break_ends_when_everyone_is_ready(make_world):
    world = await make_world()
    await start_party(world)
    own = await finish(world, world.bob, world.cat, world.ann)
    await world.tap(world.ann, "Play next round", on=own)
    assert "You're ready" in now(world, own) and "⚠️" not in now(world, own)
    await world.wait(CARD_PAUSE)
    await world.tap(world.bob, "Play next round")
    assert not world.game().is_running
    assert "Guess" in (await world.tap(world.cat, "Play next round")).buttons
    await world.wait(CARD_PAUSE)
    await world.fill(world.ann, "Guess", world.game().contest.answer.text, on=now(world, own))
    assert "Solved" in now(world, own) and own_boards(world, world.ann) == [own.id]


@pytest.mark.parametrize("race", RACES, ids=lambda race: race.name)
async def test_an_answer_that_did_not_fit_is_playing_for_no_points(make_world, race):
    world = await make_world()
    await start_race(world, race)
    await world.tap(world.cat, "Leave")
    own = await answer(world, world.bob, "q")
    await finish(world, world.ann)
    await until_the_break(world)
    assert "You're **#2** of 2, with **0 points**" in now(world, own)
    assert "bob · **0**" in world.board()
    assert "won 0 of 1" in await world.slash(world.bob, "stats")
    assert "No finished games" in await world.slash(world.cat, "stats")


@pytest.mark.parametrize("way_in", ["tap", "guess"])
async def test_a_latecomer_gets_the_rules_and_the_card_names_them(world, way_in):
    await start_party(world)
    dan, rule = world.member("dan"), "The last counts double"
    board = await (world.tap(dan, "Join") if way_in == "tap" else answer(world, dan, "stare"))
    await world.wait(CARD_PAUSE)
    assert rule in board and "Joined: dan" in world.board()
    assert rule not in await world.tap(world.bob, "My board")
