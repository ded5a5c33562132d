"""A finished puzzle has its moment on the board, and a win looks like one."""

from io import BytesIO

import pytest
from PIL import Image

from tests.harness.mishaps import INTERLUDE, TURN
from tests.harness.moves import record_pings, watch_to_the_end
from tests.harness.world import walk

GOLD = (0xFF, 0xD2, 0x4D)
SHOW_WORDS = "guava grape lemon mango melon peach"


def has_banner(board):
    return Image.open(BytesIO(board.file("board.png"))).convert("RGB").getpixel((2, 2)) == GOLD


def accents(board):
    return [part["accent_color"] for part in board.components if "accent_color" in part]


async def solve(world, kind):
    answer = world.game().contest.answer.text
    await world.fill(world.current, "Guess" if kind == "lingo" else "Solve", answer)
    return answer.upper().replace(" ", "")


@pytest.mark.parametrize(("kind", "unit"), [("lingo", "word"), ("wheel", "round")])
async def test_a_solved_puzzle_stays_on_view_and_then_the_next_appears(make_world, kind, unit):
    world = await make_world(secrets=SHOW_WORDS)
    await world.seat_everyone(kind, rules="show")
    await solve(world, kind)
    solved = world.board().file("board.png")
    player, pings = world.current, record_pings(world)
    await world.tap(world.member("dan"), "Join")
    await world.wait(INTERLUDE - 1)
    board = world.board()
    assert (board.alt.startswith("Solved!"), has_banner(board), f"{unit} 1 of" in board) == (
        True,
    ) * 3
    assert kind == "lingo" or board.file("board.png") == solved  # Lingo's lights up new balls
    await world.restart()
    await world.wait(1)
    board = world.board()
    assert ("_" in board.alt, has_banner(board), f"{unit} 2 of" in board) == (True, False, True)
    assert (world.current, world.game().seating[player.id].missed, pings) == (player, 0, [])


async def test_a_move_during_the_interlude_is_for_the_next_puzzle(world):
    await world.seat_everyone("wheel", rules="show")
    await solve(world, "wheel")
    form = await world.current.click(world.board().message, label="Solve")
    assert "`_ " in "".join(part.get("content", "") for part in walk(form.modal["components"]))
    board = await world.tap(world.current, "Spin")
    assert ("round 2 of 3" in board, "Next puzzle" in board) == (True, False)


async def test_the_bonus_rounds_letters_wait_until_its_puzzle_is_on_view(world):
    await world.slash(world.ann, "wheel start", rules="show", rounds=1)
    await world.tap(world.ann, "Begin")
    await solve(world, "wheel")
    assert "Q" not in world.board().buttons
    await world.wait(INTERLUDE)
    assert "Q" in world.board().buttons


async def test_a_lost_word_is_shown_too_and_an_outage_does_not_strand_it(make_world):
    world = await make_world(secrets=SHOW_WORDS)
    await world.seat_everyone("lingo", rules="show")
    answer = world.game().contest.answer.text
    await world.wait(2 * TURN)
    assert (f"Nobody got **{answer.upper()}**" in world.board(), has_banner(world.board())) == (
        True,
        False,
    )
    await world.restart(down_for=60)
    assert "word 2 of" in world.board()


async def test_a_computer_waits_for_the_interlude(world):
    await world.slash(world.ann, "wheel start", rules="show", bots=1)
    await world.tap(world.ann, "Begin")
    answer = await solve(world, "wheel")
    await world.wait(INTERLUDE - 1)
    assert f"solved**{answer}**" in world.board().text.replace(" ", "")
    await world.wait(1)
    assert "Wordbot spun" in world.board()


async def test_a_win_has_a_colour_and_a_banner_or_a_headline_and_a_loss_has_none(world):
    await world.seat_everyone("lingo")
    won = await world.fill(world.ann, "Guess", "guava")
    assert ("🏆" in won, accents(won), has_banner(won)) == (False, [0xFFD24D], True)
    await world.slash(world.ann, "lingo start", attempts=1)
    lost = await world.fill(world.ann, "Guess", "spray")
    assert ("🏆" in lost, accents(lost), has_banner(lost)) == (False, [], False)
    await world.go_text_only(world.ann)
    await world.slash(world.ann, "lingo start")
    assert "\n## 🏆 ann wins!" in await world.fill(world.ann, "Guess", "guava")


async def test_a_challenger_who_stumps_the_computer_is_the_winner(make_world):
    world = await make_world()
    await world.go_text_only(world.ann)
    await world.dm(world.ann, "jazz")
    board = await watch_to_the_end(world, world.ann.user.dm_channel)
    assert "stumped" in board
    assert f"## 🏆 {world.ann.mention} wins!" in board


async def test_a_finished_daily_has_its_grid_as_a_picture_and_as_text_but_not_as_emoji(world):
    board = await world.fill(world.ann, "Guess", "guava", on=await world.slash(world.ann, "daily"))
    assert (has_banner(board), "`G U A V A`" in board, "🟩" in board) == (True, True, False)
