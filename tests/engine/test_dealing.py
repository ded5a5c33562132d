from collections import Counter
from random import Random

import pytest

from wordbot.engine.dealing import PuzzlePool, draw, sightings
from wordbot.engine.words.puzzles import Puzzle

POOL = PuzzlePool([Puzzle("milky way", "Place")], [["orb"], [], ["mars", "moon"]])
DOZEN = list("abcdefghijkl")


def drawn(count, history, seed=0, pool=POOL):
    return [entry.phrase for entry in draw(pool, count, sightings(history), Random(seed))]


def test_unseen_entries_come_first_and_the_latest_last():
    first, *others, last = drawn(9, ["milky way", "moon", "orb"])
    assert (first, sorted(others), last) == ("mars", ["milky way", "moon"], "orb")


@pytest.mark.parametrize("at_once", [1, 5])
def test_each_lap_has_every_entry_once_in_a_new_order(at_once):
    history = []
    while len(history) < 120:
        history += drawn(at_once, history, len(history), PuzzlePool((), [DOZEN]))
    laps = {tuple(history[start : start + 12]) for start in range(0, 120, 12)}
    assert len(laps) == 10 and all(sorted(lap) == DOZEN for lap in laps)
    assert all(len(set(history[start : start + 4])) == 4 for start in range(117))


def test_an_entry_added_late_does_not_repeat_to_catch_up():
    history = DOZEN[1:] * 5
    for seed in range(24):
        history += drawn(1, history, seed, PuzzlePool((), [DOZEN]))
    assert history[55] == "a" and history.count("a") <= 3


def test_every_entry_is_as_likely_as_any_other_whatever_its_length():
    counts = Counter(drawn(1, [], seed)[0] for seed in range(2000))
    assert len(counts) == 4 and min(counts.values()) > 430


def test_a_draw_looks_at_no_more_of_a_large_pack_than_it_needs():
    looked_at = []

    def last_seen(secret):
        looked_at.append(secret)

    assert len(draw(PuzzlePool((), [["word"] * 250_000]), 15, last_seen, Random(0))) == 15
    assert len(looked_at) == 15
