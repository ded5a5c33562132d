"""Each language's plainly sexual or hateful words."""

from dataclasses import replace

import pytest

from scripts.build_explicit import build
from wordbot.content import load_lexicon
from wordbot.content.bundled import explicit_words
from wordbot.content.puzzles import puzzles_in
from wordbot.engine.words.decency import is_unfit_to_show
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.word_filter import WordFilter

ORDINARY = {
    "en": "cock prick screw balls shaft tit ass queer sex grape analog therapist rapeseed",
    "de": "schwanz eier blasen sack latte dick vögeln",
    "es": "concha coger paja año huevo pollo rape",
    "fr": "chatte queue baiser pipe violet violon",
    "nl": "pijpen eikel poes naaien pik kanker",
    "pt": "pau pinto rola gozar perereca ano",
}


@pytest.mark.parametrize("code", ORDINARY)
def test_the_list_follows_its_labels_and_spares_secrets_and_ordinary_words(code):
    language, lexicon = language_named(code), load_lexicon(language=code)
    explicit = explicit_words(language)
    assert sorted(explicit) == build(language)
    assert explicit.isdisjoint(lexicon.secrets)
    assert explicit.isdisjoint(language.fold(ORDINARY[code]).split())
    for puzzle in puzzles_in(language):
        assert explicit.isdisjoint(language.words_in(puzzle.phrase))


def test_the_longest_input_is_searched_whole_and_in_one_reading():
    lexicon, padding = load_lexicon(language="de"), "ae" * 1498
    german = lexicon.language
    lexicon = replace(lexicon, filter=WordFilter(german, explicit=explicit_words(german)))
    assert is_unfit_to_show(f"{padding}penis{padding}", lexicon)
    assert not is_unfit_to_show(padding * 2, lexicon)
    assert list(german.readings(padding)) == [padding]
