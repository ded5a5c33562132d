from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import pytest

from tests.engine.guessers.lists import masked, misses, play_wheel, random_words, read_list
from wordbot.content import load_lexicon
from wordbot.engine.guessers import Contradiction, WheelGuesser
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.wheel.guesser import WHEEL_STRATEGIES
from wordbot.engine.guessers.wheel.search import plan
from wordbot.engine.guessers.words.pool import Pool
from wordbot.terminal.solver.playout import play_out


@cache
def fewest_misses(words):
    """Every letter at every turn, with no bounds."""
    totals = []
    for letter in set("".join(words)):
        groups = defaultdict(list)
        for word in words:
            groups[masked(word, letter)].append(word)
        if len(groups) > 1:
            later = sum(fewest_misses(tuple(group)) for group in groups.values())
            totals.append(sum(letter not in word for word in words) + later)
    return min(totals, default=0)


@pytest.mark.parametrize("seed", range(40))
def test_search_matches_brute_force(seed):
    words = random_words(seed, 8 + seed % 12, 3 + seed % 3, "abcdefghij")
    guesser = WheelGuesser(words)
    assert sum(misses(guesser, word) for word in words) == fewest_misses(tuple(words))


def test_search_beats_greed():
    words = random_words(0, 200, 4, "aabcdeeefghijklmn")
    search, greedy = WheelGuesser(words), WheelGuesser(words, "greedy")
    assert sum(misses(search, w) for w in words) < sum(misses(greedy, w) for w in words)


def test_the_sample_consecrate_game():
    guesser = WheelGuesser(read_list(Path("/usr/share/dict/web2")), "revealed")
    letters = play_wheel(guesser, "consecrate")
    assert letters == "eratpscno"
    boards = [(masked("consecrate", letters[:turn]), letters[:turn]) for turn in range(1, 9)]
    assert [len(guesser.candidates(*board)) for board in boards] == [813, 25, 11, 6, 6, 3, 1, 1]


@pytest.mark.parametrize(
    ("strategy", "letter", "count"),
    [
        ("frequency", "z", 9),
        ("length", "o", 8),
        ("revealed", "e", 5),
        ("slots", "b", 3),
        ("greedy", "d", 3),
    ],
)
def test_each_rung_of_the_ladder_counts_differently(strategy, letter, count):
    words = "zzzzzzzzzzzz oooo oooi ooou aeex aeea abdc abfd adgh".split()  # noqa: SIM905
    guesser = WheelGuesser(words, strategy)
    assert guesser.guess("a___", "ax") == letter
    assert len(guesser.candidates("a___", "ax")) == count


@pytest.mark.parametrize("strategy", WHEEL_STRATEGIES)
@pytest.mark.parametrize("secret", ["cat", "jazz", "q"])
def test_every_strategy_finishes_listed_and_unlisted_words(strategy, secret):
    assert set(play_wheel(WheelGuesser(["cat", "dog", "bird"], strategy), secret)) >= set(secret)


def test_letter_combinations_take_over_when_no_word_fits():
    guesser = WheelGuesser(["quit", "quiz", "queen", "eerie", "tee"])
    assert guesser.candidates("q_ota", "qota") == []
    assert guesser.guess("q_ota", "qota") == "u"


def test_letters_depend_on_neither_the_cache_nor_the_order_of_calls():
    words = random_words(3, 150, 5, "abcdefghijkl")
    used = WheelGuesser(words)
    games = {secret: play_wheel(used, secret) for secret in words}
    for secret in words[::-30]:
        for turn in reversed(range(len(games[secret]))):
            CACHE.clear()
            guessed = games[secret][:turn]
            fresh = WheelGuesser(words[::-1]).guess(masked(secret, guessed), guessed[::-1])
            assert fresh == games[secret][turn]


@pytest.mark.parametrize("work", [1_000, 20_000, 1_000_000])
@pytest.mark.parametrize("seed", range(4))
def test_a_plan_has_the_letters_that_separate_searches_find(seed, work):
    words = random_words(seed, 120, 4, "aabcdeeefghijk")
    pool = Pool(4, {word: 1 + number % 3 for number, word in enumerate(words)})
    _, *later = plan(pool, np.arange(pool.size), work)
    assert later or work < 1_000_000
    for ids, letter in later:
        assert next(plan(pool, ids, work))[1] == letter


def test_one_search_serves_every_game_of_its_length(monkeypatch):
    searches = []
    monkeypatch.setattr(
        "wordbot.engine.guessers.wheel.guesser.plan", lambda *a: searches.append(a) or plan(*a)
    )
    words = random_words(3, 150, 5, "abcdefghijkl")
    guesser = WheelGuesser(words)
    for word in words:
        play_wheel(guesser, word)
    assert len(searches) == 1


def test_search_passes_over_listed_words_when_told_that_the_word_is_unlisted():
    words = ["walks", "walked", "talks", "talker", "stalked", "balked"]
    search, greedy = WheelGuesser(words), WheelGuesser(words, "greedy")
    assert search.guess("talke_", "talke") == greedy.guess("talke_", "talke", unlisted=True) == "r"
    assert search.guess("talke_", "talke", unlisted=True) == "d"
    assert search.candidates("talke_", "talke", unlisted=True) == []


def test_on_words_left_off_a_list_search_beats_the_letter_model():
    words = load_lexicon().familiar
    secrets = Random(0).sample(words.of_length(7), 30)
    listed = set(words) - set(secrets)
    search = play_out(WheelGuesser(listed), secrets, unlisted=True)
    assert search.total < 0.9 * play_out(WheelGuesser(listed, "combinations"), secrets).total


def test_patterns_may_be_spaced_and_in_any_case():
    guesser = WheelGuesser(["what", "that", "chat", "Boat"])
    assert guesser.candidates("_ _ A T", "E, A") == ["boat", "chat", "what"]
    assert guesser.guess("_ _ A T", "EAT") == guesser.guess("__at", "tae") == "h"


@pytest.mark.parametrize(
    ("pattern", "guessed", "reason"),
    [
        ("", "", "A pattern needs"),
        ("c?t", "", "A pattern needs"),
        ("c_t", "c3", "from A to Z"),
        ("cat", "cat", "nothing left"),
        ("c_t", "abcdefghijklmnopqrstuvwxyz", "Every letter"),
        ("_" * 41, "", "at most 40"),
    ],
)
def test_impossible_boards_are_named(pattern, guessed, reason):
    with pytest.raises(Contradiction, match=reason):
        WheelGuesser(["cat"]).guess(pattern, guessed)


def test_an_unknown_strategy_is_refused():
    with pytest.raises(ValueError, match="one of: frequency"):
        WheelGuesser(["cat"], "psychic")
