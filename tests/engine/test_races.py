"""The rules of the two races."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.harness.racing import RaceTable
from tests.harness.tables import ANN, BOB, BOT, CAT, MISSES, near_miss
from wordbot.engine.actions import Guess, Join, Leave, Resume, Solve, Suspend
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.options import Kind, Pace, Picker, Rules
from wordbot.engine.play import play
from wordbot.engine.refusals import Refusal
from wordbot.engine.scores.results import results
from wordbot.engine.skill import Skill


def lingo_race(*others, **options):
    return RaceTable(Kind.LINGO, "guava", *others, rules=Rules.RACE, **options)


def wheel_race(*others, **options):
    return RaceTable(Kind.WHEEL, None, *others, rules=Rules.RACE, **options)


def test_a_solve_scores_for_spare_attempts_and_speed_and_a_miss_for_letters_placed():
    race = lingo_race(BOB, CAT)
    race.run(18)
    race.tries(ANN, "guava")
    race.tries(CAT, "gulag")
    race.run(72)
    race.tries(BOB, "stare", "gulag", "guava")
    race.tries(CAT, "suave")
    race.run(89)
    assert not race.game.outcome
    race.run(1)
    assert race.points == {ANN: 100 + 100 + 45, BOB: 100 + 60 + 25, CAT: 40}
    assert race.game.outcome == Outcome(Ending.WON, (ANN,))


def test_a_letter_that_was_given_earns_nothing():
    race = lingo_race(first_letter=True)
    race.tries(ANN, "ghost")
    assert race.points == {ANN: 0}


def test_a_slow_race_lasts_twelve_hours_and_ignores_speed():
    race = lingo_race(BOB, CAT, pace=Pace.SLOW)
    race.tries(ANN, "guava")
    race.run(12 * 3600 - 1)
    race.tries(BOB, "guava")
    race.run(1)
    assert race.points == {ANN: 200, BOB: 200}
    assert race.game.outcome.winners == (ANN, BOB)


def test_it_ends_when_all_are_done_and_not_before():
    race = lingo_race(BOB)
    race.tries(BOB, *MISSES[:6])
    with pytest.raises(Refusal, match="out of guesses"):
        race.tries(BOB, "guava")
    race.tries(CAT, "stare")
    race.tries(ANN, "guava")
    assert not race.game.outcome
    race.tries(CAT, "guava")
    assert race.game.outcome.winners == (ANN,)


def test_someone_who_never_shows_up_is_waited_for_a_minute():
    race = lingo_race(BOB)
    race.tries(ANN, "guava")
    race.run(59)
    assert not race.game.outcome
    race.run(1)
    assert race.game.outcome.winners == (ANN,)


@pytest.mark.parametrize("leaves", [True, False])
def test_a_pickers_secret_is_kept_if_nobody_tried(leaves):
    race = lingo_race(BOB, picker=Picker.ME)
    race.do(Leave(BOB)) if leaves else race.run(180)
    assert race.game.outcome and not race.game.shows_secret


def test_nobody_wins_without_solving():
    race = lingo_race()
    race.tries(ANN, "suave", *MISSES[:5])
    assert race.game.outcome == Outcome(Ending.OUT_OF_TRIES)
    assert [(result.won, result.winnings) for result in results(race.game)] == [(False, 30)]


def test_a_word_that_someone_else_has_tried_is_not_refused():
    race = lingo_race(BOB)
    race.tries(ANN, "stare")
    race.tries(BOB, "stare")
    assert race.contest.entry(BOB).tries == ("stare",)
    assert race.game.latest == ()


def test_a_leaver_keeps_their_points_and_gets_no_new_attempts():
    race = lingo_race(BOB, CAT)
    race.tries(ANN, "guava")
    race.tries(BOB, *MISSES[:2])
    race.do(Leave(ANN))
    race.do(Leave(BOB))
    race.do(Join(BOB))
    assert race.contest.board_of(BOB).attempts_left == 4
    race.do(Leave(BOB))
    race.do(Leave(CAT))
    assert [(result.player, result.won) for result in results(race.game)] == [
        (ANN, True),
        (BOB, False),
    ]


def test_downtime_is_not_counted():
    race = lingo_race(BOB)
    race.run(20)
    race.wait(seconds=8)
    context = replace(race.context, downtime=timedelta(seconds=7))
    race.game = play(race.game, Guess(ANN, "stare"), context)
    assert race.contest.elapsed == timedelta(seconds=21)
    race.do(Suspend())
    race.wait(hours=1)
    race.do(Resume())
    race.run(158)
    assert not race.game.outcome
    race.run(1)
    assert race.game.outcome


def test_letters_turn_over_for_a_minute_and_leave_time_to_type():
    race, patterns = wheel_race(), []
    for _second in range(60):
        race.run(1)
        patterns.append(race.contest.board.pattern)
    assert patterns[0] == "______ ____ ____ _____"
    assert len(set(patterns)) == len(set("betterlatethannever"))
    assert len(race.contest.board.hidden) == 1
    race.run(31)
    race.do(Solve(ANN, "Better late than never!"))
    assert 100 < race.points[ANN] <= 150


def test_everyone_who_solves_scores_for_the_tiles_still_hidden():
    race = wheel_race(BOB)
    race.do(Solve(ANN, "better late than never"))
    race.run(30)
    hidden = race.contest.board.pattern.count("_")
    race.do(Solve(BOB, "better late than never"))
    assert race.points == {ANN: 250, BOB: 100 + round(150 * hidden / 19)}


def test_a_wrong_answer_locks_only_its_player_out_for_ten_seconds():
    race = wheel_race(BOB)
    race.run(20)
    with pytest.raises(Refusal, match="19 letters"):
        race.do(Solve(ANN, "better late"))
    board = race.contest.board
    with pytest.raises(Refusal, match="is showing"):
        race.do(Solve(ANN, board.pattern.replace("_", board.guesses[0])))
    wrong = near_miss(board)
    race.do(Solve(ANN, wrong))
    race.do(Solve(BOB, wrong))
    race.run(9)
    with pytest.raises(Refusal, match="in 1 second"):
        race.do(Solve(ANN, "better late than never"))
    race.run(1)
    race.do(Solve(ANN, "better late than never"))
    assert race.contest.entry(ANN).solved


@pytest.mark.parametrize("start", [lingo_race, wheel_race])
def test_computers_take_a_human_time_and_keep_nobody_waiting(start):
    race = start(bots=1, skill=Skill.BEST)
    race.run(5)
    assert not race.contest.entry(BOT).tries
    race.win(ANN)
    race.run(1)
    assert race.game.outcome.winners == (ANN,)
    assert race.contest.entry(BOT).solved
    assert race.contest.entry(BOT).at > timedelta(seconds=20)
