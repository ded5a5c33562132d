from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.lingo.scoring import Mark, keyboard, placed_letters, required_letters, score

WORDS = st.text("abcd", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("secret", "guess", "status"),
    [
        ("guava", "gulag", "GU-a-"),
        ("dread", "added", "ad-eD"),
        ("abide", "speed", "--e-d"),
        ("those", "geese", "---SE"),
        ("GUAVA", "Gulag", "GU-a-"),
    ],
)
def test_each_letter_of_the_secret_is_matched_once(secret, guess, status):
    assert score(secret, guess) == status


def test_words_of_different_lengths_cannot_be_scored():
    with pytest.raises(ValueError, match="5 letters, not 4"):
        score("guava", "oops")


@given(WORDS, WORDS)
def test_a_status_marks_the_shared_letters_and_capitalises_those_in_place(secret, guess):
    status = score(secret, guess)
    assert Counter(status.lower().replace("-", "")) == Counter(secret) & Counter(guess)
    for wanted, tried, mark in zip(secret, guess, status, strict=True):
        assert mark in ([tried.upper()] if wanted == tried else [tried, "-"])


def test_clues_add_up():
    clues = [(guess, score("guava", guess)) for guess in ("again", "gulag")]
    assert placed_letters("____a", clues) == "gua_a"
    assert required_letters(clues) == Counter("aagu")
    known = keyboard(clues)
    assert (known["g"], known["a"], known["l"]) == (Mark.EXACT, Mark.EXACT, Mark.ABSENT)
