from dataclasses import replace
from random import Random

import pytest

from tests.engine.guessers.lists import SMALL
from wordbot.content import load_lexicon
from wordbot.content.bundled import load_openings
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.word_set import WordSet


def first_moves(opponent, length):
    return (
        opponent.lingo_guess(LingoPosition("_" * length), Skill.BEST, Random(0)),
        opponent.wheel_letter(WheelPosition("_" * length), Skill.BEST, Random(0)),
    )


def test_an_opening_serves_only_the_words_that_it_was_made_for():
    fingerprint = Opponent(SMALL).vocabulary.pool(5).fingerprint
    openings = {fingerprint: {"lingo _____": "ragas", "wheel _____": "z"}}
    assert first_moves(Opponent(SMALL, openings), 5) == ("ragas", "z")

    pack = replace(SMALL, secrets=WordSet("quirk"))
    assert first_moves(Opponent(pack, openings), 5) == first_moves(Opponent(pack), 5)


def test_the_bundled_openings_change_no_move():
    lexicon = load_lexicon()
    with_file = Opponent(lexicon, load_openings())
    assert first_moves(with_file, 5) == first_moves(Opponent(lexicon), 5)


@pytest.mark.parametrize("text", [None, "", "{", "[1]", '{"a": 1}'])
def test_a_missing_or_damaged_file_is_no_openings(tmp_path, text):
    path = tmp_path / "openings.json"
    if text is not None:
        path.write_text(text)
    assert load_openings(path) == {}
