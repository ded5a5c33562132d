"""A racer who plays in their DM with the bot, and never looks at the channel."""

import pytest

from tests.harness.mishaps import broken
from tests.harness.racing import BREAK, CARD_PAUSE, own_boards, race_of, until_the_round_ends


def boards(world, member):
    return world.messages(member.user.dm_channel)


def board(world, member):
    (only,) = boards(world, member)
    return only


def tries(world, member):
    return race_of(world.game()).entry(member.id).tries


def games(world):
    return len(world.sql("SELECT id FROM games"))


def shown(seen):
    """With the alt text of its pictures."""
    return str(seen.stored.components)


async def start_race(world):
    await world.seat_everyone("lingo", rules="race")
    await world.wait(CARD_PAUSE)


async def wait_for_next_round(world):
    await world.wait(BREAK)
    await world.wait(CARD_PAUSE)
    assert world.game().is_running


async def test_each_guess_brings_the_one_board_down(world):
    await start_race(world)
    await world.fill(world.bob, "Guess", "crane")
    for word in ("gulag", "moist"):
        await world.dm(world.bob, word)
    assert tries(world, world.bob) == ("crane", "gulag", "moist")
    assert "MOIST" in shown(board(world, world.bob)) and own_boards(world, world.bob) == []
    await world.wait(CARD_PAUSE)
    assert not any("MOIST" in shown(message) for message in world.messages())


async def test_a_mention_or_a_spoiler_is_dropped_from_a_guess(world):
    await start_race(world)
    await world.dm(world.bob, f"<@{world.env.backend.bot_user.id}> crane")
    await world.dm(world.bob, "||gulag||")
    assert tries(world, world.bob) == ("crane", "gulag")


async def test_a_racer_who_quits_is_told_that_they_have_left(world):
    await start_race(world)
    assert "You've left" in await world.dm(world.bob, "QUIT")
    assert world.bob.id not in world.game().seating.active


async def test_a_typo_costs_nothing_and_shows_that_they_are_there(world):
    await world.seat_everyone("party", games="lingo")
    await until_the_round_ends(world)
    await wait_for_next_round(world)
    assert "not in the dictionary" in await world.dm(world.bob, "crnae")
    assert tries(world, world.bob) == () and race_of(world.game()).has_seen(world.bob.id)
    assert "Guess" in board(world, world.bob).buttons


async def test_its_button_updates_it_in_place_until_they_go_back_to_the_channel(world):
    await start_race(world)
    first = await world.dm(world.bob, "gulag")
    await world.fill(world.bob.user, "Guess", "crane", on=first)
    assert board(world, world.bob).id == first.id and "CRANE" in shown(board(world, world.bob))
    await world.fill(world.bob, "Guess", "moist")
    assert boards(world, world.bob) == [] and len(own_boards(world, world.bob)) == 1


async def test_it_follows_a_party_from_the_lobby_to_the_end_across_a_restart(world):
    await world.slash(world.ann, "party start", games="lingo", rounds=3)
    await world.slash(world.bob, "party join")
    assert "hasn't begun" in await world.dm(world.ann, "crane")
    await world.slash(world.ann, "party begin")
    await world.wait(CARD_PAUSE)
    for number in (1, 2, 3):
        assert f"round {number} of 3" in board(world, world.ann)
        buy = f"Buy a letter for {40 if number == 3 else 20} points"
        assert list(board(world, world.ann).buttons) == ["Guess", buy, "Pause", "Skip"]
        await world.dm(world.ann, world.game().contest.answer.text)
        await world.restart()
        await until_the_round_ends(world)
        assert "You're **#1**" in board(world, world.ann)
        onward = ["Play next round", "Pause", "Skip"] * (number < 3)
        assert list(board(world, world.ann).buttons) == onward
        if number == 1:
            assert "next starts in a moment" in await world.dm(world.ann, "crane")
        if number < 3:
            await wait_for_next_round(world)
    assert world.game().outcome.winners == (world.ann.id,) and games(world) == 1


async def test_a_wheel_racer_sees_the_puzzle_and_its_letters_turn_over(world):
    await world.seat_everyone("party", games="wheel")
    first = await world.dm(world.bob, "hi")
    assert race_of(world.game()).category.lower() in shown(first).lower()
    before, puzzle = shown(first), race_of(world.game()).board
    while race_of(world.game()).board == puzzle:
        await world.wait(1)
    await world.wait(CARD_PAUSE)
    assert board(world, world.bob).id == first.id and shown(board(world, world.bob)) != before
    await world.dm(world.bob, world.game().contest.answer.text.upper() + "!")
    assert race_of(world.game()).entry(world.bob.id).solved and games(world) == 1


async def test_others_guesses_do_not_redraw_it(world):
    await start_race(world)
    await world.dm(world.bob, "gulag")
    before = len(world.env.http_requests)
    for word in ("crane", "moist"):
        await world.fill(world.ann, "Guess", word)
        await world.wait(20)
    there = f"/channels/{world.bob.user.dm_channel.id}/"
    assert [r for r in world.env.http_requests[before:] if r.path.startswith(there)] == []


@pytest.mark.parametrize("has_ended", [False, True])
async def test_someone_carried_in_by_play_again_starts_no_challenge(world, has_ended):
    await start_race(world)
    for member in (world.ann, world.bob, world.cat):
        await world.dm(member, "guava")
    await world.wait(CARD_PAUSE)
    await world.tap(world.ann, "Play again")
    if not world.game().begun:
        await world.tap(world.ann, "Begin")
    if has_ended:
        await until_the_round_ends(world)
    answer = await world.dm(world.bob, "crane")
    assert games(world) == 2
    assert "Your race is over" in answer if has_ended else tries(world, world.bob) == ("crane",)


async def test_a_slow_race_takes_a_guess_hours_later_but_asks_once_they_are_done(world):
    await world.seat_everyone("lingo", rules="race", pace="slow")
    await world.wait(2 * 3600)
    await world.dm(world.bob, "guava")
    assert tries(world, world.bob) == ("guava",)
    await world.wait(2 * 3600)
    assert "Have me guess it" in (await world.dm(world.bob, "crane")).buttons


@pytest.mark.parametrize("command", ["challenge", "daily"])
async def test_a_racer_who_has_since_begun_something_else_is_asked(world, command):
    await start_race(world)
    other = await world.slash(world.bob, command, world.guild.create_text_channel("other"))
    if command == "daily":
        await world.fill(world.bob, "Guess", "moist", on=other)
    question = await world.dm(world.bob, "crane")
    (race,) = (label for label in question.buttons if "race" in label)
    await world.tap(world.bob.user, race, on=question)
    assert "Your board" in boards(world, world.bob)[-1]
    await world.dm(world.bob, "gulag")
    assert tries(world, world.bob) == ("crane", "gulag")
    assert question.id not in [message.id for message in boards(world, world.bob)]


async def test_a_board_that_discord_fails_to_take_follows_later(world):
    await start_race(world)
    with broken(world.bob.user.dm_channel, 503, 0):
        await world.bob.send_dm("gulag")
    assert boards(world, world.bob) == [] and tries(world, world.bob) == ("gulag",)
    await world.wait(10)
    assert "GULAG" in shown(board(world, world.bob))
