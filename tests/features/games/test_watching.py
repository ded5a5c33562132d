"""Whoever has finished a race can watch the others, and nobody else can."""

import pytest

from tests.harness.racing import CARD_PAUSE, race_of
from tests.harness.rounds import RACES, answer, finish, now, start_party, start_race, until_round
from tests.harness.world import SELECT

WATCH = "Watch the others"


def wrong_try(world):
    race = race_of(world.game())
    if race.type == "lingo_race":
        return "blimp"
    if race.type == "puzzle_word":  # its letters, with those that are not in place reversed
        pattern = race.board.pattern
        loose = [c for c, shown in zip(race.secret.text, pattern, strict=True) if shown == "_"]
        return "".join(loose.pop() if shown == "_" else shown for shown in pattern)
    unshown = next(letter for letter in "qxzj" if letter not in race.secret.text)
    return race.board.pattern.replace("_", unshown)


def choices(screen):
    (menu,) = [part for part in screen.components if part["type"] == SELECT]
    return {option["label"]: option["value"] for option in menu["options"]}


@pytest.mark.parametrize("text_only", [False, True])
@pytest.mark.parametrize("race", RACES, ids=lambda race: race.name)
async def test_a_finisher_sees_anothers_letters_as_they_are_played(make_world, race, text_only):
    world = await make_world()
    if text_only:
        await world.go_text_only(world.ann)
    await start_race(world, race)
    assert WATCH not in (await world.tap(world.cat, "My board")).buttons
    own = await finish(world, world.ann)
    await world.tap(world.ann, WATCH, on=own)
    await world.choose(world.ann, choices(now(world, own))["cat"], on=now(world, own))
    await answer(world, world.cat, wrong_try(world))
    await world.wait(CARD_PAUSE)
    (tried,) = race_of(world.game()).entry(world.cat.id).tries
    watched = now(world, own)
    assert "cat" in watched and tried.upper() in watched and watched.private
    assert bool(watched.pictures) is not text_only and tried.upper() not in world.board()
    await world.tap(world.ann, "Next", on=watched)
    assert "bob" in now(world, own) and tried.upper() not in now(world, own)
    await world.tap(world.ann, "My board", on=now(world, own))
    assert "Solved" in now(world, own)


async def test_an_old_control_shows_nothing_of_the_next_round(make_world):
    world = await make_world()
    await start_party(world)
    own = await finish(world, world.ann)
    stale = now(world, own).buttons[WATCH]
    await world.tap(world.ann, WATCH, on=own)
    await finish(world, world.bob, world.cat)
    await until_round(world, 2)
    assert "Your board" in now(world, own)
    await world.tap(world.bob, "Buy a letter for 20 points", await world.tap(world.bob, "My board"))
    now(world, own).stored.components[-1]["components"].append(stale)
    await world.tap(world.ann, WATCH, on=now(world, own))
    assert "once you've finished" in now(world, own) and "Watching" not in now(world, own)


async def test_a_watcher_who_ran_out_of_guesses_cannot_come_back_to_score(world):
    await start_party(world)
    for word in ("mummy", "puppy", "fuzzy", "jiffy", "kayak", "vivid"):
        own = await answer(world, world.ann, word)
    await finish(world, world.bob)
    await world.tap(world.ann, WATCH, on=own)
    await world.choose(world.ann, choices(now(world, own))["bob"], on=now(world, own))
    assert "GUAVA" in now(world, own)
    await world.tap(world.ann, "Leave")
    await world.tap(world.ann, "Join")
    assert "out of guesses" in await world.slash(world.ann, "lingo guess", word="guava")
    await world.tap(world.ann, "Yes, forget me", await world.slash(world.ann, "wordbot forget-me"))
    assert "forgotten" in await world.slash(world.ann, "lingo guess", word="guava")


async def test_any_of_a_hundred_boards_can_be_reached(world):
    crowd = [world.member(f"guest{number}") for number in range(99)]
    await world.slash(world.ann, "lingo start", rules="race")
    for member in crowd:
        await world.slash(member, "lingo join")
    await world.slash(world.ann, "lingo begin")
    await world.slash(crowd[-1], "lingo guess", word="blimp")
    own = await world.slash(world.ann, "lingo guess", word="guava")
    await world.tap(world.ann, WATCH, on=own)
    assert "guest98" in now(world, own) and "BLIMP" in now(world, own)
    reached = set()
    while "guest0" not in reached:
        reached |= set(listed := choices(now(world, own)))
        await world.choose(world.ann, next(iter(listed.values())), on=now(world, own))
    assert len(reached) == 99


async def test_it_works_in_a_dm_and_for_whoever_picked_the_word(world):
    form = await world.ann.slash(world.channel, "lingo start", rules="race", picker="me")
    await world.submit(world.ann, form, "chide")
    for member in (world.bob, world.cat):
        await world.slash(member, "lingo join")
    await world.slash(world.bob, "lingo begin")
    await world.slash(world.cat, "lingo guess", word="blimp")
    own = await world.dm(world.bob, "chide")
    await world.tap(world.bob.user, WATCH, on=own)
    await world.wait(CARD_PAUSE)
    assert "BLIMP" in now(world, own) and "BLIMP" in await world.tap(world.ann, "My board")
