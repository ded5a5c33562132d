import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.words.spelling import fold, is_word
from wordbot.engine.words.word_set import WordSet


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Crane ", "crane"),
        ("CRANE", "crane"),
        ("E", "e"),
        ("ApPle", "apple"),
        ("naïve", "naive"),
        (unicodedata.normalize("NFD", "naïve"), "naive"),
        ("Encyclopædia", "encyclopaedia"),
        ("ŒUVRE", "oeuvre"),
        ("smørrebrød", "smorrebrod"),
        ("Straße", "strasse"),
        ("ǣ", "ae"),
        ("ﬁne", "fine"),
        ("𝐂𝐑𝐀𝐍𝐄", "crane"),
        ("\u00a0cra\u200bne\u200e", "crane"),
    ],
)
def test_fold_undoes_what_keyboards_add(typed, word):
    assert fold(typed) == word


@pytest.mark.parametrize("text", ["", "two words", "r2d2", "don't", "слово"])
def test_a_word_is_only_letters_a_to_z(text):
    assert not is_word(fold(text))


def test_a_word_set_splits_strips_lowers_and_removes_duplicates():
    assert WordSet("one two, Two. tHree").words() == ["one", "three", "two"]
    assert WordSet(["one", "two", "Two", ""]).words() == ["one", "two"]
    assert "two" in WordSet(["Two!"])
    assert "three" not in WordSet(["Two!"])


@pytest.mark.parametrize("between", ["—", "–", "--", " - ", ",", "/", "…", "...", "_ _", "™ "])
def test_dashes_and_other_marks_part_words(between):
    assert WordSet(f"salt{between}pepper").words() == ["pepper", "salt"]


def test_apostrophes_and_hyphens_are_stripped():
    assert WordSet("don't don’t don´t ‘battle-field’").words() == ["battlefield", "dont"]


def test_filter_frequency_and_length():
    words = WordSet("bee tree cat")
    assert words.filter(lambda word: "e" in word).words() == ["bee", "tree"]
    assert words.frequency() == {"e": 4, "t": 2, "b": 1, "r": 1, "c": 1, "a": 1}
    assert words.of_length(3) == ("bee", "cat")
    assert words.of_length(9) == ()


@given(st.text())
def test_any_text_gives_clean_words_that_read_back_the_same(text):
    words = WordSet(text).words()
    assert all(is_word(word) and word.islower() for word in words)
    assert WordSet(words).words() == words
