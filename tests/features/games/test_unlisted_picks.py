"""A picker's word that the dictionary lacks."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.harness.moves import COMPUTER_MOVE, type_a_challenge, watch_to_the_end
from tests.harness.world import walk
from wordbot.content import load_lexicon
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.board import masked
from wordbot.engine.wheel.position import WheelPosition

UNLISTED = "not in my dictionary"


async def pick(world, word, kind="wheel", **options):
    opened = await world.ann.slash(world.channel, f"{kind} start", picker="me", **options)
    return await world.submit(world.ann, opened, word)


def best_calls(secret, *, unlisted):
    opponent, called = Opponent(load_lexicon()), ""
    while set(secret) - set(called):
        position = WheelPosition(masked(secret, called), called, unlisted=unlisted)
        called += opponent.wheel_letter(position, Skill.BEST, Random(0))
    return called


async def test_try_anyway_plays_it_across_a_restart_and_the_board_says_so(world):
    offer = await pick(world, "Hogwarts")
    assert offer.private and list(offer.buttons) == ["Try again", "Try anyway"]
    ids = [part.get("custom_id", "") for part in walk(offer.components)]
    assert "hogwarts" not in str(ids).lower() and b"hogwarts" not in world.storage.as_bytes()
    await world.restart()
    await world.tap(world.ann, "Try anyway", on=offer)
    assert UNLISTED in world.board() and "hogwarts" not in str(world.messages()).lower()
    await world.tap(world.bob, "Join")
    board = await world.tap(world.bob, "Begin")
    assert UNLISTED in board and "hogwarts" not in str(board.components).lower()
    assert "**HOGWARTS**" in await world.fill(world.bob, "Solve", "Hogwarts")


async def test_it_keeps_the_table_on_play_again(world):
    assert UNLISTED not in await pick(world, "guava")
    await world.tap(world.bob, "Join")
    await world.tap(world.bob, "Begin")
    await world.fill(world.bob, "Solve", "guava")
    await world.tap(
        world.ann, "Try anyway", on=await world.fill(world.ann, "Play again", "Hogwarts")
    )
    assert (world.game().contest.answer.text, world.game().series.games) == ("hogwarts", 1)


async def test_it_replaces_the_game_that_the_form_was_to_replace(world):
    await world.slash(world.ann, "lingo start")
    busy = await world.slash(world.ann, "wheel start", picker="me")
    offer = await world.fill(world.ann, "Replace it", "Hogwarts", on=busy)
    await world.tap(world.ann, "Try anyway", on=offer)
    assert world.game().contest.answer.text == "hogwarts"


async def test_it_keeps_its_accents(world):
    await world.tap(world.ann, "Try anyway", on=await pick(world, "Pokémon", language="es"))
    assert world.game().spelt(world.game().contest.answer.text) == "pokémon"


async def test_lingo_takes_only_words_that_can_be_guessed(world):
    assert list((await pick(world, "Hogwarts", "lingo")).buttons) == ["Try again"]


@pytest.mark.parametrize("by_dm", [True, False])
async def test_a_challenged_computer_knows_that_no_listed_word_is_the_secret(make_world, by_dm):
    world = await make_world()
    if by_dm:
        channel, offer = world.ann.user.dm_channel, await world.dm(world.ann, "toastish")
    else:
        channel, offer = None, await type_a_challenge(world, world.ann, "toastish")
    await world.tap(world.ann.user if by_dm else world.ann, "Try anyway", on=offer)
    assert UNLISTED in world.board(channel) and "No word that I know fits" in world.board(channel)
    await world.wait(COMPUTER_MOVE)
    await world.restart()
    board = await watch_to_the_end(world, channel)
    called = world.game(channel).contest.board.guesses
    assert called == best_calls("toastish", unlisted=True) != best_calls("toastish", unlisted=False)
    page = await world.tap(world.ann.user if by_dm else world.ann, "Analyse", on=board)
    assert "no list of words led to it" in page and "still 8 hidden" in page


async def test_a_computer_at_the_table_knows_it_only_if_the_board_says_so(make_world):
    world = await make_world()
    offer = await pick(world, "toastish", bots=1, skill="best")
    await world.tap(world.ann, "Try anyway", on=offer)
    await world.tap(world.ann, "Begin")
    assert not replace(world.game(), picker=None).prompt().position.unlisted
    await watch_to_the_end(world)
    assert world.game().contest.board.guesses == best_calls("toastish", unlisted=True)


async def test_its_analysis_advises_no_listed_word(make_world):
    world = await make_world()
    await world.tap(world.ann, "Try anyway", on=await pick(world, "toastish"))
    await world.tap(world.bob, "Join")
    await world.tap(world.bob, "Begin")
    for letter in "zeiosa":
        await world.slash(world.bob, "wheel guess", letter=letter)
    await world.fill(world.bob, "Solve", "boastish")
    await world.fill(world.bob, "Solve", "toastish")
    page = await world.tap(world.bob, "Analyse")
    assert re.search(r"Z was \d% likely, against \d\d% for E", page.text)
    assert "8 → 7 hidden" in page and "Left:" not in page and "the likely words" not in page
    line = re.search(r"would have played (.*) \(", page.text)[1].replace(", ", "").lower()
    assert set(line) >= set("toastish") and line[:3] == best_calls("toastish", unlisted=True)[:3]
