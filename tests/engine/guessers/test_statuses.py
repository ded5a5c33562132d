from collections import defaultdict
from random import Random

import numpy as np
import pytest

from tests.engine.guessers.lists import random_words
from wordbot.engine.guessers.lingo.statuses import (
    best_by_estimate,
    code_of,
    guesses_left,
    guesses_left_after,
    leading_weight,
    status_table,
)
from wordbot.engine.guessers.words.pool import Pool
from wordbot.engine.lingo.scoring import score


def weighted_pool(count, length):
    rng = Random(count)
    words = random_words(length, count, length, "abcdz")
    return Pool(length, {word: rng.choice([1, 16, 64]) for word in words})


def whole_table(pool):
    return status_table(pool, np.arange(len(pool.words)), pool.places)


@pytest.mark.parametrize("length", [1, 3, 5, 6, 8, 9, 12, 17, 21, 40])
def test_arrays_score_like_the_rules(length):
    pool = weighted_pool(25, length)
    expected = [[code_of(score(secret, guess)) for guess in pool.words] for secret in pool.words]
    assert whole_table(pool).tolist() == expected
    for guess in pool.words:
        status = score(pool.words[0], guess)
        fitting = [score(secret, guess) == status for secret in pool.words]
        assert pool.scoring(guess, status).tolist() == fitting


@pytest.mark.parametrize("length", [5, 12])
def test_so_do_those_of_a_whole_dictionary(length):
    pool = Pool(length, dict.fromkeys(random_words(length, 6000, length, "abcdefgz"), 1))
    secrets, words = np.array([0, 700, 701, 5000]), pool.words
    expected = [[code_of(score(words[secret], guess)) for guess in words] for secret in secrets]
    assert status_table(pool, secrets, pool.places).tolist() == expected


@pytest.mark.parametrize("count", [3, 30, 120])
def test_measures_match_grouping_by_hand(count):
    pool = weighted_pool(count, 4)
    leading, left = [], []
    for guess in pool.words:
        groups = defaultdict(list)
        for secret, weight in zip(pool.words, pool.weights, strict=True):
            groups[score(secret, guess)].append(weight)
        leading.append(sum(map(max, groups.values())))
        del groups[guess.upper()]
        weighed = sum(sum(group) * guesses_left(np.array(group)) for group in groups.values())
        left.append(weighed / pool.weights.sum())

    table = whole_table(pool)
    assert leading_weight(table, pool.weights).tolist() == leading
    assert guesses_left_after(table, pool.weights, 4).tolist() == pytest.approx(left)


@pytest.mark.parametrize("weights", [[1], [16], [1, 16, 64]])
@pytest.mark.parametrize("secrets", [3, 30, 120])
def test_a_bound_passes_over_none_of_the_best_guesses(secrets, weights):
    rng = Random(secrets)
    words = random_words(secrets, 400, 4, "abcdefgh")
    pool = Pool(4, dict.fromkeys(words, 0) | {w: rng.choice(weights) for w in words[:secrets]})
    table, weights = whole_table(pool)[:secrets], pool.weights[:secrets]
    ranked = guesses_left_after(table, weights, 4).argsort(kind="stable").tolist()
    leading = leading_weight(table, weights)
    for good in (ranked[:1], ranked[:20], rng.sample(ranked, 20)):
        assert best_by_estimate(table, weights, 4, leading, good).tolist() == ranked[: len(good)]
