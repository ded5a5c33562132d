import pickle
from random import Random

import pytest

from tests.engine.guessers.lists import SMALL, lingo_moves, masked
from tests.harness.reviews import analyse_lingo, analyse_wheel
from wordbot.engine.analysis.analysis import MoveReview
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.word_set import WordSet

OPPONENT = Opponent(SMALL)
RHYMES = Opponent(Lexicon(WordSet(), WordSet("bats cats fats hats")))


def lingo(opponent, secret, guesses, **rules):
    clues = tuple((guess, score(secret, guess)) for guess in guesses)
    positions = (LingoPosition("_" * len(secret), clues[:n], **rules) for n in range(len(clues)))
    return analyse_lingo(opponent, secret, list(zip(positions, guesses, strict=True)))


def wheel(opponent, secret, calls, **rules):
    moves, guessed, wrong = [], "", ()
    for call in calls:
        moves.append((WheelPosition(masked(secret, guessed), guessed, wrong), call))
        if len(call) == 1:
            guessed += call
        else:
            wrong += (call,)
    return analyse_wheel(opponent, secret, moves, **rules)


def test_a_lingo_game_worked_by_hand():
    analysis = lingo(RHYMES, "fats", ["hats", "hats", "fats"])
    assert analysis.moves == (
        MoveReview("hats", before=4, after=3, best="bats", skill=100, luck=38),
        MoveReview("hats", before=3, after=3, best="bats", skill=0, luck=50),
        MoveReview("fats", before=3, after=1, best="bats", skill=100, luck=83),
    )
    assert (analysis.computer, analysis.computer_misses) == (("bats", "cats", "fats"), 2)
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_on_the_last_attempt_only_the_chance_of_winning_counts():
    (probe,) = lingo(RHYMES, "fats", ["bcfh"], attempts_left=1).moves
    assert (probe.after, probe.skill) == (1, 0)


def test_rivals_do_not_change_the_verdict():
    guesses = ["hands", "crane", "trace"]
    assert lingo(OPPONENT, "trace", guesses, rivals=1) == lingo(OPPONENT, "trace", guesses)


@pytest.mark.parametrize("skill", Skill)
def test_lingo_reviews_add_up(skill):
    for secret in SMALL.of_length(5):
        moves = lingo_moves(OPPONENT, secret, skill, Random(0))
        analysis = analyse_lingo(OPPONENT, secret, moves)
        befores = [move.before for move in analysis.moves]
        assert befores == [OPPONENT.possible(position).count for position, _ in moves]
        assert [move.after for move in analysis.moves] == [*befores[1:], 1]
        assert all(0 <= move.skill <= 100 and 0 <= move.luck <= 100 for move in analysis.moves)
        if skill is Skill.BEST:
            assert analysis.computer == tuple(guess for _, guess in moves)
            assert {move.skill for move in analysis.moves} == {100}


def test_a_wheel_game_worked_by_hand():
    analysis = wheel(RHYMES, "fats", ["a", "z", "t", "s", "hats", "f"])
    assert [(m.before, m.after, m.skill, m.luck) for m in analysis.moves] == [
        (4, 4, 100, 50),
        (4, 4, 0, 50),
        (4, 4, 100, 50),
        (4, 4, 100, 50),
        (4, 3, 100, 38),
        (3, 1, 100, 83),
    ]
    assert (analysis.computer, analysis.computer_misses) == (tuple("astbcf"), 2)


def test_a_phrase_is_counted_word_by_word_and_judged_by_the_shows_rules():
    analysis = wheel(OPPONENT, "lantern chickens", ["z", "u", "Lantern Chickens"])
    consonant, vowel, solution = analysis.moves
    assert (consonant.before, consonant.skill) == (2, 0)
    assert (consonant.best, vowel.best) == ("n", "e")
    assert (solution.skill, solution.luck) == (100, 50)
    assert analysis.computer[-1] == "lantern chickens"


def test_under_classic_rules_a_vowel_is_judged_against_every_letter():
    analysis = wheel(OPPONENT, "lantern chickens", ["z", "u"], any_letter=True)
    assert [move.best for move in analysis.moves] == ["n", "n"]


def test_unlisted_secrets_are_analysed_too():
    assert lingo(OPPONENT, "zorbl", ["crane", "zorbl"]).computer[-1] == "zorbl"
    analysis = wheel(OPPONENT, "zorbl", "zorbl")
    assert analysis.moves[-1].after == 0
    assert set(analysis.computer) >= set("zorbl")


def test_a_game_with_no_moves_still_shows_the_computers_way():
    assert analyse_lingo(RHYMES, "bats", []).computer == ("bats",)
    assert analyse_wheel(RHYMES, "bats", []).computer_misses == 0
