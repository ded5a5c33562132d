from functools import cache
from itertools import product
from math import prod

import pytest

from tests.engine.guessers.lists import random_words
from wordbot.engine.guessers.words.letter_model import LetterModel
from wordbot.engine.guessers.words.unlisted import UnlistedModel
from wordbot.engine.words.spelling import ALPHABET


def runs_of(word):
    return [f"   {word} "[start : start + 4] for start in range(len(word) + 1)]


def chance(run, seen):
    """Of its last symbol after the others. A shorter context counts as ten sightings."""
    found = 1 / (len(ALPHABET) + 1)
    for start in (3, 2, 1, 0):
        followers = [each[3] for each in seen if each[start:3] == run[start:3]]
        found = (followers.count(run[3]) + 10 * found) / (len(followers) + 10)
    return found


def test_chances_match_summing_over_every_spelling():
    model = LetterModel(words := list(random_words(0, 60, 5)))
    seen = [run for word in words for run in runs_of(word)]
    guessed = "".join(set(ALPHABET) - set("acez"))

    chances = {f"{x}b{y}{z}d": 0 for x, y, z in product("acez", repeat=3)}
    chances = {word: prod(chance(run, seen) for run in runs_of(word)) for word in chances}
    total = sum(chances.values())
    for found, place in zip(model.letter_chances("_b__d", guessed), [0, 2, 3], strict=True):
        expected = [sum(p for w, p in chances.items() if w[place] == c) / total for c in ALPHABET]
        assert found.tolist() == pytest.approx(expected)
    assert model.spellings("_b__d", guessed, 1) == [max(chances, key=chances.get)]


@pytest.mark.parametrize("pattern", ["_b__d", "___", "_", "b_____", "_b_dbdb_"])
def test_unlisted_chances_match_summing_over_every_stem_of_every_spelling(pattern):
    words = [word for length in (1, 3, 5, 6) for word in random_words(length, 25, length, "abcde")]
    seen = [run for word in words for run in runs_of(word)]
    stems = {word[:end] for word in words for end in range(1, len(word) + 1)}
    chance_of = cache(lambda run: chance(run, seen))

    def weight(word):
        onward = [prod(map(chance_of, runs_of(word)[end:])) for end in range(len(word) + 1)]
        from_stems = sum(rest for end, rest in enumerate(onward) if word[:end] in stems)
        return (onward[0] + 2 / len(words) * from_stems) * (1e-6 if word in words else 1)

    spellings = map("".join, product(*("acez" if c == "_" else c for c in pattern)))
    weights = {word: weight(word) for word in spellings}
    total = sum(weights.values())
    found = UnlistedModel(words).letter_chances(pattern, "".join(set(ALPHABET) - set("acez")))
    hidden = [place for place, shown in enumerate(pattern) if shown == "_"]
    for chances, place in zip(found, hidden, strict=True):
        expected = [sum(p for w, p in weights.items() if w[place] == c) / total for c in ALPHABET]
        assert chances.tolist() == pytest.approx(expected)


@pytest.mark.parametrize("words", [[], ["cat"]])
def test_an_unlisted_word_has_chances_even_if_the_list_is_empty_or_has_gained_it(words):
    chances = UnlistedModel(words).letter_chances("ca_", ALPHABET.replace("t", ""))
    assert chances[0, ALPHABET.index("t")] == 1
