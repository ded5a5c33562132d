import re

import pytest

from scripts.build_words import inflections, labelled
from wordbot.content import load_lexicon
from wordbot.content.bundled import MEANINGS_FILE, load_meanings
from wordbot.engine.words.meanings import Meaning, Meanings


@pytest.fixture(scope="module")
def bundled():
    lines = MEANINGS_FILE.read_text(encoding="utf-8").splitlines()
    return {word: Meaning(text) for word, text in (line.split("\t") for line in lines)}


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


def test_every_secret_has_a_short_meaning_that_can_be_found(bundled):
    lexicon = load_lexicon()
    assert [word for word in lexicon.secrets if not lexicon.meanings.get(word)] == []
    assert list(bundled) == sorted(bundled)
    assert [word for word, meaning in bundled.items() if len(meaning.text) > 125] == []


def test_no_meaning_has_a_blocked_word_and_no_rude_word_has_a_meaning(bundled):
    blocked = load_lexicon().blocked
    assert [word for word, meaning in bundled.items() if words_in(meaning.text) & blocked] == []
    assert not bundled.keys() & (labelled("rude", bundled) | blocked)


def test_a_hint_never_has_the_word_and_always_has_something(bundled):
    for word, meaning in bundled.items():
        shown = words_in(meaning.masked)
        assert shown and not shown & {word, *inflections(word)}, word
        assert len(word) < 4 or word not in meaning.masked.lower(), word


@pytest.mark.parametrize(
    ("word", "stem"), [("lily", "lil"), ("juror", "jur"), ("isle", "isl"), ("grandson", "grand")]
)
def test_a_hint_does_not_spell_out_the_start_of_its_word(bundled, word, stem):
    assert stem not in bundled[word].masked.lower()


@pytest.mark.parametrize(
    ("word", "relative"),
    [("childcare", "children"), ("unofficial", "official"), ("screwdriver", "screws")],
)
def test_relatives_are_masked_only_in_a_hint(bundled, word, relative):
    assert relative in words_in(bundled[word].text) - words_in(bundled[word].masked)


@pytest.mark.parametrize("ending", ["", "\n"])
def test_the_file_is_read_once_and_only_when_a_word_is_looked_up(ending):
    reads = []
    data = f"ant\tinsect\nante\ta stake\r\nñu\ta [gnu]{ending}".encode()
    meanings = Meanings(lambda: reads.append(1) or data)
    assert reads == []
    found = [meanings.get(word) for word in ("a", "an", "ant", "ante", "antes", "ñu", "ñux", "")]
    texts = [meaning and meaning.text for meaning in found]
    assert texts == [None, None, "insect", "a stake", None, "a gnu", None, None]
    assert reads == [1]


def test_word_lists_may_have_no_meanings(tmp_path):
    assert load_meanings(tmp_path / "absent.tsv").get("guava") is None
