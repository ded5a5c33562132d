"""The puzzle word, through the real bot."""

import pytest

from tests.harness.racing import CARD_PAUSE
from wordbot.engine.options import Kind
from wordbot.engine.registry import start_options
from wordbot.render.notation import letters


@pytest.fixture
async def world(make_world):
    return await make_world(secrets="guava\nelephant")


def blind_try(race):
    """The loose letters, put in the blanks as they come."""
    loose = iter(race.board.loose.replace("·", ""))
    return "".join(next(loose) if tile == "_" else tile for tile in race.board.pattern)


async def begin(world, **options):
    await world.slash(world.ann, "lingo start", rules="puzzle", **options)
    await world.tap(world.bob, "Join")
    await world.wait(CARD_PAUSE)
    await world.tap(world.ann, "Begin")
    await world.wait(CARD_PAUSE)


async def test_by_tapping_alone_with_a_restart_a_latecomer_and_a_leaver(world):
    ann, bob, cat, dan = world.ann, world.bob, world.cat, world.member("dan")
    await world.slash(ann, "lingo start", rules="race")
    lobby = await world.choose(ann, "puzzle")
    assert "**Puzzle word**" in lobby and "Unscramble" in lobby and not lobby.pictures
    for member, label in [(bob, "Join"), (dan, "Join"), (ann, "Begin")]:
        await world.tap(member, label)
        await world.wait(CARD_PAUSE)
    race = world.game().contest
    assert race.secret.text == "elephant"
    assert letters(race.letters) in world.board().alt and race.clue in world.board().alt
    own = await world.fill(ann, "Solve", blind_try(race))
    assert own.private and "locks you out" in own

    await world.restart(3600)
    await world.wait(20)
    race = world.game().contest
    assert race.board.pattern.count("_") == 6
    assert letters(race.board.pattern) in await world.form(bob, "Solve")
    await world.tap(dan, "Leave")
    assert "Use just these letters" in await world.fill(bob, "Solve", "triangle")
    assert "Solved" in await world.fill(bob, "Solve", "Elephant")
    await world.wait(15)
    assert "Solved" in await world.fill(cat, "Solve", "elephant")
    await world.wait(15)
    await world.fill(ann, "Solve", "elephant", on=own)
    await world.wait(CARD_PAUSE)
    card = world.board()
    assert f"<@{bob.id}> won, with 212 points" in card and "ELEPHANT" in card and "dan" not in card

    analysis = await world.tap(ann, "Analyse")
    assert "solved with 4 tiles hidden" in analysis and analysis.pictures
    while "Next" in analysis.buttons or "Step through" in analysis.buttons:
        step = "Next" if "Next" in analysis.buttons else "Step through"
        analysis = await world.tap(ann, step, on=analysis)
        await world.wait(1)
    assert "The word was found from" in analysis and "skill 100" in analysis
    assert "212 points in 1 race" in await world.slash(ann, "leaderboard", game="puzzle-word")
    assert "Puzzle word: won 1 of 1" in await world.slash(bob, "stats")


async def test_it_is_answered_by_command_or_by_dm_and_read_as_text(world):
    await world.go_text_only()
    await begin(world)
    card, race = world.board(), world.game().contest
    assert not card.pictures and f"To place: `{letters(race.letters)}`" in card and "Clue: " in card
    assert "Solved" in await world.slash(world.ann, "lingo guess", word="elephant")
    await world.dm(world.bob, "elephant")
    assert world.game().outcome and world.game().contest.entry(world.bob.id).solved


async def test_a_pack_deals_its_long_words_with_their_category_as_the_clue(world):
    for name, rows in [
        ("Space", "Zorblatts,Aliens\nMars,Planet"),
        ("Short", "Mars,Planet\nVenus,X"),
    ]:
        file = ("words.csv", f"phrase,category\n{rows}\n".encode())
        await world.slash(world.admin, "wordbot-admin pack add", name=name, file=file)
    refusal = await world.slash(world.ann, "lingo start", rules="puzzle", pack="Short")
    assert "no single word of 8 to 12 letters" in refusal
    await begin(world, pack="Space")
    assert "Clue: Aliens" in world.board().alt
    assert "Solved" in await world.fill(world.bob, "Solve", "zorblatts")


async def test_a_picker_watches_computers_unscramble_their_word(world):
    form = await world.cat.slash(
        world.channel, "lingo start", rules="puzzle", picker="me", bots=2, skill="best"
    )
    await world.submit(world.cat, form, "kangaroo")
    await world.tap(world.cat, "Begin")
    await world.wait(90)
    assert "KANGAROO" in world.board() and world.game().outcome.winners


async def test_a_servers_length_for_lingo_is_not_the_puzzle_words(world):
    world.sql("UPDATE servers SET settings = ?", '{"defaults": {"lingo": {"length": 4}}}')
    await world.restart()
    assert "at least 5" in await world.slash(world.ann, "lingo start", rules="puzzle", length=4)
    assert "8 letters" in await world.slash(world.ann, "lingo start", rules="puzzle")


async def test_it_is_a_partys_round_and_is_in_its_analysis(world):
    await world.slash(world.ann, "party start", rounds=6)
    await world.tap(world.bob, "Join")
    await world.tap(world.ann, "Begin")
    scrambles = 0
    while not (game := world.game()).outcome:
        await world.wait(5)
        if not game.is_running:
            continue
        if game.contest.race.type == "puzzle_word":
            scrambles += 1
            await world.restart()
            assert "To place: " in world.board().alt
            wrong = blind_try(world.game().contest.race)
            assert "locks you out" in await world.fill(world.ann, "Solve", wrong)
            await world.wait(10)
        label = "Solve" if "Solve" in world.board().buttons else "Guess"
        for member in (world.ann, world.bob):
            for secret in game.contest.secrets:
                await world.fill(member, label, secret.text)
    await world.wait(CARD_PAUSE)
    assert scrambles
    assert "**ELEPHANT** · solved with 7 tiles hidden" in await world.tap(world.ann, "Analyse")


def test_only_lingos_rules_option_names_it():
    def description(kind):
        return next(str(each.description) for each in start_options(kind) if each.name == "rules")

    assert "puzzle word" in description(Kind.LINGO) and "puzzle" not in description(Kind.WHEEL)


async def test_an_anagram_is_named_to_its_solver_and_on_the_card_only_at_the_end(make_world):
    world = await make_world(secrets="triangle")
    await begin(world)
    own = await world.fill(world.ann, "Solve", "Integral")
    await world.restart()
    await world.wait(CARD_PAUSE)
    assert "**INTEGRAL** is an anagram" in own and "INTEGRAL" not in world.board()
    assert "anagram" not in await world.fill(world.bob, "Solve", "triangle")
    await world.wait(CARD_PAUSE)
    assert "· INTEGRAL" in world.board() and "The word was **TRIANGLE**" in world.board()


async def test_a_board_in_text_by_dm_gives_its_length_once(world):
    await world.go_text_only()
    await begin(world)
    assert (await world.dm(world.bob, "triangle")).text.count("8 letters") == 1
