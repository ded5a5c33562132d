"""Teams and the knockout, on the engine."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random
from statistics import fmean

import pytest

from tests.harness.formats import Evening, picked_teams
from tests.harness.racing import BREAK
from tests.harness.tables import ANN, BOB, BOT, CAT, DAN
from wordbot.engine.actions import AddComputer, Begin, Join, Leave, Skip, Stop
from wordbot.engine.contest import Placing
from wordbot.engine.party.awards import Feat
from wordbot.engine.party.formats import RoundEnd
from wordbot.engine.party.knockout import Knockout
from wordbot.engine.refusals import Refusal
from wordbot.engine.scores.results import results
from wordbot.engine.seats.seating import Seat, Seating
from wordbot.play.states import dump_game, load_game

EVE = 5


@pytest.mark.parametrize(("players", "teams"), [(2, 2), (8, 2), (9, 3), (15, 3), (16, 4), (100, 4)])
def test_teams_are_two_to_four_and_of_a_size(players, teams):
    sizes = Counter(Evening("teams", *range(2, players + 1)).teams.values())
    assert sorted(sizes) == list(range(teams))
    assert max(sizes.values()) - min(sizes.values()) <= 1


@pytest.mark.parametrize("scale", [1, 1000])
def test_teams_are_even_on_any_scale_and_differ_from_night_to_night(scale):
    strengths, gaps, line_ups = {p: p * scale for p in range(1, 9)}, [], set()
    for seed in range(30):
        seating = Evening("teams", *range(2, 9), strengths=strengths, seed=seed).game.seating
        gaps.append(abs(fmean(seating.team(0)) - fmean(seating.team(1))))
        line_ups.add(tuple(seating.team(seating[ANN].team)))
    assert fmean(gaps) < 0.6, "by chance alone it would be 1.4"
    assert len(line_ups) >= 8


def test_a_switch_moves_nobody_else_and_outlasts_later_deals():
    table = Evening("teams", BOB, CAT, DAN, lobby=True)
    before = table.teams
    table.do(Join(ANN, 1 - before[ANN]))
    table.do(Join(BOB, before[BOB]))
    assert table.teams == before | {ANN: 1 - before[ANN]}
    for newcomer in range(5, 20):
        table.do(Join(newcomer))
        assert (table.teams[ANN], table.teams[BOB]) == (1 - before[ANN], before[BOB])


def test_no_team_is_ever_left_empty():
    table = Evening("teams", BOB, CAT, lobby=True)
    table.do(Join(ANN, 0))
    table.do(Join(BOB, 0))
    with pytest.raises(Refusal, match="nobody in it"):
        table.do(Join(CAT, 0))
    with pytest.raises(Refusal, match="team is gone"):
        table.do(Join(CAT, 2))
    table.do(Leave(CAT))
    assert sorted(table.teams.values()) == [0, 1]


def test_dealing_teams_does_not_put_off_the_start():
    table = Evening("teams", BOB, lobby=True)
    table.run(59)
    table.do(Join(CAT))
    table.do(Join(CAT, 0))
    table.run(1)
    assert table.game.begun


def test_someone_alone_plays_against_a_computer():
    assert Evening("teams").teams == {ANN: 0, BOT: 1}


def test_a_team_scores_its_mean_and_all_of_it_wins():
    table = picked_teams([ANN, BOB, CAT], [DAN], rounds=2)
    gains = table.round(ANN, BOB, DAN, CAT)
    mean = round(fmean([gains[ANN], gains[BOB], gains[CAT]]))
    assert table.contest.format.scores == {0: mean, 1: gains[DAN]}
    table.round(ANN, BOB, stumped=[CAT, DAN])
    assert table.game.outcome.winners == (ANN, BOB, CAT)
    places = {result.player: result.placing for result in results(table.game)}
    assert places == dict.fromkeys([ANN, BOB, CAT], Placing(1, 2)) | {DAN: Placing(2, 2)}


def test_a_member_who_never_plays_counts_for_nothing():
    table = picked_teams([ANN, BOB], [CAT], rounds=2)
    assert table.round(ANN, CAT)[ANN] == table.contest.format.gains[0]
    table.round(ANN, CAT)
    assert table.game.outcome.winners == (ANN,)


def test_a_leaver_neither_sinks_their_team_nor_lifts_it():
    table = picked_teams([ANN, BOB], [CAT, DAN])
    table.tries(BOB, "crwth")
    first = table.round(DAN, ANN, CAT) | {BOB: table.contest.round_points(BOB)}
    table.do(Leave(BOB))
    table.do(Leave(DAN))
    second = table.round(ANN, CAT)
    assert first[BOB] < second[ANN] and first[DAN] > second[CAT]
    weak_one_left, strong_one_left = round((second[ANN] + first[BOB]) / 2), second[CAT]
    assert table.contest.format.gains == {0: weak_one_left, 1: strong_one_left}


def test_stepping_out_of_a_hard_round_is_excused_only_once():
    table, shares = picked_teams([ANN, BOB], [CAT, DAN], rounds=6), []
    for _time in range(2):
        table.round(BOB, ANN, CAT, DAN)
        table.run(BREAK + 1)
        table.do(Leave(BOB))
        own = table.round(CAT, DAN, ANN)[ANN]
        shares.append(table.contest.format.gains[0] / own)
    assert shares == [1, pytest.approx(0.5, abs=0.01)]


def test_a_latecomer_joins_the_team_with_fewest_playing_and_a_leaver_comes_back_to_their_own():
    table = picked_teams([ANN, BOB, CAT], [DAN, EVE])
    table.round(ANN, BOB, DAN, EVE)
    table.do(Leave(CAT))
    table.do(Leave(BOB))
    table.do(Join(6, 1))
    table.do(Join(CAT))
    assert (table.teams[6], table.teams[CAT]) == (0, 0)


def test_the_slowest_go_out_until_a_final_that_starts_level():
    table = Evening("knockout", BOB, CAT, DAN, rounds=3)
    table.round(ANN, CAT, DAN, BOB)
    assert table.still_in == [ANN, CAT, DAN]
    table.do(Join(EVE))
    table.round(BOB, ANN, EVE, DAN, CAT)
    assert table.still_in == [ANN, DAN]
    table.round(CAT, BOB, EVE, DAN, ANN)
    assert table.game.outcome.winners == (DAN,) and table.points[ANN] > table.points[DAN]
    places = {result.player: result.placing for result in results(table.game)}
    assert places == {p: (n, 5) for n, p in enumerate([DAN, ANN, CAT, BOB, EVE], start=1)}
    prize = next(a for a in table.contest.awards(table.game.seating) if a.feat is Feat.CONSOLATION)
    assert prize.players == (BOB,)


def test_a_small_field_plays_heats_of_several_rounds():
    table, field = Evening("knockout", BOB, CAT, DAN, rounds=8), []
    while not table.game.outcome:
        table.round(ANN, BOB, CAT, DAN)
        field.append(len(table.still_in))
    assert field == [4, 4, 3, 3, 3, 2, 2, 2]


def test_with_two_nobody_goes_out_and_every_round_counts():
    table = Evening("knockout", BOB, rounds=3)
    table.round(ANN, stumped=[BOB])
    table.round(ANN, stumped=[BOB])
    table.round(BOB, ANN)
    assert table.still_in == [ANN, BOB] and table.game.outcome.winners == (ANN,)


def test_a_leaver_goes_out_before_anyone_who_stayed():
    table = Evening("knockout", BOB, CAT, rounds=2)
    table.win(BOB)
    table.do(Leave(BOB))
    table.round(ANN, stumped=[CAT])
    assert table.still_in == [ANN, CAT]


def test_a_tie_at_the_line_puts_nobody_out_while_there_is_time():
    table = Evening("knockout", BOB, CAT, DAN, rounds=3)
    table.round(ANN, stumped=[BOB, CAT, DAN])
    assert len(table.still_in) == 4
    table.round(CAT, ANN, BOB, DAN)
    assert table.still_in == [ANN, CAT]


def test_a_knockout_that_is_stopped_goes_to_the_best_of_its_last_heat():
    table = Evening("knockout", BOB, CAT, DAN, rounds=3)
    table.round(BOB, CAT, ANN, DAN)
    table.run(BREAK + 1)
    table.do(Stop(ANN))
    assert table.game.outcome.winners == (BOB,)


@pytest.mark.parametrize("rounds", [2, 3, 8, 30])
def test_every_field_fits_the_rounds(rounds):
    rng = Random(rounds)
    for size in range(3, 101):
        seating = Seating(tuple(map(Seat, range(1, size + 1))))
        knockout, totals, field = Knockout(), Counter(), [size]
        for number in range(1, rounds):
            gains = dict(zip(seating.players, rng.sample(range(10**6), size), strict=True))
            totals.update(gains)
            times = dict.fromkeys(gains, timedelta())
            end = RoundEnd(number, rounds - number, seating, gains, 1, totals, {}, times)
            knockout = knockout.after_round(end)
            field.append(len(knockout.still_in(seating)))
        assert field[-1] == 2
        assert len(set(field)) == min(rounds, size - 1), "someone goes whenever someone can"


@pytest.mark.parametrize("seed", range(24))
def test_a_knockout_reaches_its_final_whoever_ties_comes_or_goes(seed):
    rng = Random(seed)
    size, rounds = (100, 3) if seed == 0 else (rng.randint(3, 14), rng.randint(2, 6))
    table = Evening("knockout", *range(2, size + 1), rounds=rounds, lobby=True, seed=seed)
    if size < 100 and seed % 6 == 1:
        table.do(AddComputer(ANN))
    table.do(Begin(ANN))
    out, was_removed, skipped = set(), False, rng.choice([0, 0, *range(1, rounds)])
    while not table.game.outcome:
        assert not out & set(table.still_in), "nobody comes back in"
        out |= set(table.game.seating.players) - set(table.still_in)
        if table.contest.round == rounds:
            assert len(table.still_in) == 2 or (was_removed and len(table.still_in) < 2)
        number = table.contest.round
        for player in rng.sample(range(2, size + 4), size // 2 + 1):
            with suppress(Refusal):
                was_seated = player in table.game.seating
                rng.choice([table.win] * 4 + [lambda p: table.do(Leave(p))])(player)
                was_removed |= was_seated and player not in table.game.seating
            table.run(rng.choice([0, 0, 0, 1]))
        was_in = len(table.still_in)
        if number == skipped == rounds - 1 and was_in > 2:
            with pytest.raises(Refusal, match="who is in the final"):
                table.do(Skip(ANN))
            table.win(ANN)
        elif number == skipped:
            table.do(Skip(ANN))
            assert len(table.still_in) == was_in
        else:
            table.win(ANN)
        while not (table.game.outcome or table.contest.round > number):
            table.run(5)
        assert load_game(dump_game(table.game)) == table.game
    assert table.contest.round == rounds
    assert set(table.game.outcome.winners) <= set(table.still_in) or not table.still_in
