"""Which game a word sent by DM is for."""

import pytest

from tests.harness.mishaps import guesses
from tests.harness.racing import BREAK


def dm_of(world):
    return world.ann.user.dm_channel


def games(world):
    return len(world.sql("SELECT id FROM games"))


async def test_a_new_dm_game_comes_before_an_older_challenge(world):
    await world.slash(world.ann, "challenge")
    await world.ann.user.slash("lingo start")
    await world.restart()
    await world.dm(world.ann, "crane")
    assert guesses(world, dm_of(world)) == ["crane"] and world.public() == []

    await world.dm(world.ann, "guava")
    question = await world.dm(world.ann, "apple")
    assert "Which game is **APPLE** for?" in question and world.public() == []
    ((label, choice),) = question.buttons.items()
    assert "#games" in label and "apple" not in choice["custom_id"]
    assert "Watch me guess" in await world.tap(world.ann.user, label, on=question)
    assert world.game().contest.answer.text == "apple"


async def test_a_daily_that_was_only_looked_at_is_asked_about_once(world):
    await world.slash(world.ann, "daily")
    await world.slash(world.ann, "challenge")
    await world.slash(world.ann, "daily")
    question = await world.dm(world.ann, "crane")
    daily, _challenge = question.buttons
    assert "guess 2 of 6" in await world.tap(world.ann.user, daily, on=question)
    assert "guess 3 of 6" in await world.dm(world.ann, "spoil")
    assert world.public() == []


async def test_it_follows_the_member_from_game_to_game_until_that_is_long_ago(world):
    daily = await world.slash(world.ann, "daily")
    await world.ann.user.slash("lingo start")
    await world.dm(world.ann, "crane")
    await world.fill(world.ann, "Guess", "spoil", on=daily)
    assert "guess 3 of 6" in await world.dm(world.ann, "dumpy")
    await world.wait(2 * 3600)
    question = await world.dm(world.ann, "fight")
    await world.tap(world.ann.user, "Lingo here", on=question)
    assert guesses(world, dm_of(world)) == ["crane", "fight"]


@pytest.mark.parametrize(
    ("kind", "options"), [("lingo", {"rules": "race"}), ("party", {"games": "lingo"})]
)
async def test_a_racers_word_is_a_private_guess_in_the_servers_race(world, kind, options):
    await world.slash(world.ann, "challenge", world.guild.create_text_channel("other"))
    await world.seat_everyone(kind, **options)
    await world.wait(BREAK)
    board = await world.dm(world.ann, "gulag")
    assert "Your board" in board and "GULAG" in board
    await world.wait(5)
    assert "GULAG" not in world.board() and games(world) == 1
    assert "yours has 10" in await world.dm(world.ann, "lighthouse") and games(world) == 1


async def test_a_phrase_solves_a_servers_wheel_race(world):
    await world.seat_everyone("party", games="wheel")
    await world.wait(BREAK)
    answer = world.game().contest.answer.text
    assert " " in answer and "Your board" in await world.dm(world.ann, answer)
    assert world.ann.id in world.game().movers


async def test_a_word_is_a_guess_in_the_dms_own_party(world):
    await world.slash(world.ann, "challenge")
    await world.ann.user.slash("party start", games="lingo")
    if not world.game(dm_of(world)).begun:
        await world.ann.user.slash("party begin")
    await world.wait(BREAK)
    assert "GULAG" in await world.dm(world.ann, "gulag")
    assert games(world) == 1 and world.public() == []


async def test_a_guess_that_just_misses_its_race_starts_no_challenge(world):
    await world.seat_everyone("lingo", rules="race")
    await world.dm(world.ann, "gulag")
    while not world.game().outcome:
        await world.wait(20)
    question = await world.dm(world.ann, "guard")
    assert "Your race is over" in question and games(world) == 1
    await world.tap(world.ann.user, "Have me guess it", on=question)
    assert world.game(dm_of(world)).contest.answer.text == "guard"


async def test_a_public_game_gets_a_word_only_if_they_say_so(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="crane")
    question = await world.dm(world.ann, "spoil")
    assert guesses(world) == ["crane"] and games(world) == 1
    there, _challenge = question.buttons
    assert "Go to the board" in await world.tap(world.ann.user, there, on=question)
    await world.wait(5)
    assert "SPOIL" in world.board()


async def test_a_lapsed_challenge_does_not_swallow_a_newer_games_guess(world):
    await world.slash(world.ann, "challenge")
    await world.wait(2 * 3600)
    await world.ann.user.slash("lingo start")
    await world.dm(world.ann, "crane")
    assert guesses(world, dm_of(world)) == ["crane"]


async def test_a_double_tap_on_the_question_blames_no_other_channel(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="crane")
    question = await world.dm(world.ann, "spoil")
    unanswered = question.stored.components
    await world.tap(world.ann.user, "Have me guess it", on=question)
    question.stored.components = unanswered
    second = await world.tap(world.ann.user, "Have me guess it", on=question)
    assert "already" in second and not second.buttons and games(world) == 2


async def test_quitting_a_race_by_dm_brings_no_board_to_guess_on(world):
    await world.seat_everyone("lingo", rules="race")
    answer = await world.dm(world.ann, "QUIT")
    assert "Go to the board" in answer and world.ann.id not in world.game().seating
