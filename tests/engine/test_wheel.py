from dataclasses import replace

import pytest

from tests.harness.tables import ANN, BOB, CAT, classic_wheel
from wordbot.engine.actions import Hint, Pass, Spin
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.refusals import AlreadyGuessed, Illegal, Malformed, Offensive


def test_the_sample_what_game():
    table = classic_wheel("what")
    table.guess(*"eatf")
    assert table.contest.board.pattern == "__at"
    table.guess("h")
    assert table.contest.board.pattern == "_hat"
    with pytest.raises(AlreadyGuessed):
        table.guess("t")
    table.guess("w")
    assert (table.contest.board.pattern, len(table.contest.board.guesses)) == ("what", 6)
    assert table.game.outcome == Outcome(Ending.WON, (ANN,))


def test_a_guesser_plays_until_they_miss_and_whoever_completes_the_word_wins():
    table = classic_wheel("what", BOB, CAT)
    table.guess(*"atehfw")
    assert [call.player for call in table.contest.calls] == [ANN, ANN, ANN, BOB, BOB, CAT]
    assert table.game.outcome == Outcome(Ending.WON, (CAT,))


def test_a_wrong_solution_passes_the_turn_and_a_right_one_wins():
    table = classic_wheel("what", BOB)
    table.solve("that")
    table.solve(" What! ")
    assert table.game.outcome == Outcome(Ending.WON, (BOB,))


@pytest.mark.parametrize("typed", ["E", " e ", "é", "e\u0301"])
def test_a_letter_is_read_from_any_keyboard(typed):
    table = classic_wheel("geese")
    table.guess(typed)
    assert table.contest.board.pattern == "_ee_e"


@pytest.mark.parametrize("typed", ["", "ab", "1", "_", "ß", "я", "🙂"])
def test_anything_but_one_letter_is_refused(typed):
    with pytest.raises(Malformed, match="single letter"):
        classic_wheel("what").guess(typed)


@pytest.mark.parametrize("typed", ["", "?!", "123", "a" * 100])
def test_a_solution_needs_letters_and_must_fit_a_board(typed):
    with pytest.raises(Malformed):
        classic_wheel("what").solve(typed)


def test_a_blocked_solution_is_refused_unless_it_is_the_answer():
    table = classic_wheel("what")
    table.lexicon = replace(table.lexicon, blocked=frozenset({"what", "that"}))
    for typed in ("that", "t h a t", "is that it"):
        with pytest.raises(Offensive):
            table.solve(typed)
    table.solve("what")
    assert table.game.outcome.ending is Ending.WON


def test_letters_and_solutions_both_count_towards_the_limit():
    table = classic_wheel("what", BOB, misses=3)
    table.guess("z", "a")
    table.solve("that")
    assert table.game.outcome is None
    table.guess("q")
    assert table.game.outcome == Outcome(Ending.OUT_OF_TRIES)


def test_a_lone_player_may_take_hints_up_to_the_last_letter():
    table = classic_wheel("what")
    for _ in range(3):
        table.do(Hint(ANN))
    assert (table.contest.board.pattern.count("_"), table.game.assisted) == (1, True)
    assert table.contest.moves == []
    with pytest.raises(Illegal, match="No more hints"):
        table.do(Hint(ANN))


@pytest.mark.parametrize("action", [Spin(ANN), Pass(ANN)])
def test_show_moves_are_refused(action):
    with pytest.raises(Illegal, match="Guess a letter or solve"):
        classic_wheel("what").do(action)
