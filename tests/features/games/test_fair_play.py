"""What ordinary friends run into: typos, onlookers, walking out and stale buttons."""

import pytest

from tests.harness.mishaps import INTERLUDE, TURN
from tests.harness.moves import (
    COMPUTER_MOVE,
    ByCommand,
    ByTapping,
    land_on,
    tap_and_agree,
    tap_twice,
    type_a_challenge,
)
from tests.harness.tables import MISSES, near_miss

DESERTED = 300

both_ways = pytest.mark.parametrize("way", [ByCommand, ByTapping])


def booked(world):
    """Whether each member with a result won."""
    rows = world.sql("SELECT player_id, won FROM results")
    return {world.members[player].name: bool(won) for player, won in rows}


async def pick(world, kind, *texts, **options):
    """Ann sets the secret."""
    opened = await world.ann.slash(world.channel, f"{kind} start", picker="me", **options)
    return await world.submit(world.ann, opened, *texts)


async def reach_the_bonus_round(world):
    await world.slash(world.ann, "wheel start", rules="show", rounds=1)
    await world.tap(world.ann, "Begin")
    await world.slash(world.ann, "wheel solve", answer=world.game().contest.answer.text)
    assert world.game().contest.in_bonus
    await world.wait(INTERLUDE)


# Input that could not be right, or was already tried.


@both_ways
@pytest.mark.parametrize("rules", ["classic", "show"])
async def test_a_repeated_guess_costs_nothing(world, way, rules):
    player = way(world, "lingo")
    await player.start(world.ann, rules=rules)
    if rules == "show":
        await player.do(world.ann, "begin")
    await player.guess(world.ann, "moist")
    before = world.game()
    refusal = await player.guess(world.ann, "MOIST")
    assert refusal.private and "already been guessed" in refusal and world.game() == before


async def test_a_repeated_guess_at_the_daily_costs_nothing(world):
    board = await world.fill(world.ann, "Guess", "moist", on=await world.slash(world.ann, "daily"))
    assert "already been guessed" in await world.fill(world.ann, "Guess", "MOIST", on=board)
    assert "guess 2 of 6" in await world.slash(world.ann, "daily")


@both_ways
async def test_an_impossible_solution_costs_nothing(world, way):
    await world.seat_everyone("wheel")
    player = way(world, "wheel")
    for member, letter in [(world.ann, "z"), (world.bob, "x"), (world.cat, "j"), (world.ann, "a")]:
        await player.guess(member, letter)
    before = world.game()
    for solution, reason in [
        ("a", "has 5 letters, and yours has 1"),
        ("guavaa", "has 5 letters, and yours has 6"),
        ("guavs", "the board has A where yours has S"),
        ("quaza", "there is no Z"),
    ]:
        refusal = await player.solve(world.ann, solution)
        assert refusal.private and reason in refusal and world.game() == before
    await player.solve(world.ann, "llama")
    assert world.current == world.bob


@pytest.mark.parametrize(
    ("phrase", "typed", "solves"),
    [
        ("bucket and spade", "bucket & spade", True),
        ("bucket and spade", "bucket&spade", True),
        ("fish & chips", "fish & chips", True),
        ("two left boots", "2 left boots", False),
    ],
)
async def test_signs_and_digits_solve_or_cost_nothing(world, phrase, typed, solves):
    await pick(world, "wheel", phrase, "Thing", rules="show")
    await world.tap(world.bob, "Join")
    await world.tap(world.bob, "Begin")
    before = world.game()
    answer = await world.slash(world.bob, "wheel solve", answer=typed)
    if solves:
        assert world.game().contest.round == 2
    else:
        assert answer.private and "Spell out" in answer and world.game() == before


# Secrets.


@pytest.mark.parametrize("way_out", ["leave", "QUIT"])
@pytest.mark.parametrize("bots", [0, 1])
async def test_a_picked_word_waits_if_its_guesser_goes_before_guessing(world, way_out, bots):
    await pick(world, "lingo", "moist", bots=bots)
    await world.tap(world.bob, "Join")
    if way_out == "leave":
        await world.tap(world.bob, "Leave")
    else:
        await world.slash(world.bob, "lingo guess", word="QUIT")
    await world.wait(10 * COMPUTER_MOVE)
    assert "MOIST" not in world.board() and "Anyone can guess" in world.board()
    await world.slash(world.cat, "lingo guess", word="moist")
    assert booked(world) == {"cat": True}


@pytest.mark.parametrize("begun", [False, True])
async def test_a_picked_word_at_wheel_waits_too(world, begun):
    await pick(world, "wheel", "moist")
    for label in ["Join", *["Begin"] * begun, "Leave"]:
        await world.tap(world.bob, label)
    assert world.game().outcome is None and "MOIST" not in world.board()


async def test_replacing_a_pickers_unplayed_game_does_not_show_the_word(world):
    await pick(world, "lingo", "moist")
    await world.wait(DESERTED)
    await world.tap(world.bob, "Replace it", on=await world.slash(world.bob, "wheel start"))
    old, _new = world.public()
    assert "stays a secret" in old and "moist" not in str(old.components).lower()


async def test_only_its_owner_plays_a_word_again(world):
    await world.tap(world.cat, "Stop", on=await type_a_challenge(world, world.cat, "apple"))
    refusal = await world.tap(world.bob, "Same word in Lingo")
    assert refusal.private and world.cat.mention in refusal
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


# Onlookers and hints.


@pytest.mark.parametrize("kind", ["lingo", "wheel"])
async def test_an_onlookers_hint_changes_nothing(world, kind):
    await world.slash(world.ann, f"{kind} start")
    if kind == "wheel":
        await world.tap(world.ann, "Begin")
    before = world.game()
    assert (await world.tap(world.bob, "Hint")).private and world.game() == before


async def test_an_onlooker_is_seated_only_by_a_real_move_and_needs_one_for_a_result(world):
    await world.slash(world.ann, "lingo start")
    await world.tap(world.bob, "Join")
    before = world.game()
    for refusal in [
        await world.slash(world.cat, "lingo guess", word="sprya"),
        await world.tap(world.cat, "Guess"),
    ]:
        assert refusal.private and "You can join it" in refusal and world.game() == before
    assert "You're in the game" in await world.slash(world.cat, "lingo guess", word="spray")
    await world.slash(world.ann, "lingo guess", word="spray")
    await world.slash(world.bob, "lingo guess", word="guava")
    assert booked(world) == {"ann": False, "bob": True}


async def test_a_tap_in_the_bonus_round_seats_nobody(world):
    await reach_the_bonus_round(world)
    before = world.game()
    assert "too late to join" in await world.tap(world.bob, "B")
    assert world.game() == before and "Join" not in world.board().buttons


@pytest.mark.parametrize("kind", ["lingo", "wheel"])
async def test_against_others_a_hint_costs_the_turn(world, kind):
    await world.seat_everyone(kind)
    await world.hint(world.ann)
    assert world.current == world.bob
    assert f"{world.bob.mention}'s turn" in await world.tap(world.ann, "Hint")


async def test_hints_alone_do_not_give_away_a_friends_word(world):
    await pick(world, "lingo", "moist")
    await world.tap(world.bob, "Join")
    await world.hint(world.bob)
    assert "Hint" not in world.board().buttons
    await world.slash(world.bob, "lingo guess", word="spray")
    assert "Hint" in world.board().buttons


# Results.


@pytest.mark.parametrize("command", [("leave", {}), ("guess", {"word": "QUIT"})])
async def test_walking_out_after_a_move_is_a_loss(world, command):
    await world.slash(world.ann, "lingo start", attempts=2)
    await world.slash(world.ann, "lingo guess", word="spray")
    await world.slash(world.ann, f"lingo {command[0]}", **command[1])
    assert booked(world) == {"ann": False}


@pytest.mark.parametrize("stopped", [False, True])
async def test_the_first_to_quit_loses_however_the_game_ends(world, stopped):
    await world.seat_everyone("lingo")
    for member, word in zip((world.ann, world.bob), MISSES, strict=False):
        await world.slash(member, "lingo guess", word=word)
    await world.tap(world.bob, "Leave")
    await world.restart()
    if stopped:
        await world.slash(world.ann, "lingo stop")
    else:
        await world.slash(world.cat, "lingo guess", word="guava")
    assert booked(world) == {"ann": False, "bob": False} | ({} if stopped else {"cat": True})


@pytest.mark.parametrize("how", ["stop", "replace"])
async def test_stopping_a_game_after_a_move_saves_no_streak(world, how):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo guess", word="guava")
    await world.slash(world.ann, "lingo start", attempts=3)
    await world.slash(world.ann, "lingo guess", word="spray")
    await world.slash(world.bob, "lingo guess", word="moist")
    if how == "stop":
        await world.slash(world.ann, "lingo stop")
    else:
        busy = await world.slash(world.ann, "wheel start")
        assert "counts as a loss" in busy
        await world.tap(world.ann, "Replace it", on=busy)
    assert booked(world) == {"ann": False}
    assert "Win streak: **0**" in await world.slash(world.ann, "stats")


@pytest.mark.parametrize("left_first", [False, True])
async def test_a_member_who_is_forgotten_leaves_no_loss_behind(world, left_first):
    await world.seat_everyone("lingo")
    await world.slash(world.ann, "lingo guess", word="spray")
    if left_first:
        await world.tap(world.ann, "Leave")
    question = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, "Yes, forget me", on=question)
    await world.slash(world.bob, "lingo guess", word="guava")
    assert booked(world) == {"bob": True}


async def test_stopping_in_the_bonus_round_keeps_the_win(world):
    await reach_the_bonus_round(world)
    assert "wins with $1,000" in await world.slash(world.ann, "wheel stop")
    assert booked(world) == {"ann": True}


async def test_stopping_a_challenge_after_the_sixth_miss_keeps_the_win(make_world):
    world = await make_world()
    refusal = await type_a_challenge(world, world.ann, "qzxjq")
    await world.tap(world.ann, "Try anyway", on=refusal)
    while world.game().contest.board.miss_count < 6:
        await world.wait(COMPUTER_MOVE)
    assert "stumped the computer" in await world.tap(world.ann, "Stop")
    assert booked(world) == {"ann": True}


# Replacing a game.


async def test_a_game_is_not_stopped_for_one_that_cannot_start(world):
    await world.slash(world.ann, "lingo start")
    busy = await world.slash(world.ann, "wheel start")
    await world.configure("game-channels", world.guild.create_text_channel("elsewhere"))
    assert "aren't allowed" in await world.tap(world.ann, "Replace it", on=busy)
    assert world.game().outcome is None


@pytest.mark.parametrize(
    ("command", "options", "retry"),
    [("lingo start", {"picker": "me"}, "Try again"), ("challenge", {}, "Try another word")],
)
async def test_a_game_is_replaced_only_once_the_new_word_is_in(world, command, options, retry):
    await world.slash(world.ann, "lingo start")
    before = world.game()
    busy = await world.slash(world.ann, command, **options)
    refusal = await world.fill(world.ann, "Replace it", "recieve", on=busy)
    assert "not in the dictionary" in refusal and world.game() == before
    await world.fill(world.ann, retry, "moist", on=refusal)
    assert "stopped" in world.public()[0] and world.game().contest.answer.text == "moist"


async def test_replace_it_spares_a_newer_game(world):
    await world.slash(world.ann, "lingo start")
    busy = await world.slash(world.ann, "wheel start")
    await world.slash(world.ann, "lingo stop")
    await world.slash(world.ann, "lingo start", hard=True)
    assert "already a Lingo game" in await world.tap(world.ann, "Replace it", on=busy)
    assert world.game().options.hard and world.game().outcome is None


@pytest.mark.parametrize("kind", ["lingo", "wheel"])
@pytest.mark.parametrize("pace", ["live", "slow"])
async def test_anyone_can_replace_a_deserted_game(world, kind, pace):
    await world.slash(world.ann, f"{kind} start", pace=pace)
    await world.wait(DESERTED - 1)
    busy = await world.slash(world.bob, "lingo start")
    assert not busy.buttons and "If nobody plays, you can replace" in busy
    await world.wait(1)
    await world.tap(world.bob, "Replace it", on=await world.slash(world.bob, "lingo start"))
    assert (world.game().starter, booked(world)) == (world.bob.id, {})


async def test_advice_names_only_what_its_reader_can_do(world):
    await world.slash(world.ann, "lingo start", turns="solo")
    assert "join" not in (await world.slash(world.bob, "lingo start")).text.lower()
    assert "leave" not in await world.slash(world.bob, "lingo stop")
    await world.slash(world.ann, "lingo stop")
    await world.slash(world.ann, "lingo start")
    assert "You can join in" in await world.slash(world.bob, "lingo start")
    assert "in a DM" in await world.slash(world.bob, "lingo start")
    assert "in a DM" not in await world.slash(world.bob, "lingo start", picker="me")


# Stale controls.


async def test_cancel_does_not_claim_to_cancel_a_challenge_in_play(world):
    invitation = await world.slash(world.ann, "challenge")
    await world.dm(world.ann, "apple")
    assert "cancelled nothing" in await world.tap(world.ann, "Cancel", on=invitation)


async def test_cancel_spares_a_newer_challenge(world):
    older = await world.slash(world.ann, "challenge")
    await world.slash(world.ann, "challenge", game="lingo")
    assert "cancelled nothing" in await world.tap(world.ann, "Cancel", on=older)
    assert "Watch me guess" in await world.dm(world.ann, "apple")


async def test_a_double_tap_on_a_rounds_last_letter_spends_no_bonus_pick(world):
    await pick(world, "wheel", "mmm", "Thing", rules="show", rounds=1)
    await world.tap(world.bob, "Join")
    await world.tap(world.bob, "Begin")
    land_on(world, 600)
    await world.tap(world.bob, "Spin")
    assert "already moved on" in await tap_twice(world, world.bob, "M")
    assert (world.game().contest.in_bonus, world.game().contest.picks) == (True, "")


# Ways out, and back in.


async def test_with_a_friend_benched_the_last_player_can_give_up(world):
    await world.slash(world.ann, "lingo start")
    await world.tap(world.bob, "Join")
    for word in MISSES[:2]:
        await world.slash(world.ann, "lingo guess", word=word)
        await world.wait(TURN)
    assert "**GUAVA**" in await tap_and_agree(world, world.ann, "Give up")
    assert booked(world) == {"ann": False}


@pytest.mark.parametrize("kind", ["lingo", "wheel"])
async def test_a_picker_can_stop_during_play(world, kind):
    await pick(world, kind, "moist")
    await world.tap(world.bob, "Join")
    if kind == "wheel":
        await world.tap(world.bob, "Begin")
        await world.slash(world.bob, "wheel solve", answer=near_miss(world.game().contest.board))
    assert "**MOIST**" in await tap_and_agree(world, world.ann, "Stop")


async def test_leaving_and_joining_brings_no_earlier_turn(world):
    await world.seat_everyone("lingo")
    for member, word in zip((world.ann, world.bob), MISSES, strict=False):
        await world.slash(member, "lingo guess", word=word)
    await world.tap(world.bob, "Leave")
    await world.tap(world.bob, "Join")
    await world.slash(world.cat, "lingo guess", word="moist")
    assert world.current == world.ann


async def test_leaving_is_no_way_to_cut_in_on_the_one_who_stayed(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.bob, "lingo guess", word="spray")
    await world.tap(world.bob, "Leave")
    assert "wasn't played" in await world.slash(world.bob, "lingo guess", word="guava")
    assert world.current == world.ann
