"""A tap that would cost a turn or a game asks first."""

import pytest

from tests.harness.mishaps import at_once
from tests.harness.moves import tap_twice
from tests.harness.racing import CARD_PAUSE


async def test_the_only_kind_of_hint_left_asks_before_it_takes_the_turn(world):
    await world.seat_everyone("lingo")
    await world.hint(world.ann, "meaning")
    before = world.game()
    question = await world.tap(world.bob, "Hint")
    assert question.private and "It costs your turn" in question and world.game() == before
    await world.restart()
    await world.tap(world.bob, "Yes, take the hint", on=question)
    assert "took a hint: **G**" in world.board() and world.current is world.cat


async def test_the_meaning_asks_when_no_letter_is_left_to_give(world):
    await world.seat_everyone("wheel")
    for letter in "GUA":
        await world.tap(world.ann, letter)
    question = await world.tap(world.ann, "Hint")
    assert "Reveal the meaning?" in question and world.current is world.ann
    await world.tap(world.ann, "Yes, take the hint", on=question)
    assert "took a hint: the meaning" in world.board() and world.current is world.bob


async def test_an_old_question_takes_no_later_turn(world):
    await world.seat_everyone("lingo")
    await world.hint(world.ann, "meaning")
    question = await world.tap(world.bob, "Hint")
    for member, word in [(world.bob, "crane"), (world.cat, "moist"), (world.ann, "spray")]:
        await world.slash(member, "lingo guess", word=word)
    assert "moved on" in await world.tap(world.bob, "Yes, take the hint", on=question)
    assert world.current is world.bob


@pytest.mark.parametrize(
    ("kind", "options", "label", "warning"),
    [
        ("party", {}, "Leave", "That ends the game. It counts as a loss for you."),
        ("lingo", {"rules": "race"}, "Leave", "That ends the game."),
        ("lingo", {"rules": "show"}, "Give up", "It counts as a loss for you."),
        ("lingo", {}, "Give up", "It counts as a loss for you."),
    ],
)
async def test_a_tap_that_ends_the_game_asks_and_a_double_tap_is_no_answer(
    world, kind, options, label, warning
):
    await world.slash(world.ann, f"{kind} start", **options)
    if not world.game().begun:
        await world.tap(world.ann, "Begin")
    await world.slash(world.ann, "lingo guess", word="crane")
    await world.wait(CARD_PAUSE / 2)
    question = await tap_twice(world, world.ann, label)
    assert question.private and warning in question
    assert list(question.buttons)[-1] == "Keep playing"
    await world.tap(world.ann, "Keep playing", on=question)
    assert not world.game().outcome

    question = await world.tap(world.ann, label)
    await world.tap(world.ann, f"Yes, {label.lower()}", on=question)
    await world.wait(CARD_PAUSE)
    assert "Play again" in world.board().buttons and len(world.public()) == 1


async def test_leaving_asks_only_once_it_would_forfeit_the_show(world):
    await world.seat_everyone("lingo", rules="show")
    await world.tap(world.cat, "Leave")
    assert world.cat.id not in world.game().seating
    assert "The other team wins." in await world.tap(world.bob, "Leave")
    assert not world.game().outcome


async def test_a_pickers_stop_asks_once_others_are_playing(world):
    await world.submit(
        world.ann, await world.ann.slash(world.channel, "lingo start", picker="me"), "moist"
    )
    await world.slash(world.bob, "lingo guess", word="crane")
    assert "Only whoever started" in await world.tap(world.bob, "Stop")
    question = await world.tap(world.ann, "Stop")
    await world.tap(world.ann, "Yes, stop", on=question)
    assert "**MOIST**" in world.board()


async def test_leaving_all_at_once_ends_no_party_unasked(world):
    await world.seat_everyone("party")
    card = world.board()
    await at_once(world, *(m.click(card.message, label="Leave") for m in world.members.values()))
    assert len(world.game().seating.people) == 1 and not world.game().outcome
