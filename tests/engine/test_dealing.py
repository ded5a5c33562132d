from collections import Counter
from random import Random

from wordbot.engine.dealing import Pool, draw
from wordbot.engine.words.puzzles import Puzzle

POOL = Pool([Puzzle("milky way", "Place")], [["orb"], [], ["mars", "moon"]])


def drawn(count, seen, seed=0):
    entries = draw(POOL, count, lambda secret: seen.get(secret, 0), Random(seed))
    return [entry.phrase for entry in entries]


def test_unseen_entries_come_first_and_then_those_seen_longest_ago():
    assert drawn(9, {"orb": 7, "milky way": 2, "moon": 5}) == ["mars", "milky way", "moon", "orb"]


def test_every_entry_is_as_likely_as_any_other_whatever_its_length():
    counts = Counter(drawn(1, {}, seed)[0] for seed in range(2000))
    assert len(counts) == 4 and min(counts.values()) > 430


def test_a_draw_looks_at_no_more_of_a_large_pack_than_it_needs():
    looked_at = []

    def last_seen(secret):
        looked_at.append(secret)
        return 0

    assert len(draw(Pool((), [["word"] * 250_000]), 15, last_seen, Random(0))) == 15
    assert len(looked_at) == 15
