import pickle
from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

import pytest

from tests.engine.guessers.lists import keeps_hard_rules, play_lingo, random_words, read_list
from tests.harness.reference import REFERENCE
from wordbot.engine.guessers import Contradiction, LingoGuesser, NoWordFits
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.lingo.guesser import LINGO_STRATEGIES
from wordbot.engine.lingo.scoring import score

WORDS = ["guava", "gulag", "guard", "speed", "abide", "crane"]


def fewest_guesses(answers, guesses, hard):
    """Every guess at every turn, with no bounds."""

    @cache
    def total(secrets, allowed):
        totals = []
        for guess in allowed:
            groups = defaultdict(list)
            for secret in secrets:
                groups[score(secret, guess)].append(secret)
            if len(groups) > 1 or guess in secrets:
                groups.pop(guess.upper(), None)
                later = (
                    total(tuple(group), still_allowed(allowed, (guess, status)))
                    for status, group in groups.items()
                )
                totals.append(len(secrets) + sum(later))
        return min(totals)

    def still_allowed(allowed, clue):
        return tuple(w for w in allowed if keeps_hard_rules(w, [clue])) if hard else allowed

    return total(tuple(answers), tuple(guesses))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_search_matches_brute_force(seed, hard):
    guesses = random_words(seed, 26, 2 + seed % 2, "abcdefgh")
    answers = Random(seed).sample(guesses, 16)
    guesser = LingoGuesser(answers, guesses, hard)
    games = [play_lingo(guesser, secret) for secret in answers]
    assert sum(map(len, games)) == fewest_guesses(answers, guesses, hard)


@pytest.mark.parametrize("strategy", LINGO_STRATEGIES)
def test_every_strategy_keeps_to_hard_mode(strategy):
    words = random_words(1, 120, 4)
    guesser = LingoGuesser(words[::2], words, hard=True, strategy=strategy)
    for secret in words[::2]:
        clues = play_lingo(guesser, secret)
        assert all(keeps_hard_rules(clues[turn][0], clues[:turn]) for turn in range(len(clues)))


def test_hard_mode_looks_further_when_every_likely_guess_would_need_a_seventh():
    trap = [letter + "aaaa" for letter in "bcdefgh"]
    answers = trap + random_words(0, 12, 5, "mnopqr")
    # These split the answers far better, but each leaves the trap's words to be tried one by one.
    tempting = [word + "a" for word in random_words(1, 400, 4, "mnopqr")]
    guesser = LingoGuesser(answers, [*tempting, "zbczz"], hard=True)
    assert guesser.guess() == "zbczz"
    assert max(len(play_lingo(guesser, secret)) for secret in answers) == 6


def test_hard_mode_still_finds_every_word_when_six_guesses_cannot_be_enough():
    answers = [letter + "aaaa" for letter in "bcdefghi"]
    guesser = LingoGuesser(answers, random_words(0, 150, 5, "mnopqr"), hard=True)
    assert sorted(len(play_lingo(guesser, secret)) for secret in answers) == [*range(1, 9)]


def test_guesses_depend_on_neither_the_cache_nor_the_order_of_calls():
    words = random_words(2, 150, 4, "abcdefghij")
    used = LingoGuesser(words, words)
    games = [play_lingo(used, secret) for secret in words]
    for clues in games[::-25]:
        for turn in reversed(range(len(clues))):
            CACHE.clear()
            assert LingoGuesser(words[::-1], words).guess(clues[:turn]) == clues[turn][0]


@pytest.mark.parametrize(("hard", "optimum"), [(False, 7920), (True, 8122)])
def test_the_wordle_lists_take_the_proven_optimum(hard, optimum):
    answers = read_list(REFERENCE / "wordle-answers.txt")
    guesser = LingoGuesser(answers, read_list(REFERENCE / "wordle-guesses.txt"), hard, "salet")
    assert sum(len(play_lingo(guesser, secret)) for secret in answers) == optimum


def test_clues_may_be_spaced_and_lists_in_any_case():
    guesser = pickle.loads(pickle.dumps(LingoGuesser([w.upper() for w in WORDS], [])))
    assert guesser.candidates([("GULAG", "G U - a -")]) == ["guard", "guava"]
    assert guesser.guess([["gulag", "GU-a-"]]) == "guard"


@pytest.mark.parametrize(
    ("clues", "reason"),
    [
        ([("gulag", "GU-a")], "needs 5 marks"),
        ([("gul", "GU-")], "needs 5 letters"),
        ([("gul4g", "GU---")], "needs 5 letters"),
        ([("gulag", "GX-a-")], "Mark 2 .* must be U, u or a dash"),
        ([("speed", "---e-")], "earlier E"),
        ([("gulag", "G----"), ("crane", "C----")], "letter 1"),
        ([("crane", "--a--"), ("abide", "-----")], "how often A"),
        ([("crane", "CRANe")], "no way to place"),
        ([("crane", "crane"), ("moist", "m----")], "no way to place"),
    ],
)
def test_impossible_clues_are_named(clues, reason):
    with pytest.raises(Contradiction, match=reason):
        LingoGuesser(WORDS, WORDS).guess(clues)


def test_clues_are_contradictory_exactly_when_no_string_fits():
    strings = ["".join(letters) for letters in product("abcdz", repeat=3)]
    guesser, rng, seen = LingoGuesser(["zzz"], []), Random(0), set()
    for _ in range(300):
        guesses = ["".join(rng.choices("abcd", k=3)) for _ in range(2)]
        clues = [(g, "".join(rng.choice([c, c.upper(), "-"]) for c in g)) for g in guesses]
        sound = any(all(score(s, guess) == status for guess, status in clues) for s in strings)
        seen.add(sound)
        if sound:
            assert guesser.candidates(clues) in ([], ["zzz"])
        else:
            with pytest.raises(Contradiction):
                guesser.candidates(clues)
    assert seen == {True, False}


def test_sound_clues_that_no_word_fits_are_not_a_contradiction():
    guesser = LingoGuesser(WORDS, WORDS)
    assert guesser.candidates([("crane", "CRAN-")]) == []
    with pytest.raises(NoWordFits):
        guesser.guess([("crane", "CRAN-")])


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"answers": []}, "at least one answer"),
        ({"answers": ["cat", "crane"]}, "same length"),
        ({"opener": "zzzzz"}, "opener"),
        ({"strategy": "psychic"}, "one of: first, greedy, search"),
    ],
)
def test_bad_arguments_are_refused(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        LingoGuesser(**{"answers": WORDS, "guesses": WORDS} | arguments)
