"""A party's skill and analysis cover all of its rounds."""

import json
import re

from tests.harness.racing import play_round, race_of

HOPELESS = ("mummy", "puppy", "fuzzy", "jiffy", "kayak", "vivid")


async def answer(world, member, *texts):
    button = "Guess" if race_of(world.game()).type == "lingo_race" else "Solve"
    for text in texts:
        await world.fill(member, button, text)


async def next_round(world):
    number = world.game().contest.round
    while world.game().contest.round == number and not world.game().outcome:
        await world.wait(5)
    await world.wait(2)


async def hopeless_lingo_then_a_solve(world):
    """Bob does better at Lingo, and wins."""
    await world.slash(world.ann, "party start", rounds=2)
    await world.slash(world.bob, "party join")
    await world.slash(world.ann, "party begin")
    await world.wait(2)
    await answer(world, world.ann, *HOPELESS)
    await answer(world, world.bob, "slate", "guava")
    await next_round(world)
    for member in (world.bob, world.ann):
        await answer(world, member, world.game().contest.answer.text)
    await next_round(world)


async def average_skill(world, member):
    stats = await world.slash(member, "stats")
    return [int(skill) for skill in re.findall(r"Average skill: \*\*(\d+)", stats.text)]


def skills_in(page):
    return {name: int(n) for name, n in re.findall(r"(\w+) · skill \*\*(\d+)", page.text)}


def now(world, seen):
    return next(message for message in world.messages() if message.id == seen.id)


def change_party(world, change):
    state = json.loads(world.sql("SELECT state FROM games")[0][0])
    change(state["contest"])
    world.sql("UPDATE games SET state = ?", json.dumps(state))


async def test_every_round_is_graded_and_can_be_analysed(world):
    await hopeless_lingo_then_a_solve(world)
    card = world.board()
    await world.restart()
    page = await world.tap(world.ann, "Analyse", on=card)
    skills = skills_in(page)
    assert skills["ann"] < 60 < skills["bob"]
    assert await average_skill(world, world.ann) == [skills["ann"]]
    waiting = world.sql("SELECT player_id FROM skills WHERE skill IS NULL")
    assert waiting == [(world.bob.id,)], "she was not kept waiting for his boards"
    await world.wait(700)
    assert sorted(skill for (skill,) in world.sql("SELECT skill FROM skills")) == sorted(
        skills.values()
    )
    assert "1. **GUAVA** · unsolved after 6 moves · skill " in page
    assert re.search(r"(?m)^2\. .* · solved with \d+ tiles hidden · skill 100$", page.text)
    for target, title, move in (("1.0", "ann", "KAYAK"), ("2.0", "bob", "SLATE")):
        await world.choose(world.ann, target, on=now(world, page))
        assert f"Round 1 · **GUAVA** · {title}" in now(world, page) and move in now(world, page)
    assert skills_in(await world.tap(world.cat, "Analyse", on=card)) == {"bob": skills["bob"]}


async def test_every_sort_of_round_is_played_by_tapping_and_graded(make_world):
    world = await make_world()
    await world.slash(world.ann, "party start", rounds=4)
    await world.tap(world.ann, "Begin")
    party = world.game().contest
    secrets = [secret.text for secret in (*party.secrets, *party.secrets_to_come)]
    for number in range(4):
        await play_round(world, [world.ann], gap=5)
        if number == 1:
            await world.restart()
    page = await world.tap(world.ann, "Analyse")
    listed = re.findall(r"(?m)^\d(?:\.| ·) \*\*(.+)\*\* · solved.* · skill \d+$", page.text)
    assert listed == [secret.upper() for secret in secrets] and len(listed) > 4
    assert await average_skill(world, world.ann) == [skills_in(page)["ann"]]


async def test_a_party_whose_last_rounds_nobody_played_is_still_graded(world):
    await world.slash(world.ann, "party start", rounds=5)
    await world.slash(world.ann, "party begin")
    await answer(world, world.ann, "mummy", "guava")
    while not world.game().outcome:
        await next_round(world)
    page = await world.tap(world.ann, "Analyse")
    assert "MUMMY" in page and await average_skill(world, world.ann) == [skills_in(page)["ann"]]


async def test_a_round_that_was_sat_out_leaves_a_gap_in_the_numbers(world):
    await world.slash(world.ann, "party start", rounds=3, games="lingo")
    await world.slash(world.ann, "party begin")
    for words in (["guava"], [], ["guava"]):
        await answer(world, world.ann, *words)
        await next_round(world)
    page = await world.tap(world.ann, "Analyse")
    assert re.findall(r"(?m)^(\d) · \*\*GUAVA", page.text) == ["1", "3"]


async def test_a_party_stored_without_its_past_rounds_is_not_graded_by_its_last(world):
    await hopeless_lingo_then_a_solve(world)
    change_party(world, lambda party: party.pop("past"))
    await world.restart()
    page = await world.tap(world.ann, "Analyse")
    assert "earlier moves were not recorded" in page and "GUAVA" not in page
    assert "skill" not in await world.slash(world.ann, "stats")


async def test_an_erased_players_boards_go_and_the_others_stay_as_they_were(world):
    await hopeless_lingo_then_a_solve(world)
    card = world.board()
    before = skills_in(await world.tap(world.ann, "Analyse"))
    question = await world.slash(world.bob, "wordbot forget-me")
    await world.tap(world.bob, next(iter(question.buttons)), on=question)
    page = await world.tap(world.ann, "Analyse", on=card)
    assert page.text.count("· luck") == 1 and skills_in(page) == {"ann": before["ann"]}
    assert await average_skill(world, world.ann) == [before["ann"]]
