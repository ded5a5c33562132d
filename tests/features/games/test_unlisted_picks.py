"""A picker's word that the dictionary lacks."""

from tests.harness.world import walk

UNLISTED = "not in my dictionary"


async def pick(world, word, kind="wheel", **options):
    opened = await world.ann.slash(world.channel, f"{kind} start", picker="me", **options)
    return await world.submit(world.ann, opened, word)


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
