import pytest

from tests.harness.world import SELECT
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions, usual_definition

SUPPORT, POLICY = "https://example.org/support", "https://example.org/privacy"


async def test_every_help_topic_opens_privately(world):
    page = await world.slash(world.ann, "wordbot help")
    assert "type your guesses" in page
    (menu,) = [part for part in page.components if part["type"] == SELECT]
    topics = {option["label"]: option["value"] for option in menu["options"]}
    assert {"Lingo", "Wheel", "Lingo show", "Wheel show", "Challenge"} <= set(topics)
    for topic, value in topics.items():
        page = await world.choose(world.ann, value, on=page)
        assert page.text.startswith(f"**{topic}**\n")
    assert world.public() == []


@pytest.mark.parametrize(
    ("settings", "links"),
    [
        (
            {"support_url": SUPPORT, "privacy_url": POLICY},
            {"Support": SUPPORT, "Privacy policy": POLICY},
        ),
        ({"support_url": SUPPORT}, {"Support": SUPPORT}),
        ({"privacy_url": POLICY}, {"Privacy policy": POLICY}),
        ({}, {}),
    ],
)
async def test_help_shows_the_links_that_the_host_has_set(make_world, settings, links):
    world = await make_world(**settings)
    overview = await world.slash(world.ann, "wordbot help")
    for page in (overview, await world.choose(world.ann, "privacy", on=overview)):
        assert {label: b["url"] for label, b in page.buttons.items() if b.get("url")} == links
        assert "Play Lingo" in page.buttons


async def test_help_can_start_a_game(world):
    await world.tap(world.ann, "Play Lingo", on=await world.slash(world.ann, "wordbot help"))
    assert "Guess" in world.board().buttons


@pytest.mark.parametrize("game", definitions(mode=Mode.REGULAR), ids=lambda game: game.name)
async def test_a_games_page_says_how_to_start_it_and_its_button_does(make_world, game):
    world = await make_world()
    page = await world.choose(world.ann, game.name, await world.slash(world.ann, "wordbot help"))
    if game is not (usual := usual_definition(game.kind)):
        rules = f" rules:{game.rules}" * (game.rules != usual.rules)
        assert f"`/{game.kind} start{rules}{' boards:2' * game.has_several_boards}`" in page
    await world.tap(world.ann, f"Play {game.title}", on=page)
    assert world.game().definition is game


async def test_a_dm_that_is_not_one_word_gets_short_help(world):
    for text in ("help", "Help!", "good luck all", "42", "🙂", "/lingo"):
        assert "Send me **one word**" in await world.dm(world.ann, text)
    assert len(world.messages(world.ann.user.dm_channel)) == 6
    assert world.sql("SELECT * FROM games") == []


async def test_each_game_is_introduced_in_its_own_words(world):
    assert (
        "- `/lingo start`: guess whole words from clues, on one board or several, or unscramble "
        "the puzzle word.\n"
        "- `/wheel start`: call letters to fill in the board.\n"
        "- `/party start`: a game night of quick races, with everyone playing at once.\n"
        "- Lingo and Wheel take `rules:race` for a crowd, or `rules:show` for the TV game.\n"
    ) in await world.slash(world.ann, "wordbot help")
    for kind, words in {"lingo": "Start a game of Lingo", "wheel": "Open a game of Wheel"}.items():
        start = world.env.backend.find_command(kind, None)["options"][0]
        assert start["description"] == f"{words} here"
