from itertools import product
from random import Random

import pytest

from wordbot.engine.words.listed import ListedWords

SPELLINGS = ["".join(each) for length in range(7) for each in product("abñ", repeat=length)]


@pytest.mark.parametrize("count", [0, 1, 2, 33, 500, len(SPELLINGS) - 1])
def test_it_has_the_words_of_its_text_and_no_others(count):
    words = sorted(Random(count).sample(SPELLINGS[1:], count), key=lambda w: (len(w), w))
    listed = ListedWords("".join(f"{word}\n" for word in words))
    assert (list(listed), len(listed)) == (words, count)
    assert [word for word in SPELLINGS if word in listed] == words
    for length in range(8):
        assert listed.of_length(length) == [word for word in words if len(word) == length]


@pytest.mark.parametrize("count", [0, 1, 40, 500])
def test_words_can_be_added(count):
    rng = Random(count)
    words = sorted(rng.sample(SPELLINGS[1:], count), key=lambda w: (len(w), w))
    added = rng.choices(SPELLINGS[1:], k=60)
    listed = ListedWords("".join(f"{word}\n" for word in words))
    both, expected = listed.with_words(added), [w for w in SPELLINGS if w in {*words, *added}]
    assert list(both) == [word for word in SPELLINGS if word in both] == expected
    assert list(listed) == words


@pytest.mark.parametrize("other", ["t\nd", "at\n", "\ndo", "og", None, 3])
def test_nothing_matches_across_lines(other):
    assert other not in ListedWords("an\ncat\ndog\n")
