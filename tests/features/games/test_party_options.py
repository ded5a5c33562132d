"""A party's draw, difficulty, category and pack, through the bot."""

from itertools import pairwise

import pytest

from tests.harness.evenings import party_played
from tests.harness.parts import app_on
from tests.harness.racing import BREAK, CARD_PAUSE
from wordbot.engine.options import Kind, Options
from wordbot.engine.party.rounds import sort_of
from wordbot.runtime.places import Place

SHORT_WORDS = ["mars", "comet", "nebula", "eclipse"]
LONG_WORDS = ["asteroid", "astronomical"]


def rounds_of(world):
    party = world.game().contest
    return [party.race, *party.upcoming]


async def add_pack(world, entries):
    file = ("words.txt", "\n".join(entries).encode())
    await world.slash(world.admin, "wordbot-admin pack add", name="Space", file=file)


async def test_a_server_gets_no_secret_and_no_opening_again_in_a_new_thread(database):
    app, options = app_on(database), Options(Kind.PARTY, rounds=3)
    parties = [await party_played(app, Place(thread, 1 << 22), options) for thread in range(1, 13)]
    secrets = [secret for rounds in parties for race in rounds for secret in race.secrets]
    assert len(secrets) == len(set(secrets))
    openings = [list(map(sort_of, rounds[:2])) for rounds in parties]
    assert all(earlier != later for earlier, later in pairwise(openings))


async def test_each_round_is_announced_on_the_card_and_the_private_board_and_before_it(world):
    lingo, wheel = "Guess the 5-letter word in 6 tries.", "Letters turn over one by one."
    await world.slash(world.ann, "party start", rounds=2)
    await world.slash(world.ann, "party begin")
    await world.wait(CARD_PAUSE)
    assert lingo in world.board() and wheel not in world.board()
    assert lingo in await world.tap(world.ann, "My board")
    own = await world.fill(world.ann, "Guess", "guava")
    await world.wait(CARD_PAUSE)
    assert wheel in own and wheel in world.board() and lingo not in world.board()
    await world.wait(BREAK)
    assert world.game().contest.round == 2 and wheel in world.board()


@pytest.mark.parametrize(("difficulty", "seconds"), [("easy", 240), ("hard", 135)])
async def test_difficulty_sets_every_clock(world, difficulty, seconds):
    await world.slash(world.ann, "party start", rounds=2, difficulty=difficulty)
    assert difficulty in world.board()
    await world.restart()
    lingo, wheel = rounds_of(world)
    assert lingo.length.total_seconds() == seconds and lingo.scores_speed
    assert wheel.turning_times[-1].total_seconds() == pytest.approx(seconds / 3, abs=0.01)


async def test_a_category_themes_every_wheel_round(world):
    await world.slash(world.ann, "party start", category="food and drink")
    wheel = [race for race in rounds_of(world) if race.type == "wheel_race"]
    assert {race.category for race in wheel} == {"Food & Drink"}
    assert len({race.secret for race in wheel}) == len(wheel) > 1
    assert "Food & Drink" in world.board()


async def test_categories_are_suggested_in_the_language_of_the_words(world):
    async def suggested(typed, **options):
        choices = await world.ann.autocomplete(
            world.channel, "party start", "category", typed, **options
        )
        return [choice["name"] for choice in choices]

    assert await suggested("FOO") == ["Food & Drink"]
    assert await suggested("essen", language="de") == ["Essen und Trinken"]
    await world.configure("language", "nl")
    assert await suggested("eten") == ["Eten en drinken"]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"category": "@everyone"}, "puzzles in English. Pick one of these: Around the House · "),
        ({"category": "Idiom", "language": "de"}, "Essen und Trinken"),
        ({"category": "Idiom", "games": "lingo"}, "`games:mixed`"),
        ({"category": "Idiom", "pack": "Space"}, "Leave out `pack` or `category`."),
    ],
)
async def test_a_category_that_cannot_be_played_is_refused_with_advice(world, options, advice):
    await add_pack(world, SHORT_WORDS)
    assert advice in await world.slash(world.ann, "party start", **options)
    assert world.sql("SELECT count(*) FROM games") == [(0,)]


async def test_a_category_takes_the_place_of_the_default_pack(world):
    await add_pack(world, SHORT_WORDS)
    await world.configure("default-pack", str(world.sql("SELECT id FROM packs")[0][0]))
    await world.slash(world.ann, "party start", category="Idiom")
    assert world.game().options.pack is None and rounds_of(world)[1].category == "Idiom"


async def test_a_pack_alternates_however_few_its_words_and_a_stopped_lobby_spends_nothing(world):
    every = SHORT_WORDS + LONG_WORDS + ["moon", "star", "sun", "orbit"]
    await add_pack(world, [*every[:6], *(f"{a} {b}" for a in every for b in every)])
    for _deal in range(5):
        await world.slash(world.ann, "party start", pack="Space")
        rounds = rounds_of(world)
        assert [race.type for race in rounds] == ["lingo_race", "wheel_race"] * 4
        assert {race.secret.text for race in rounds[::2]} == set(SHORT_WORDS)
        await world.slash(world.ann, "party stop")
        await world.wait(20)  # clear of the rate limit
    assert world.sql("SELECT count(*) FROM seen_secrets") == [(0,)]


async def test_a_packs_long_words_go_to_wheel(world):
    await add_pack(world, [*LONG_WORDS, "mars"])
    await world.slash(world.ann, "party start", pack="Space")
    games = {race.secret.text: race.type for race in rounds_of(world)}
    assert games == {"mars": "lingo_race"} | dict.fromkeys(LONG_WORDS, "wheel_race")
