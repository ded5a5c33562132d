from string import ascii_uppercase

import pytest

from tests.harness.moves import (
    COMPUTER_MOVE,
    ByCommand,
    ByTapping,
    open_thread,
    record_pings,
    tap_twice,
    watch_to_the_end,
)


@pytest.mark.parametrize("way", [ByCommand, ByTapping])
async def test_three_members_play_the_sample_game_across_a_restart(make_world, way):
    world = await make_world(secrets="what")
    play, pings = way(world, "wheel"), record_pings(world)
    await play.start(world.ann)
    await play.do(world.bob, "join")
    await play.do(world.cat, "join")
    await play.do(world.ann, "begin")
    for member, letter in zip([world.ann, *[world.bob] * 3], "EatF", strict=True):
        await play.guess(member, letter)
    assert "`_ _ A T`" in world.board() and "_ _ A T. Misses: E F" in world.board().alt
    await world.restart()
    await play.solve(world.cat, "that")
    await play.guess(world.ann, "h")
    await play.guess(world.ann, "w")

    (board,) = world.public()
    assert f"{world.ann.mention} won, after 3 misses in all" in board
    assert pings == ["bob", "cat", "ann"]


async def test_every_unused_letter_is_one_tap_and_a_double_tap_costs_nothing(world):
    await world.slash(world.ann, "wheel start")
    await world.tap(world.ann, "Begin")
    assert "Z has already been guessed" in await tap_twice(world, world.ann, "Z")
    assert set(ascii_uppercase) - set(world.board().buttons) == {"Z"}
    assert world.game().contest.board.miss_count == 1


async def test_the_lobby_explains_the_rules_and_seats_bots(world):
    lobby = await world.slash(world.ann, "wheel start", bots=1, skill="easy")
    assert "A hit keeps your turn" in lobby
    assert "hasn't begun" in await world.slash(world.ann, "wheel guess", letter="a")
    assert "Join the game first" in await world.tap(world.bob, "Begin")
    await world.choose(world.ann, "best")
    await world.tap(world.ann, "Add bot")
    await world.tap(world.ann, "Remove bot")
    await world.tap(world.ann, "Begin")
    await world.tap(world.bob, "Join")
    players = f"🤖 Wordbot (easy), 🤖 Chip (best), {world.bob.mention}"
    assert players in await world.form(world.ann, "Solve")


async def test_length_and_misses_in_a_thread(make_world):
    world = await make_world(secrets="guava what")
    play = ByCommand(world, "wheel", open_thread(world))
    await world.go_text_only(world.ann)
    await play.start(world.ann, length=4, misses=2)
    await play.do(world.ann, "begin")
    assert "single letter" in await play.guess(world.ann, "zq")
    assert "Misses (1 of 2): Z" in await play.guess(world.ann, "z")
    assert "Out of misses. The word was **WHAT**" in await play.solve(world.ann, "that")


async def test_an_option_of_the_other_rules_is_named(world):
    assert "I ignored `rounds`" in await world.slash(world.ann, "wheel start", rounds=2)


async def test_a_hint_fills_a_letter_and_marks_the_game(world):
    await world.seat_everyone("wheel")
    assert f"It's {world.ann.mention}'s turn" in await world.tap(world.bob, "Hint")
    await world.hint(world.ann)
    assert "assisted" in world.board()
    assert (len(world.game().contest.board.hits), world.current) == (1, world.bob)


async def test_a_picker_can_watch_computers_play_across_a_restart(world):
    opened = await world.ann.slash(world.channel, "wheel start", picker="me", bots=2, skill="best")
    await world.submit(world.ann, opened, "Rhythm")
    await world.tap(world.ann, "Begin")
    assert "You picked the secret" in await world.slash(world.ann, "wheel guess", letter="q")
    await world.wait(COMPUTER_MOVE)
    assert len(world.game().contest.calls) == 1
    await world.restart(down_for=600)
    assert "The word was **RHYTHM**" in await watch_to_the_end(world)
    assert world.game().outcome.ending == "won"


async def test_in_a_dm_a_letter_is_a_call_and_a_word_is_a_solution(world):
    await world.ann.user.slash("wheel start")
    await world.ann.user.slash("wheel begin")
    assert "`_ _ A _ A`" in await world.dm(world.ann, "A")
    assert "Not: LLAMA" in (await world.dm(world.ann, "llama")).alt
    assert "won with 1 miss!" in await world.dm(world.ann, "guava")


async def test_the_lobby_switches_rules_and_keeps_its_seats(world):
    await world.slash(world.ann, "wheel start", bots=1)
    assert "Join the game first" in await world.choose(world.bob, "show")
    await world.tap(world.bob, "Join")
    assert "**Wheel show** · 3 rounds" in await world.choose(world.bob, "show")
    assert "**Wheel** · 5 letters" in await world.choose(world.ann, "classic")
    await world.choose(world.ann, "show")
    await world.restart()
    assert "Spin" in (await world.tap(world.ann, "Begin")).buttons
    assert world.game().seating.players == [world.ann.id, -1, world.bob.id]
