import pytest

from tests.harness.mishaps import INTERLUDE
from tests.harness.moves import ByCommand, ByTapping, land_on, record_pings, tap_twice
from tests.harness.tables import near_miss
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.wheel.wedges import Penalty
from wordbot.play import library


def answer(world, channel=None):
    return world.game(channel).contest.answer.text


async def set_puzzle(world, phrase, category="Thing", **options):
    """Dan picks the first puzzle, and Ann, Bob and Cat can then join."""
    dan = world.member("dan")
    opened = await dan.slash(world.channel, "wheel start", rules="show", picker="me", **options)
    return await world.submit(dan, opened, phrase, category)


@pytest.mark.parametrize("way", [ByCommand, ByTapping])
async def test_three_members_play_to_the_bonus_with_a_restart_and_a_leaver(world, way):
    play, pings = way(world, "wheel"), record_pings(world)
    await set_puzzle(world, "Test drive", rounds=2)
    for member in (world.ann, world.bob, world.cat):
        await play.do(member, "join")
    await play.do(world.ann, "begin")

    land_on(world, 600)
    await play.do(world.ann, "spin")
    assert world.board().pictures == ["spin.gif", "board.png"]
    await world.restart()
    await play.guess(world.ann, "t")
    assert "> ann **$1,200**" in world.board()
    await play.guess(world.ann, "e")
    assert "T E _ T / _ _ _ _ E" in world.board().alt
    land_on(world, Penalty.BANKRUPT)
    await play.do(world.ann, "spin")
    assert "**Bankrupt** and lost $950" in world.board()
    await play.do(world.bob, "leave")
    await play.solve(world.cat, "test-drive")
    assert "solved **TEST DRIVE** and banked $1,000" in world.board()

    await play.solve(world.cat, answer(world))
    assert "bonus round" in world.board()
    await world.wait(INTERLUDE)
    for letter in "cdma":
        await play.guess(world.cat, letter)
    await play.solve(world.cat, answer(world))
    (board,) = world.public()
    assert f"{world.cat.mention} wins with $27,000" in board
    assert list(board.buttons) == ["Play again", "Analyse", "Look it up"]
    assert pings == ["bob", "cat"]
    winnings = dict(world.sql("SELECT player_id, winnings FROM results"))
    assert winnings == {world.ann.id: 0, world.cat.id: 27_000}


async def test_a_double_tap_never_spins_twice(world):
    await world.slash(world.ann, "wheel start", rules="show")
    await world.tap(world.ann, "Begin")
    for wedge in (Penalty.LOSE_A_TURN, Penalty.LOSE_A_TURN, 600):
        land_on(world, wedge)
        assert "moved on" in await tap_twice(world, world.ann, "Spin")
    assert "You spun $600" in await world.slash(world.ann, "wheel spin")
    assert world.sql("SELECT count(*) FROM moves WHERE action = 'spin'") == [(3,)]


async def test_a_pickers_phrase_is_checked_and_its_category_stays_text(world):
    refusal = await set_puzzle(world, "Route 66")
    assert (refusal.private, "only the letters A to Z" in refusal) == (True, True)
    await world.go_text_only(world.ann)
    await set_puzzle(world, "JACK-O'-LANTERN", "**@everyone**")
    await world.tap(world.ann, "Join")
    board = await world.tap(world.ann, "Begin")
    assert "`_ _ _ _ - _ ' -`\n`_ _ _ _ _ _ _`" in board
    assert "\\*\\*@\u200beveryone\\*\\*" in board
    assert "banked" in await world.fill(world.ann, "Solve", "jack-o’-lantern")


@pytest.mark.parametrize(
    ("phrase", "notice", "moves"),
    [
        ("shh", "No more vowels", {"Spin", "Solve"}),
        ("eau", "No more consonants", {"Pass", "Solve"}),
    ],
)
async def test_the_board_says_what_has_run_out(world, phrase, notice, moves):
    await set_puzzle(world, phrase)
    await world.tap(world.ann, "Join")
    board = await world.tap(world.ann, "Begin")
    assert notice in board
    assert set(board.buttons) == {*moves, "Join", "Leave", "Stop"}


async def test_the_bonus_try_is_timed_even_for_a_lone_player(world):
    await world.slash(world.ann, "wheel start", rules="show", rounds=1)
    await world.tap(world.ann, "Begin")
    await world.fill(world.ann, "Solve", answer(world))
    await world.wait(INTERLUDE)
    for letter in "QXZU":
        await world.tap(world.ann, letter)
    opened = await world.ann.click(world.board().message, label="Solve")
    await world.wait(60)
    assert "That game is over" in await world.submit(world.ann, opened, answer(world))
    assert "wins with $1,000" in world.board()


async def test_an_answer_typed_for_one_puzzle_is_not_tried_on_the_next(world):
    await world.slash(world.ann, "wheel start", rules="show")
    await world.tap(world.ann, "Begin")
    opened, first = await world.ann.click(world.board().message, label="Solve"), answer(world)
    await world.fill(world.ann, "Solve", first)
    assert "moved on" in await world.submit(world.ann, opened, first)
    assert world.game().contest.board.wrong_solutions == ()


async def test_computers_play_their_turn_and_hand_back(world):
    await world.slash(world.ann, "wheel start", rules="show", bots=2, skill="easy")
    await world.tap(world.ann, "Begin")
    await world.fill(world.ann, "Solve", near_miss(world.game().contest.board))
    assert "Spin" not in world.board().buttons
    await world.restart()
    await world.wait(300)
    assert world.current == world.ann
    assert world.sql("SELECT DISTINCT player_id FROM moves WHERE action = 'spin' ORDER BY 1") == [
        (-2,),
        (-1,),
    ]


async def test_a_channel_sees_no_repeat_until_the_pool_is_used_up(world, monkeypatch):
    pool = load_puzzles()[:6]
    monkeypatch.setattr(library, "load_puzzles", lambda: pool)
    seen = []
    for _ in range(6):
        await world.slash(world.ann, "wheel start", rules="show", rounds=1)
        await world.slash(world.ann, "wheel begin")
        seen.append(answer(world))
        await world.slash(world.ann, "wheel solve", answer=seen[-1])
        seen.append(answer(world))
        await world.slash(world.ann, "wheel stop")
    assert set(seen[:6]) == set(seen[6:]) == {puzzle.phrase for puzzle in pool}
    assert not set(seen[6:8]) & set(seen[4:6])


async def test_in_a_dm_spin_and_pass_are_moves(world):
    await world.ann.user.slash("wheel start", rules="show")
    await world.ann.user.slash("wheel begin")
    assert "Spin, buy a vowel or solve" in await world.dm(world.ann, "pass")
    assert "spin.gif" in (await world.dm(world.ann, "Spin")).pictures


async def test_a_double_tap_on_spin_cannot_land_on_a_letter_or_give_up(world):
    await world.slash(world.ann, "wheel start", rules="show")
    await world.tap(world.ann, "Begin")
    while world.game().contest.can_spin:
        board = await world.tap(world.ann, "Spin")
    bottom_row = board.stored.components[-1]["components"]
    assert [button["label"] for button in bottom_row] == ["Join", "Give up"]
    assert "Yes, give up" in (await world.tap(world.ann, "Give up")).buttons
