from itertools import product
from math import prod

import pytest

from tests.engine.guessers.lists import random_words
from wordbot.engine.guessers.words.letter_model import LetterModel
from wordbot.engine.words.spelling import ALPHABET


def test_chances_match_summing_over_every_spelling():
    model = LetterModel(random_words(0, 60, 5))
    guessed = "".join(set(ALPHABET) - set("acez"))

    def chance(word):
        symbols = [26, 26, 26, *map(ALPHABET.index, word), 26]
        return prod(model._chances[tuple(symbols[i : i + 4])] for i in range(len(word) + 1))

    chances = {f"{x}b{y}{z}d": 0 for x, y, z in product("acez", repeat=3)}
    chances = {word: chance(word) for word in chances}
    total = sum(chances.values())
    for found, place in zip(model.letter_chances("_b__d", guessed), [0, 2, 3], strict=True):
        expected = [sum(p for w, p in chances.items() if w[place] == c) / total for c in ALPHABET]
        assert found.tolist() == pytest.approx(expected)
    assert model.spellings("_b__d", guessed, 1) == [max(chances, key=chances.get)]
