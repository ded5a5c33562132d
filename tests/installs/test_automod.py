"""A server's AutoMod, which reads what an app posts there on a member's behalf."""

import pytest

from tests.harness.filters import automod, filtering, has_picture, parts_of
from tests.harness.mishaps import guesses
from tests.harness.moves import newest_private


@pytest.fixture(params=["without the bot", "with the bot"])
async def world(request, installs, elsewhere):
    if request.param == "with the bot":
        installs.with_bot(elsewhere.channel)
    return elsewhere


async def test_play_goes_on_without_a_blocked_guess(world):
    await world.slash(world.ann, "lingo start", turns="open")
    with automod("gulag") as blocked:
        await world.fill(world.ann, "Guess", "stare")
        await world.fill(world.ann, "Guess", "gulag")
        await world.fill(world.bob, "Guess", "crane")
        board = world.board()
        assert "AutoMod" in board and "CRANE" in board and board.pictures
        assert "STARE" in board.alt and "•••" in board.alt and "GULAG" not in board.alt
        await world.fill(world.bob, "Guess", "guava")
    assert "Play again" in world.board().buttons and "GUAVA" in world.board()
    assert len(blocked) == 1, "each block may alert the moderators"
    assert not any("counted" in message for message in world.messages())


async def test_and_after_a_restart_and_by_command(world):
    await world.slash(world.ann, "lingo start")
    with automod("gulag"):
        await world.slash(world.ann, "lingo guess", word="gulag")
        await world.restart()
        await world.slash(world.ann, "lingo board")
        assert "CRANE" in await world.slash(world.ann, "lingo guess", word="crane")
        refusal = await world.slash(world.ann, "lingo guess", word="gulag")
    assert refusal.private and "AutoMod" in refusal and guesses(world) == ["gulag", "crane"]


async def test_a_blocked_answer_is_left_out_of_the_link_too(world):
    await world.slash(world.ann, "lingo start")
    with automod("guava"):
        await world.fill(world.ann, "Guess", "guava")
    assert "won in 1 guess" in world.board() and "Play again" in world.board().buttons
    assert "Look it up" not in world.board().buttons


async def test_a_word_that_passed_before_the_rule_was_made(world):
    await world.slash(world.ann, "lingo start")
    await world.fill(world.ann, "Guess", "gulag")
    with automod("gulag"):
        await world.fill(world.ann, "Guess", "crane")
    assert "AutoMod" in world.board() and "`- - A - -`" in world.board()


async def test_a_blocked_name_in_the_leaderboard(world):
    await world.slash(world.ann, "lingo start")
    await world.fill(world.member("rudeword"), "Guess", "guava")
    with automod("rudeword"):
        assert "AutoMod" in await world.slash(world.ann, "leaderboard")


async def test_where_the_bots_own_words_are_blocked_the_picture_and_buttons_remain(world):
    with automod("letters"):
        await world.slash(world.ann, "lingo start")
        await world.fill(world.ann, "Guess", "crane")
    assert world.board().text == "This server's AutoMod blocked the text of this message."
    assert world.board().pictures and "Guess" in world.board().buttons


async def test_only_a_member_who_moved_is_told_that_it_counted(world):
    await world.slash(world.ann, "lingo start")
    with filtering(lambda _, __, body: parts_of(body) and (400, 200000)):
        await world.fill(world.ann, "Guess", "crane")
        assert "That counted" in newest_private(world) and "AutoMod" in newest_private(world)
        answer = await world.slash(world.ann, "lingo board")
    assert "AutoMod" in answer and "counted" not in answer


async def test_a_blocked_word_and_a_refused_picture_together(world):
    await world.slash(world.ann, "lingo start")
    with automod("gulag"), filtering(lambda _, __, body: has_picture(body) and (400, 50035)):
        await world.fill(world.ann, "Guess", "gulag")
    assert "`G U - a -` **•••**" in world.board() and not world.board().pictures
