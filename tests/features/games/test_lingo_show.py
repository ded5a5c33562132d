import pytest

from tests.harness.moves import COMPUTER_MOVE, ByCommand, ByTapping, record_pings, tap_and_agree
from tests.harness.tables import MISSES


@pytest.mark.parametrize("way", [ByCommand, ByTapping])
async def test_three_members_play_a_match_with_a_restart_and_a_leaver(world, way):
    play, pings = way(world, "lingo"), record_pings(world)
    await play.start(world.ann, rules="show")
    for member, team in ((world.bob, "🟠 Orange"), (world.cat, "🔷 Blue")):
        await (world.tap(member, f"Join {team}") if way is ByTapping else play.do(member, "join"))
    await play.do(world.ann, "begin")
    assert "`G _ _ _ _`" in world.board()
    assert "not in the dictionary" in await play.guess(world.ann, "guvaa")
    for word in ("spray", "arrow", "games", "curve", "crane"):
        await play.guess(world.current, word)
    assert "`G U A V _`" in await world.form(world.bob, "Guess")
    assert "one guess to steal" in world.board()
    assert pings == ["cat", "ann", "cat", "ann", "bob"]

    await world.restart()
    await play.guess(world.bob, "guava")
    assert "🟠 Orange drew" in world.board()
    await play.do(world.cat, "leave")
    while not world.game().outcome:
        await play.guess(world.current, "guava")
    (board,) = world.public()
    assert "**LINGO!**" in board
    assert list(board.buttons) == ["Play again", "Analyse", "Look it up"]
    assert sorted(world.sql("SELECT won FROM results")) == [(0,), (0,), (1,)]


async def test_a_failed_steal_shows_the_guess_and_the_word(world):
    await world.seat_everyone("lingo", rules="show")
    await world.wait(120)
    assert "can steal, with the bonus letter **U**" in world.board()
    board = await world.fill(world.bob, "Guess", "gulag")
    assert "guessed **GULAG**.\nNobody got **GUAVA**." in board
    await world.wait(5)
    assert "word 2 of 15" in world.board()


async def test_a_guess_typed_for_one_word_is_not_tried_on_the_next(world):
    await world.slash(world.ann, "lingo start", rules="show")
    await world.tap(world.ann, "Begin")
    opened = await world.ann.click(world.board().message, label="Guess")
    await world.fill(world.ann, "Guess", "guava")
    assert "moved on" in await world.submit(world.ann, opened, "spray")
    assert world.game().contest.lingo.attempts == ()


async def test_a_lone_player_faces_the_computer(world):
    await world.slash(world.ann, "lingo start", rules="show", skill="best")
    assert "**🟠 Orange** 🤖 Wordbot (best)" in await world.tap(world.ann, "Begin")
    for word in MISSES[:5]:
        await world.slash(world.ann, "lingo guess", word=word)
    await world.wait(COMPUTER_MOVE)
    assert "Wordbot solved **GUAVA**" in world.board()


async def test_a_team_that_leaves_forfeits(world):
    await world.seat_everyone("lingo", rules="show")
    assert "The other team left, so 🔷 Blue wins" in await tap_and_agree(world, world.bob, "Leave")


async def test_classic_options_are_named_as_ignored_and_a_picker_is_refused(world):
    assert "bot picks" in await world.slash(world.ann, "lingo start", rules="show", picker="me")
    assert "I ignored `hard`" in await world.slash(
        world.ann, "lingo start", rules="show", hard=True
    )
