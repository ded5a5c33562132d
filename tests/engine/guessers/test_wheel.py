from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from tests.engine.guessers.lists import masked, misses, play_wheel, random_words, read_list
from wordbot.engine.guessers import Contradiction, WheelGuesser
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.wheel.guesser import WHEEL_STRATEGIES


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
