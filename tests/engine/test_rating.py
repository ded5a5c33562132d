"""Whom a race or a party rates, and how far it moves them."""

from random import Random

import pytest

from tests.harness.formats import Evening, picked_teams
from tests.harness.racing import BREAK, RaceTable
from tests.harness.tables import ANN, BOB, CAT, DAN
from wordbot.engine.actions import AddComputer, Begin, Leave, Stop
from wordbot.engine.options import Kind, Rules
from wordbot.engine.rating import Finish, Rating, finishes, rate
from wordbot.play.states import dump_game, load_game


def race(*others, **options):
    return RaceTable(Kind.LINGO, "guava", *others, rules=Rules.RACE, **options)


def order(table):
    """Best first, from the game as it is stored. Those whom it does not count for are negated."""
    found = sorted(finishes(load_game(dump_game(table.game))), key=lambda finish: finish.place)
    return [finish.player if finish.counts else -finish.player for finish in found]


def test_a_race_rates_the_people_who_tried_even_if_they_left():
    table = race(BOB, CAT, DAN, lobby=True)
    table.do(AddComputer(ANN))
    table.do(Begin(ANN))
    table.tries(ANN, "stare")
    table.do(Leave(ANN))
    table.win(CAT)
    table.tries(BOB, "stare")
    table.win(BOB)
    table.run(600)
    assert order(table) == [CAT, BOB, ANN]


def test_one_person_and_a_computer_are_not_rated():
    table = race(lobby=True)
    table.do(AddComputer(ANN))
    table.do(Begin(ANN))
    table.win(ANN)
    table.run(600)
    assert table.game.outcome and order(table) == []


def test_equal_points_tie():
    table = race(BOB)
    table.win(ANN)
    table.win(BOB)
    assert finishes(table.game) == [Finish(ANN, 1), Finish(BOB, 1)]


def test_a_race_in_which_nobody_scored_is_not_rated():
    table = race(BOB)
    table.tries(ANN, "chess")
    table.tries(BOB, "chess")
    table.run(600)
    assert table.points == {ANN: 0, BOB: 0} and table.game.outcome and order(table) == []


@pytest.mark.parametrize(
    ("solver", "expected"),
    [(None, [-BOB, -CAT, ANN]), (CAT, [CAT, -BOB, ANN]), (ANN, [-BOB, -CAT, ANN])],
)
def test_whoever_stops_a_race_comes_last_and_those_cut_off_are_not_moved(solver, expected):
    table = race(BOB, CAT)
    for player in (ANN, BOB, CAT):
        table.tries(player, "chess")
    if solver:
        table.win(solver)
    table.do(Stop(ANN))
    assert order(table) == expected


def test_a_moderator_who_stops_a_race_costs_nobody_anything():
    table = race(BOB)
    table.tries(ANN, "stare")
    table.tries(BOB, "chess")
    table.do(Stop(DAN, moderator=True))
    assert order(table) == []


def test_a_party_rates_a_leaver_and_a_slow_starter_but_no_latecomer():
    table = Evening("points", BOB, CAT, rounds=3)
    table.round(BOB, ANN, stumped=[CAT])
    table.do(Leave(BOB))
    for _round in range(2):
        table.round(DAN, ANN, CAT)
    assert table.points[DAN] > table.points[CAT] and order(table) == [ANN, CAT, BOB]


def test_stopping_a_party_does_not_save_a_place_that_is_being_lost():
    table = Evening("points", BOB, CAT, DAN)
    table.round(BOB, ANN, CAT, DAN)
    table.run(BREAK)
    table.win(BOB)
    table.win(CAT)
    table.do(Stop(ANN))
    assert [s.player for s in table.contest.standings(table.game.seating)] == [BOB, ANN, CAT, DAN]
    assert order(table) == [BOB, CAT, ANN, DAN]


@pytest.mark.parametrize(
    ("first_round", "expected"),
    [((ANN, BOB, CAT), [-ANN, BOB, CAT]), ((BOB, ANN, CAT), [BOB, ANN, CAT])],
)
def test_stopping_a_party_while_ahead_gains_nothing(first_round, expected):
    table = Evening("points", BOB, CAT)
    table.round(*first_round)
    table.do(Stop(ANN))
    assert order(table) == expected


def test_a_party_stopped_in_its_first_round_counts_only_against_whoever_stopped_it():
    table = Evening("points", BOB)
    table.tries(ANN, "crwth")
    table.win(BOB)
    table.do(Stop(ANN))
    assert order(table) == [-BOB, ANN]


def test_teammates_are_rated_by_their_own_points():
    table = picked_teams((ANN, DAN), (BOB, CAT), rounds=2)
    for _round in range(2):
        table.round(ANN, BOB, CAT, DAN)
    assert order(table) == [ANN, BOB, CAT, DAN]


def test_a_knockout_rates_by_who_lasted():
    table = Evening("knockout", BOB, CAT, rounds=2)
    table.round(ANN, BOB, CAT)
    table.round(CAT, BOB, ANN)
    assert table.points[CAT] > table.points[ANN] and order(table) == [BOB, ANN, CAT]


@pytest.mark.parametrize("size", [2, 3, 12, 100])
def test_newcomers_end_in_the_order_that_they_finished_and_no_crowd_moves_them_further(size):
    after = rate([Finish(player, player) for player in range(1, size + 1)], {})
    scores = [rating.score for rating in after.values()]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0], scores[-1]) == (1053, 947)


def test_a_worse_place_never_gives_a_better_rating_and_a_tie_draws_ratings_together():
    rng = Random(1)
    for _case in range(50):
        before = {p: Rating(rng.uniform(10, 40), rng.uniform(1, 8), 9) for p in range(1, 6)}
        rest = [Finish(player, 2 * rng.randint(1, 4)) for player in range(2, 6)]
        mus = [rate([Finish(ANN, place), *rest], before)[ANN].mu for place in range(1, 10)]
        assert mus == sorted(mus, reverse=True) and mus[0] > before[ANN].mu > mus[-1]
    tied = rate([Finish(ANN, 1), Finish(BOB, 1)], {ANN: Rating(35)})
    assert 25 < tied[BOB].mu < tied[ANN].mu < 35


def test_someone_who_was_cut_off_or_is_left_alone_keeps_their_rating():
    before = {BOB: Rating(30, 4, 7)}
    after = rate([Finish(BOB, 1, counts=False), Finish(ANN, 2)], before)
    assert after[BOB] == before[BOB] and after[ANN].score < 1000 and after[ANN].games == 1
    assert rate([Finish(BOB, 1)], before) == before
