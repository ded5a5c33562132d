"""What a place is worth, and how a season adds up."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from wordbot.engine.calendar import Calendar
from wordbot.engine.contest import Placing, Result
from wordbot.engine.scores.season import GRACE, Finish, Month, Ranks, finishes, month_for, total


def results(*ranks):
    """Of players 1, 2 and so on. None is someone who walked out."""
    return [
        Result(player, rank == 1, None, 0, False, True, placing=rank and Placing(rank, 99))
        for player, rank in enumerate(ranks, start=1)
    ]


def points(*ranks, played=()):
    return [finish.points for finish in finishes(results(*ranks), played).values()]


def test_points_go_by_place_and_the_size_of_the_field():
    assert points(1, 2, 3) == [42, 22, 10]
    assert points(*range(1, 9)) == [70, 50, 38, 30, 24, 18, 14, 10]
    for size in range(3, 101):
        worth = points(*range(1, size + 1))
        assert worth[0] > worth[1] > worth[2] and worth[-1] == 10
        assert all(a >= b for a, b in pairwise(worth))


def test_it_takes_three_people_and_a_finish():
    assert points(1, 2) == points(1, 2, played=[-1, -2]) == points(None, None, None) == []


def test_computers_take_no_place_and_add_nothing_to_the_field():
    assert points(2, 4, 7, played=[-1, -2, -3, -4]) == points(1, 2, 3)


def test_teammates_and_ties_share_the_places_that_they_cover():
    assert points(1, 1, 1, 1, 2, 2, 2, 2) == [47] * 4 + [16] * 4
    assert points(1, 1, 1) == [24] * 3
    assert not any(finish.is_win for finish in finishes(results(1, 1, 1)).values())


def test_leaving_or_being_removed_costs_the_others_nothing():
    assert points(1, 2, None) == [42, 22, 10]
    assert points(1, 2, played=[1, 2, 3]) == [42, 22]


@pytest.mark.parametrize("seed", range(20))
def test_a_void_is_as_if_they_had_come_last(seed):
    rng = Random(seed)
    ranks = [rng.randint(1, 5) for _ in range(rng.randint(3, 12))]
    first = finishes(results(*ranks))
    voided, again = first.pop(1), finishes(results(9, *ranks[1:]))
    for player, finish in first.items():
        assert finish.without(voided) == again[player]
        assert again[player].points >= finish.points


def test_only_the_best_six_count_so_grinding_cannot_beat_playing_well():
    assert total([10, 70, 20, 30, 40, 50, 60]) == 270
    assert total([Finish(3, 1, 3).points] * 100) < total([Finish(1, 1, 3).points] * 2)


def test_equal_totals_share_a_rank():
    ranks = Ranks(Counter([50, 50, 30, 10, 10, 5]))
    assert [ranks.of(n) for n in (50, 30, 10, 5)] == [1, 3, 4, 6] and ranks.size == 6


def test_a_party_counts_for_the_month_in_which_it_was_started_unless_it_drags_on():
    calendar, midnight = Calendar(ZoneInfo("Europe/Berlin")), datetime(2027, 3, 31, 22, tzinfo=UTC)
    minute = timedelta(minutes=1)
    assert str(month_for(midnight - minute, midnight + GRACE - minute, calendar)) == "2027-03"
    assert str(month_for(midnight - minute, midnight + GRACE, calendar)) == "2027-04"
    assert str(month_for(midnight, midnight + minute, calendar)) == "2027-04"
    assert Month.named("2028-02").last == date(2028, 2, 29)
    assert Month.named("2028-01").previous.last == date(2027, 12, 31)
