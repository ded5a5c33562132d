"""Buying a letter in a race."""

import pytest

from tests.harness.racing import CARD_PAUSE, race_of
from tests.harness.rounds import RACES, answer, finish, now, start_party, start_race, until_round

PRICES = {"lingo_race": 20, "wheel_race": 40, "puzzle_word": 40}


def price(world):
    return PRICES[race_of(world.game()).type]


def buy(world):
    return f"Buy a letter for {price(world)} points"


def bought(world, member):
    return race_of(world.game()).entry(member.id).bought


@pytest.mark.parametrize("race", RACES, ids=lambda race: race.name)
async def test_a_letter_is_private_and_a_double_tap_pays_once(make_world, race):
    world = await make_world()
    await world.go_text_only()
    await start_race(world, race)
    own, others = [await world.tap(member, "My board") for member in (world.ann, world.bob)]
    before, components = own.text, own.stored.components
    form, shown = await world.form(world.ann, next(iter(own.buttons)), on=own), world.board().text
    for _tap in range(2):
        own.stored.components = components
        await world.tap(world.ann, buy(world), on=own)
    await world.restart()
    (purchase,) = bought(world, world.ann)
    letter = race_of(world.game()).bought(world.ann.id)[purchase.place].upper()
    own = now(world, own)
    assert own.text.count(letter) > before.count(letter) + 1 + (letter == "Y")
    assert f"You bought **{letter}**, for {price(world)} points" in own and "⚠️" not in own
    assert await world.form(world.ann, next(iter(own.buttons)), on=own) != form
    assert world.board().text == shown and now(world, others).text == others.text

    await finish(world, world.ann, world.bob, world.cat)
    await world.wait(CARD_PAUSE)
    points = race_of(world.game()).points
    assert points(world.bob.id) - points(world.ann.id) == price(world) and "💡" in world.board()
    assert "ann" in await world.tap(world.ann, "Analyse")


async def test_the_price_doubles_with_the_points_and_an_old_button_buys_nothing(make_world):
    world = await make_world()
    await start_party(world, "wheel", rounds=2)
    own = await world.tap(world.ann, "My board")
    components = own.stored.components
    await finish(world, world.ann, world.bob, world.cat)
    await until_round(world, 2)
    own = await world.tap(world.ann, "My board")
    assert "Buy a letter for 80 points" in own.buttons
    own.stored.components = components
    await world.tap(world.ann, buy(world), on=now(world, own))
    assert not bought(world, world.ann)


@pytest.mark.parametrize("games", ["lingo", "wheel"])
async def test_the_analysis_of_a_past_round_has_the_letter(make_world, games):
    world = await make_world()
    await start_party(world, games, rounds=2)
    for member in (world.cat, world.ann):  # one of whom never answers
        await world.tap(member, buy(world), on=await world.tap(member, "My board"))
    letter = race_of(world.game()).bought(world.ann.id).strip("_").upper()
    await world.tap(world.cat, "Leave")
    await finish(world, world.ann, world.bob)
    await until_round(world, 2)
    await finish(world, world.ann, world.bob)
    await world.wait(CARD_PAUSE)
    page = await world.tap(world.ann, "Analyse")
    await world.tap(world.ann, "Step through", on=page)
    assert any(f"Hint: {letter}" in message.text.replace("*", "") for message in world.messages())
    assert "Party" in await world.slash(world.cat, "stats")


async def test_a_bought_letter_scores_nothing_by_itself_and_points_stay_above_zero(world):
    await start_party(world)
    await world.tap(world.ann, buy(world), on=await world.tap(world.ann, "My board"))
    own = await answer(world, world.ann, "grind")
    assert buy(world) not in own.buttons and race_of(world.game()).points(world.ann.id) == 0


async def test_a_wheel_racer_can_buy_by_dm_and_their_puzzle_keeps_turning(make_world):
    world = await make_world()
    await start_party(world, "wheel")
    own = await world.dm(world.bob, "hi")
    await world.tap(world.bob.user, buy(world), on=own)
    first = now(world, own)
    await world.wait(20)
    assert len(first.pictures) == 1 and now(world, own).alt != first.alt


@pytest.mark.parametrize(
    ("secrets", "offers"), [("cat", []), ("lamb", [40]), ("lamb milk", [20]), ("banana", [20])]
)
async def test_a_lingo_letter_costs_more_the_more_it_gives_away(make_world, secrets, offers):
    words = secrets.split()
    world = await make_world(secrets="\n".join(words))
    await world.seat_everyone("lingo", rules="race", boards=len(words))
    await world.wait(CARD_PAUSE)
    own = await world.tap(world.ann, "My board")
    assert list(own.buttons) == ["Guess", *(f"Buy a letter for {n} points" for n in offers)]
