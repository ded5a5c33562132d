"""Each language's plainly sexual or hateful words."""

import pytest

from scripts.build_explicit import build
from wordbot.content import load_lexicon
from wordbot.content.bundled import explicit_words
from wordbot.content.puzzles import puzzles_in
from wordbot.engine.words.languages import language_named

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
