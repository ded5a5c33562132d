"""A word's meaning, as a hint and at the end of a game."""

from dataclasses import replace

import pytest

from tests.conformance.test_phone import too_tall
from tests.harness.moves import ByCommand
from tests.harness.racing import CARD_PAUSE
from tests.harness.tables import MISSES
from tests.harness.world import walk
from wordbot.engine.words.meanings import Meanings
from wordbot.features.games.presenters import board_screen
from wordbot.play.library import Library
from wordbot.play.store import GameStore

GUAVA = "Meaning: a tropical fruit with sweet pink flesh"
classic = pytest.mark.parametrize("kind", ["lingo", "wheel"])


async def begin(world, kind, **options):
    await world.slash(world.ann, f"{kind} start", **options)
    if not world.game().begun:
        await world.tap(world.ann, "Begin")


@pytest.mark.parametrize(("kind", "form"), [("lingo", "Guess"), ("wheel", "Solve")])
async def test_a_hint_masks_relatives_until_the_end(make_world, kind, form):
    world = await make_world(secrets="childcare")
    await begin(world, kind)
    assert "Meaning" not in world.board()
    await world.hint(world.ann, "meaning")
    await world.restart()
    await world.slash(world.ann, f"{kind} board")
    board, masked = world.board(), r"involving \_\_\_ for other people's \_\_\_"
    assert masked in board and "took a hint: the meaning" in board and "assisted" in board
    assert "child" not in str(board.components)
    opened = await world.ann.click(board.message, label=form)
    assert any(masked in part.get("content", "") for part in walk(opened.modal["components"]))
    await world.submit(world.ann, opened, "childcare")
    assert "involving care for other people's children" in world.board()
    assert masked not in world.board()


@classic
async def test_the_meaning_costs_the_turn_and_a_second_form_takes_nothing(world, kind):
    await world.seat_everyone(kind)
    forms = [await world.ann.click(world.board().message, label="Hint") for _ in range(2)]
    assert "costs your turn" in str(forms[0].modal) and not world.game().assisted
    await world.ann.submit_modal(forms[0], {"hint": "meaning"})
    after = world.game()
    assert after.current == world.bob.id and GUAVA in world.board()
    second = world.answer(await world.ann.submit_modal(forms[1], {"hint": "letter"}))
    assert "moved on" in second and world.game() == after


@pytest.mark.parametrize(("kind", "misses"), [("wheel", "zqxjkw"), ("lingo", MISSES)])
async def test_the_longest_meaning_fits_a_crowded_board(world, kind, misses):
    app, longest = world.env.bot.app, "guava\t" + "unusual words " * 9
    app[Library].base = replace(app[Library].base, meanings=Meanings(longest.encode))
    await world.seat_everyone(kind)
    for miss in misses:
        await ByCommand(world, kind).guess(world.current, miss)
    await world.hint(world.current, "meaning")
    screen = await board_screen(app, await app[GameStore].live_in(world.channel.id))
    assert "unusual words" in world.board() and len(world.board().components) <= 40
    assert await too_tall(world, [screen]) == []


async def test_with_one_letter_left_hint_gives_the_meaning_and_then_no_more(world):
    await begin(world, "wheel")
    for letter in "GUA":
        await world.tap(world.ann, letter)
    await world.tap(world.ann, "Hint")
    assert GUAVA in world.board() and "Hint" not in world.board().buttons


async def test_with_no_meanings_hint_gives_a_letter(world):
    library = world.env.bot.app[Library]
    library.base = replace(library.base, meanings=Meanings())
    await begin(world, "lingo")
    await world.tap(world.ann, "Hint")
    assert world.game().contest.given == "g____"


async def test_a_word_with_no_meaning_ends_without_one(make_world):
    world = await make_world(secrets="blorf")
    await begin(world, "lingo")
    await world.fill(world.ann, "Guess", "blorf")
    assert "**BLORF**" in world.board() and "Meaning" not in world.board()


async def test_a_secret_that_is_kept_keeps_its_meaning(world):
    opened = await world.ann.slash(world.channel, "lingo start", picker="me")
    await world.submit(world.ann, opened, "guava")
    await world.slash(world.member("mod", manage_messages=True), "lingo stop")
    assert "stays a secret" in world.board() and "Meaning" not in world.board()


async def test_the_daily_shows_it_only_to_its_player(world):
    board = await world.slash(world.ann, "daily")
    end = await world.fill(world.ann, "Guess", "guava", on=board)
    assert end.private and GUAVA in end
    await world.tap(world.ann, "Share", on=end)
    assert "Meaning" not in world.board()


@pytest.mark.parametrize(
    ("kind", "options"), [("lingo", {"rules": "race"}), ("party", {"games": "lingo"})]
)
async def test_a_race_shows_it_once_everyone_is_done(world, kind, options):
    await world.slash(world.ann, f"{kind} start", **options)
    await world.tap(world.bob, "Join")
    await world.tap(world.ann, "Begin")
    await world.wait(CARD_PAUSE)
    await world.fill(world.bob, "Guess", "spray")
    await world.fill(world.ann, "Guess", "guava")
    await world.wait(CARD_PAUSE)
    assert not any("Meaning" in message for message in world.messages())
    own = await world.fill(world.bob, "Guess", "guava")
    await world.wait(CARD_PAUSE)
    assert GUAVA in world.board() and "GUAVA" in own
    assert (GUAVA in own) is (kind == "lingo")  # a party keeps the room for its standings
