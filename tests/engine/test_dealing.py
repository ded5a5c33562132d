from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from wordbot.engine.dealing import PuzzlePool
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.seen import MOST_REMEMBERED, Seen, checksums
from wordbot.engine.words.word_filter import WordFilter

POOL = PuzzlePool([Puzzle("milky way", "Place")], [["orb"], [], ["mars", "moon"]])
DOZEN = list("abcdefghijkl")
NOW = datetime(2026, 1, 1, tzinfo=UTC)


def drawn(count, history, seed=0, pool=POOL):
    return [entry.phrase for entry in Seen().after(history, NOW).draw(pool, count, Random(seed))]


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

    class Pack(list):
        def __getitem__(self, index):
            looked_at.append(index)
            return f"word {index}"

    assert len(Seen().draw(Pack([None] * 250_000), 15, Random(0))) == 15
    assert len(looked_at) == 15


def test_what_another_game_holds_comes_after_what_was_seen_and_before_a_games_own():
    seen = replace(Seen().after("a", NOW), held=checksums("b"))
    for seed in range(10):
        assert seen.draw("abcd", 9, Random(seed), besides="c") == list("dabc")


def test_the_last_unseen_entry_of_a_large_pool_is_found():
    words = [f"word {n}" for n in range(2000)]
    assert Seen().after(words[1:], NOW).draw(words, 1, Random(0)) == words[:1]


def test_a_pool_that_has_all_been_seen_is_gone_through_only_once():
    asked = []

    class Counting(WordFilter):
        def blocks(self, text):
            asked.append(text)
            return False

    words = [f"word {n}" for n in range(2000)]
    seen = Seen(filter=Counting()).after(words, NOW)
    for seed in range(10):
        assert seen.draw(list(words), 1, Random(seed))[0] in words[:1500]
    assert len(words) < len(asked) < 1.5 * len(words)


def test_servers_with_like_pools_keep_their_own_blocked_words_and_spellings():
    seen = Seen().after(["mars", "moon"], NOW)
    for blocked, spelling in [("mars", "Moon"), ("moon", "Mars"), ("mars", "Moön"), ("mars", "")]:
        pool = [Puzzle(word, "Place", spelling) for word in ("mars", "moon")]
        own = replace(seen, filter=WordFilter(blocked=frozenset([blocked])))
        (entry,) = own.draw(pool, 2, Random(0))
        assert entry.phrase != blocked and entry.spelling == spelling


def test_the_memory_is_bounded_and_forgets_the_oldest():
    one = Seen().after(["old"], NOW).records
    assert Seen().after(["old"] * 300, NOW).when("old") == 0 and len(one) == 10
    full = Seen(one + bytes(10 * (MOST_REMEMBERED - 1)))
    later = full.after(["new"], NOW)
    assert len(later.records) == len(full.records)
    assert later.is_fresh("old") and not full.is_fresh("old") and later.shown_at("new") == NOW
