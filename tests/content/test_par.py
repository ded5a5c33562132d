import pytest

from scripts import build_par
from wordbot.content import load_lexicon
from wordbot.content.bundled import load_par
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.options import Kind, Mode
from wordbot.engine.registry import definitions
from wordbot.engine.words.par import ParSample


@pytest.mark.parametrize(
    ("effort", "percent"), [(0, 0), (1, 10), (2, 10), (3, 66), (4, 99), (40, 99)]
)
def test_a_word_is_harder_only_than_those_that_cost_less(effort, percent):
    sample = ParSample((3, 0, 17, 10))
    assert (sample.par, sample.percent_easier(effort)) == (2, percent)


def test_every_length_with_enough_words_has_a_par():
    lexicon = load_lexicon()
    sizes = {
        (game.kind, length): min(size, build_par.SAMPLE)
        for game in definitions(mode=Mode.CHALLENGE)
        for length in game.word_lengths(game.defaults)
        if (size := len(lexicon.of_length(length))) >= build_par.FEWEST_WORDS
    }
    assert {key: sum(row.words) for key, row in lexicon.par.items()} == sizes


def test_a_row_of_the_table_matches_a_rebuild():
    """The cheapest row. If this fails, run scripts.build_par."""
    lexicon, (wheel,) = load_lexicon(), definitions(Kind.WHEEL, Mode.CHALLENGE)
    words = build_par.sample(lexicon, 20, build_par.SAMPLE)
    assert build_par.measure(wheel, words, Opponent(lexicon)) == lexicon.par["wheel", 20]


def test_other_word_lists_have_no_par(tmp_path):
    (words := tmp_path / "words.txt").write_text("apple\ngrape\n")
    assert load_lexicon(words).par == load_par(tmp_path / "absent.tsv") == {}
