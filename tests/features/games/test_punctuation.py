"""A phone ends a word with a full stop by itself, and people add their own marks."""

import pytest


@pytest.mark.parametrize(
    "typed",
    ["stare.", "Stare!!", "stare ?", "¿stare?", "stare…", "“Stare.”", "**stare**", "||stare||"],
)
async def test_closing_punctuation_is_dropped_from_a_word(world, typed):
    await world.slash(world.ann, "lingo start")
    await world.fill(world.ann, "Guess", typed)
    assert [attempt.word for attempt in world.game().contest.attempts] == ["stare"]


async def test_and_from_a_letter(world):
    await world.seat_everyone("wheel")
    await world.slash(world.ann, "wheel guess", letter="A.")
    assert world.game().contest.board.guesses == "a"


async def test_and_from_a_picked_word(world):
    opened = await world.ann.slash(world.channel, "lingo start", picker="me", language="es")
    await world.submit(world.ann, opened, "¡Árbol!")
    assert world.game().spelt(world.game().contest.answer.text) == "árbol"


async def test_and_from_a_challenge_by_dm(world):
    await world.dm(world.ann, "rhythm.")
    assert world.game(world.ann.user.dm_channel).contest.answer.text == "rhythm"
