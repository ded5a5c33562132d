import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.reference import REFERENCE, needs
from wordbot.content import ContentError, load_lexicon
from wordbot.engine.words.spelling import is_word
from wordbot.engine.words.word_set import WordSet
from wordbot.resources import ASSETS

ROOT = Path(__file__).parents[2]
LINCOLN = Path(__file__).parent / "fixtures" / "lincoln.txt"
SYSTEM_WORDS = Path("/usr/share/dict/american-english")
WORDLE_ANSWERS = REFERENCE / "wordle-answers.txt"


@pytest.fixture
def lexicon():
    return load_lexicon()


@pytest.fixture
def saved(tmp_path):
    def save(text, name="words.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def test_the_lists_nest_and_hold_nothing_blocked(lexicon):
    assert set(lexicon.secrets) < set(lexicon.familiar) < set(lexicon.valid)
    assert lexicon.blocked.isdisjoint(lexicon.valid)
    assert all(is_word(word) and word.islower() for word in [*lexicon.valid, *lexicon.blocked])


@pytest.mark.parametrize("name", ["valid", "familiar"])
def test_the_lists_that_are_searched_as_they_stand_are_in_order(name):
    words = (ASSETS / "words" / f"{name}.txt").read_text().split()
    assert words == sorted(set(words), key=lambda word: (len(word), word))


def test_there_are_enough_words(lexicon):
    assert len(lexicon.of_length(5)) >= 11_000
    assert len(lexicon.secrets.of_length(5)) >= 1_500
    assert all(len(lexicon.secrets.of_length(length)) >= 300 for length in range(3, 13))
    assert {len(word) for word in lexicon.secrets} == set(range(3, 16))


@pytest.mark.parametrize(
    "words",
    [
        "admin intro cyber morph emoji umami maths",
        "color colour fiber fibre",
        "hands terms baked going taller quickly",
        "geese wrote taken women",
        "ragas",
        "prick slave",
    ],
)
def test_guesses_are_accepted_widely(lexicon, words):
    assert [word for word in words.split() if word not in lexicon] == []


@pytest.mark.parametrize(
    "words",
    [
        "hands terms baked boxes tried going taller quickly",
        "geese wrote taken women",
        "color colour fiber fibre",
        "paris james maria roman texas",
        "ragas sades",
        "prick slave abuse",
    ],
)
def test_secrets_are_picked_narrowly(lexicon, words):
    assert [word for word in words.split() if word in lexicon.secrets] == []


@pytest.mark.parametrize(
    "word", ["glass", "focus", "grape", "class", "naive", "speed", "thing", "baker", "spice"]
)
def test_words_that_only_look_dull_or_rude_can_be_picked(lexicon, word):
    assert word in lexicon.secrets


@pytest.mark.parametrize(
    "words",
    [
        "bestie bromance cringy laggy mojito paneer prosecco shawarma",
        "besties mojitos laggier repurposing",
        "burrata hitbox unmute situationship",
    ],
)
def test_newer_everyday_words_are_familiar_but_never_secrets(lexicon, words):
    assert [word for word in words.split() if word not in lexicon.familiar] == []
    assert [word for word in words.split() if word in lexicon.secrets] == []


@pytest.mark.parametrize("words", ["soare roate salet tarse", "gochujang meeple webhook larping"])
def test_openers_and_jargon_are_accepted_but_not_familiar(lexicon, words):
    assert [word for word in words.split() if word not in lexicon] == []
    assert [word for word in words.split() if word in lexicon.familiar] == []


def test_being_frequent_does_not_make_a_word(lexicon):
    tokens = "london reddit nasa lmao alot recieve didnt avec"
    assert [token for token in tokens.split() if token in lexicon] == []


def test_familiar_words_include_inflections_and_short_words_but_nothing_rude(lexicon):
    assert {"a", "i", "of", "to", "the", "hands", "baked"} <= set(lexicon.familiar)
    assert {"ragas", "q", "cs", "prick", "raped"}.isdisjoint(lexicon.familiar)


def test_blocking_covers_inflections_and_spares_lookalikes(lexicon):
    assert {"fucking", "shitty", "whores", "kikes", "spics", "faggots"} <= lexicon.blocked
    for word in ["spices", "spiced", "japes", "cocktail", "retardant", "raccoon", "mishit"]:
        assert word in lexicon


@needs(WORDLE_ANSWERS)
def test_every_wordle_answer_is_accepted(lexicon):
    assert [word for word in WORDLE_ANSWERS.read_text().split() if word not in lexicon] == []


@pytest.mark.skipif(not Path("/usr/share/dict/scowl").is_dir(), reason="needs Debian's scowl")
def test_the_script_rebuilds_the_bundled_lists(tmp_path):
    subprocess.run([sys.executable, "-m", "scripts.build_words", tmp_path], cwd=ROOT, check=True)
    for name in ["valid.txt", "familiar.txt", "secrets.txt", "blocked.txt"]:
        rebuilt, bundled = (
            set((d / name).read_text().split()) for d in (tmp_path, ASSETS / "words")
        )
        assert rebuilt ^ bundled == set()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("crnae", "crane"),
        ("Recieve ", "receive"),
        ("definately", "definitely"),
        ("occured", "occurred"),
        ("untill", "until"),
        ("elephnt", "elephant"),
        ("tommorow", "tomorrow"),
        ("neccesary", "necessary"),
        ("apple!", "apple"),
    ],
)
def test_the_nearest_spelling_comes_first(lexicon, typed, meant):
    assert lexicon.near(typed)[0] == meant


def test_near_spellings_are_few_familiar_and_clean(lexicon):
    assert len(lexicon.near("bakd")) == 3
    assert all(word in lexicon.familiar for word in lexicon.near("bakd", limit=4))
    assert lexicon.blocked.isdisjoint(lexicon.near("fcuk", limit=50))
    assert "penis" not in lexicon.near("penus")
    for hopeless in ["", "zzqqxxjj", "слово", "a" * 4000, "shit"]:
        assert lexicon.near(hopeless) == []


def test_near_spellings_come_from_a_hosts_own_words(saved):
    assert load_lexicon(saved("zorblax\nquux")).near("zorbalx") == ["zorblax"]


def test_the_gettysburg_address_as_a_dictionary():
    words = load_lexicon(LINCOLN).valid.words()
    assert (words[2], words[55]) == ("add", "government")
    assert WordSet(LINCOLN.read_text()).words() == words


def test_a_dictionary_replaces_the_bundled_lists(saved):
    lexicon = load_lexicon(saved("hands\nzorblax\nox\nshit\n"))
    assert lexicon.valid.words() == ["hands", "ox", "zorblax"]
    assert lexicon.secrets.words() == ["hands", "zorblax"]
    assert lexicon.familiar.words() == ["hands", "ox"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("apple\nParis\ncafé\ncat's\ndog’s\nx-ray\nzebra\nNATO\n", "apple cafe zebra"),
        ("Aaron\nAaron's\napple\nzebra\n", "apple zebra"),
        ("'apple',\n'zebra',\n", "apple zebra"),
        ("APPLE\nPARIS\n", "apple paris"),
        ("Apple\nParis\nzebra\n", "apple paris zebra"),
        ("we saw Paris\nand it's big\n", "and big its paris saw we"),
        ("apple,Paris,zebra\n", "apple paris zebra"),
    ],
)
def test_names_are_left_out_of_a_lower_case_list_only(saved, text, words):
    assert load_lexicon(saved(text)).valid.words() == words.split()


@pytest.mark.skipif(not SYSTEM_WORDS.exists(), reason="needs Debian's wamerican")
def test_the_system_dictionary():
    lexicon = load_lexicon(SYSTEM_WORDS, SYSTEM_WORDS)
    assert all(word in lexicon.secrets for word in ["guava", "gulag", "eclair"])
    assert not any(word in lexicon for word in ["paris", "aaron", "aarons", "dont", "bitch"])


def test_secrets_are_taken_as_given_and_count_as_valid(saved):
    lexicon = load_lexicon(secrets=saved("hands\nbaked\nZorblax\nshit\n"))
    assert lexicon.secrets.words() == ["baked", "hands", "zorblax"]
    assert "zorblax" in lexicon.valid
    assert "crane" in lexicon.valid
    assert "zorblax" not in load_lexicon()


def test_a_hosts_files_are_read_afresh(saved):
    assert load_lexicon() is load_lexicon()
    assert "apple" in load_lexicon(saved("apple"))
    assert "apple" not in load_lexicon(saved("zebra"))


def test_an_unusable_file_is_named_with_the_cause(tmp_path, saved):
    for path, cause in [
        (tmp_path / "gone.txt", "no such file"),
        (tmp_path, "directory"),
        (saved("", "empty.txt"), "empty"),
        (saved("ox\nax", "short.txt"), "3 (to 20 )?letters"),
    ]:
        for setting in ["dictionary", "secrets"]:
            with pytest.raises(ContentError, match=cause) as error:
                load_lexicon(**{setting: path})
            assert str(path) in str(error.value)
