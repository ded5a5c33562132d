from itertools import product
from math import prod

import pytest

from tests.engine.guessers.lists import random_words
from wordbot.engine.guessers.words.letter_model import LetterModel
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
