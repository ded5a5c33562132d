import pytest

from tests.harness.mishaps import guesses, repeat_last
from tests.harness.moves import (
    COMPUTER_MOVE,
    ByCommand,
    ByTapping,
    open_thread,
    record_pings,
    tap_twice,
)
from tests.harness.world import GALLERY


@pytest.mark.parametrize("way", [ByCommand, ByTapping])
async def test_three_members_play_the_sample_game_across_a_restart(world, way):
    play, pings = way(world, "lingo"), record_pings(world)
    await play.start(world.ann)
    await play.do(world.bob, "join")
    await play.do(world.cat, "join")
    for word in ("spray", "arrow", "again"):
        await play.guess(world.current, word)
    assert "`a g A - -` **AGAIN** cat" in world.board()
    await world.restart()
    for word in ("games", "curve", "suave"):
        await play.guess(world.current, word)
        assert "guava" not in str(world.board().components).lower()
    await play.guess(world.ann, "Guava ")

    (board,) = world.public()
    assert (
        "SPRAY ---a-. ARROW a----. AGAIN agA--. GAMES Ga---. CURVE -U-V-. SUAVE -UAV-." in board.alt
    )
    assert f"{world.ann.mention} won, after 7 guesses in all" in board
    assert list(board.buttons) == ["Play again", "Analyse", "Look it up"]
    assert board.buttons["Look it up"]["url"].endswith("/guava")
    assert pings == ["ann", *["bob", "cat", "ann"] * 2]  # Bob's joining starts Ann's clock
    won = dict(world.sql("SELECT player_id, won FROM results"))
    assert won == {world.ann.id: 1, world.bob.id: 0, world.cat.id: 0}


async def test_a_refused_guess_is_private_and_costs_nothing(world):
    await world.seat_everyone("lingo")
    before = world.game()
    for member, word, reason in [
        (world.ann, "letter", "has 5 letters, and yours has 6"),
        (world.ann, "helpm", "“helpm” is not in the dictionary"),
        (world.ann, "@everyone", "only the letters A to Z"),
        (world.bob, "guava", f"It's {world.ann.mention}'s turn"),
    ]:
        answer = await world.slash(member, "lingo guess", word=word)
        assert (answer.private, reason in answer, answer.pings) == (True, True, []), answer
    assert f"It's {world.ann.mention}'s turn" in await world.tap(world.bob, "Guess")
    assert "use the `/lingo` commands" in await world.slash(world.ann, "wheel guess", letter="a")
    assert world.game() == before


async def test_a_modal_opened_before_a_restart_counts(world):
    await world.slash(world.ann, "lingo start")
    opened = await world.ann.click(world.board().message, label="Guess")
    await world.restart()
    await world.submit(world.ann, opened, "gulag")
    assert "`G U - a -`" in world.board()


async def test_newcomers_take_seats_by_guessing(world):
    await world.slash(world.ann, "lingo start")
    await world.fill(world.bob, "Guess", "spray")
    answer = await world.slash(world.cat, "lingo guess", word="guava")
    assert answer.private
    assert "wasn't played" in answer
    assert (guesses(world), len(world.game().seating.seats)) == (["spray"], 3)


async def test_quit_reveals_the_word_only_when_nobody_else_is_playing(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.bob, "lingo join")
    assert "GUAVA" not in await world.slash(world.ann, "lingo guess", word="QUIT")
    await world.tap(world.bob, "Give up")
    assert "The word was **GUAVA**" in world.board()


async def test_quit_is_a_word_in_a_four_letter_game(make_world):
    world = await make_world(secrets="quiz guava")
    await world.slash(world.ann, "lingo start", length=4)
    assert "`Q U I -`" in await world.slash(world.ann, "lingo guess", word="QUIT")


async def test_attempts_hard_mode_and_first_letter(make_world):
    world = await make_world(secrets="cynic")
    play = ByCommand(world, "lingo")
    assert "`C _ _ _ _`" in await play.start(world.ann, attempts=2, hard=True, first_letter=True)
    await play.guess(world.ann, "cecum")
    assert "needs a second C" in await play.guess(world.ann, "candy")
    assert "Out of guesses. The word was **CYNIC**" in await play.guess(world.ann, "civic")


async def test_a_length_that_the_word_list_lacks_is_explained(world):
    assert "Lengths to try: 5" in await world.slash(world.ann, "lingo start", length=12)
    assert world.public() == []


async def test_a_solo_game_is_closed_to_others(world):
    assert "Join" not in (await world.slash(world.ann, "lingo start", turns="solo")).buttons
    assert "solo game" in await world.tap(world.bob, "Guess")


async def test_of_two_right_answers_in_an_open_game_one_wins_and_the_next_is_untouched(world):
    pings = record_pings(world)
    await world.seat_everyone("lingo", turns="open")
    await world.fill(world.cat, "Guess", "spray")
    late = await world.bob.click(world.board().message, label="Guess")
    await world.fill(world.cat, "Guess", "guava")
    await world.tap(world.ann, "Play again")
    assert "That game is over" in await world.submit(world.bob, late, "guava")
    assert world.sql("SELECT player_id FROM results WHERE won") == [(world.cat.id,)]
    assert (guesses(world), world.game().options.turns, pings) == ([], "open", [])


async def test_the_picker_sets_the_word_and_cannot_guess(world):
    opened = await world.ann.slash(world.channel, "lingo start", picker="me")
    refusal = await world.submit(world.ann, opened, "aplpe")
    assert refusal.private
    assert "Did you mean apple" in refusal
    await world.fill(world.ann, "Try again", "ApPle", on=refusal)
    assert "apple" not in str(world.board().components).lower()
    refusal = await world.slash(world.ann, "lingo guess", word="apple")
    assert refusal.private
    assert "You picked the secret" in refusal
    await world.fill(world.bob, "Guess", "apple")
    assert f"{world.bob.mention} won in 1 guess!" in world.board()


async def test_a_computer_seat_plays_on_after_a_restart_and_pings_no_lone_player(world):
    pings = record_pings(world)
    await world.slash(world.ann, "lingo start", bots=1, skill="best")
    assert "is thinking" in await world.slash(world.ann, "lingo guess", word="suave")
    await world.restart()
    await world.wait(COMPUTER_MOVE)
    assert "Wordbot won, after 2 guesses in all" in world.board()
    await world.tap(world.ann, "Play again")
    assert ([seat.skill for seat in world.game().seating.seats], pings) == ([None, "best"], [])


async def test_a_double_tap_on_hint_gives_one_letter(world):
    await world.slash(world.ann, "lingo start")
    await world.hint(world.ann, "meaning")  # after which Hint has no form, and gives a letter
    assert "moved on" in await tap_twice(world, world.ann, "Hint")
    assert "`G _ _ _ _`" in world.board()
    assert "assisted" in world.board()


async def test_a_repeated_interaction_is_one_move(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="spray")
    repeat_last(world, "INTERACTION_CREATE")
    await world.env.settle()
    assert (guesses(world), len(world.messages())) == (["spray"], 1)


async def test_a_guess_after_the_board_is_deleted_counts_once_and_brings_a_new_one(world):
    board = await world.slash(world.ann, "lingo start")
    await world.member("mod", manage_messages=True).delete(board.message)
    await world.slash(world.ann, "lingo guess", word="spray")
    assert (guesses(world), len(world.public())) == (["spray"], 1)


async def test_chat_is_no_move_and_a_thread_has_its_own_game(world):
    thread = open_thread(world)
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo start", thread)
    for text in ("e", "guava", "good luck all"):
        await world.ann.send(world.channel, text)
    await ByTapping(world, "lingo", thread).guess(world.ann, "guava")
    assert "won in 1 guess" in world.board(thread)
    assert (guesses(world), len(world.messages())) == ([], 1)


async def test_in_a_dm_a_guess_can_be_a_command_a_tap_or_a_message(world):
    ann, dm = world.ann.user, world.ann.user.dm_channel
    await ann.slash("lingo start")
    await ann.slash("lingo guess", word="spray")
    await world.fill(ann, "Guess", "arrow", on=world.board(dm))
    assert "not in the dictionary" in await world.dm(world.ann, "helpm")
    assert "won in 3 guesses" in await world.dm(world.ann, "Guava")


async def test_a_board_has_a_picture_with_alt_text_and_no_flag_letters(world):
    await world.slash(world.ann, "lingo start")
    board = await world.slash(world.ann, "lingo guess", word="roman")
    (gallery,) = [part for part in board.components if part["type"] == GALLERY]
    assert "1 in the wrong place" in gallery["items"][0]["description"]
    assert board.file("board.png").startswith(b"\x89PNG")
    assert not any("\U0001f1e6" <= character <= "\U0001f1ff" for character in board.text)


async def test_a_guess_being_typed_outlives_the_boards_moving(world):
    await world.slash(world.ann, "lingo start")
    opened = await world.ann.click(world.board().message, label="Guess")
    await world.chat()
    await world.slash(world.bob, "lingo join")
    stub, _ = world.public()
    assert (stub.buttons, stub.pictures) == ({}, [])
    await world.submit(world.ann, opened, "gulag")
    assert "GULAG" in world.board()
    assert len(world.public()) == 2
