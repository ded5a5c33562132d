from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from tests.harness.racing import RaceTable
from tests.harness.tables import ANN, BOB
from wordbot.content import load_lexicon
from wordbot.engine.actions import BuyLetter, Guess, Solve
from wordbot.engine.analysis.history import How, analysable_boards
from wordbot.engine.options import Kind, Rules
from wordbot.engine.puzzle_word import setting
from wordbot.engine.puzzle_word.race import PuzzleWordRace, word_pool
from wordbot.engine.refusals import Refusal
from wordbot.engine.skill import Skill
from wordbot.engine.words.languages import languages


def table_on(word, order=None, **options):
    table = RaceTable(Kind.LINGO, word, BOB, rules=Rules.PUZZLE, **options)
    if order:
        table.game = replace(table.game, contest=replace(table.contest, order=order))
    return table


@pytest.mark.parametrize("code", languages())
def test_a_scramble_is_never_a_word_nor_has_a_rude_one_in_it(code):
    lexicon, rng = load_lexicon(language=code), Random(1)
    pool = word_pool(lexicon)
    assert len(pool) > 1000
    for word in rng.sample(pool, 100):
        race = PuzzleWordRace.new(word, lexicon, rng)
        assert sorted(race.letters) == sorted(word) and race.letters not in lexicon
        assert not any(rude in race.letters for rude in lexicon.blocked if len(rude) > 2)
        assert race.board_at(race.length).pattern.count("_") == 3
        assert bool(race.clue) == (code == "en")


def test_a_word_with_few_arrangements_is_still_scrambled():
    assert all(setting.scramble("aab", load_lexicon(), Random(n)) != "aab" for n in range(20))


def test_no_clue_has_its_word_or_the_start_of_it():
    lexicon = load_lexicon()
    for word in word_pool(lexicon):
        clue = setting.clue(word, lexicon).lower()
        assert word not in clue and f" {word[:5]}" not in f" {clue}"


def test_letters_move_one_by_one_and_each_lowers_the_score():
    table = table_on("triangle", order=(0, 7, 2, 3, 4))
    assert table.contest.board.pattern == "________"
    table.run(4)
    board = table.contest.board
    assert board.pattern == "t_______" and board.loose == board.letters.replace("t", "·")
    table.do(Guess(ANN, "Triangle!"))
    table.run(60)
    table.do(Solve(BOB, "tri angle"))
    assert table.points == {ANN: 231, BOB: 156} and table.game.outcome.winners == (ANN,)


def test_a_true_anagram_solves_it_while_it_fits_and_costs_nothing_after():
    table = table_on("triangle", order=(0, 7, 2, 3, 4))
    table.do(Solve(ANN, "integral"))
    table.run(4)
    with pytest.raises(Refusal, match="the board has T where yours has I"):
        table.do(Solve(BOB, "integral"))
    table.do(Solve(BOB, "triangle"))
    assert table.points == {ANN: 250, BOB: 231}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("elephant", "Use just these letters"),
        ("trianlge", "not in the dictionary"),
        ("angle", "has 8 letters"),
        ("?", "needs letters"),
    ],
)
def test_other_letters_or_a_typo_cost_nothing_and_give_nothing_away(text, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        table_on("triangle").do(Solve(ANN, text))
    assert "triangle" not in str(refused.value).lower()


def test_a_blind_arrangement_locks_its_player_out():
    table = table_on("triangle", order=(0, 7, 2, 3, 4))
    table.do(Solve(ANN, "tgnairle"))
    with pytest.raises(Refusal, match="in 10 seconds"):
        table.do(Solve(ANN, "triangle"))
    table.run(10)
    with pytest.raises(Refusal, match="already been guessed"):
        table.do(Solve(ANN, "tgnairle"))


@pytest.mark.parametrize(
    ("code", "word", "typed"),
    [
        ("de", "fröhlich", "Froehlich"),
        ("nl", "vrĳheid", "vrijheid"),
        ("fr", "ecrivain", "écrivain"),
    ],
)
def test_an_answer_is_typed_as_its_language_writes_it(code, word, typed):
    table = table_on(word, language=code)
    table.do(Solve(ANN, typed))
    assert table.points == {ANN: 250}


def test_a_letter_that_is_bought_is_its_buyers_alone_and_is_in_their_analysis():
    table = table_on("triangle", order=(0, 7, 2, 3, 4))
    table.run(4)
    table.do(BuyLetter(ANN))
    assert [table.contest.board_of(p).pattern for p in (ANN, BOB)] == ["tr______", "t_______"]
    table.tries(ANN, "triangle")
    table.tries(BOB, "triangle")
    assert table.points == {BOB: 231, ANN: 191}
    (board,) = analysable_boards(table.game, owners=[ANN])
    turns = [(turn.how, turn.after.pattern) for turn in board.turns]
    assert turns == [(How.GIVEN, "t_______"), (How.HINT, "tr______"), (How.MOVE, "triangle")]


def test_a_computer_is_told_only_what_the_board_showed():
    one, other = (
        table_on(word, order=(0, 1, 2, 7, 8, 9, 10, 11, 4)).contest
        for word in ("conversation", "conservation")
    )
    late = {"elapsed": timedelta(seconds=70), "letters": one.letters}
    prompts = [replace(race, **late).prompt(-1, Skill.BEST) for race in (one, other)]
    assert prompts[0] == prompts[1] and prompts[0].position.pattern == "con_e__ation"


def test_a_better_computer_solves_sooner_and_none_at_first_sight():
    def points(skill, seed):
        table = table_on(None, bots=1, skill=skill, seed=seed)
        table.run(200)
        return table.points.get(-1, 0)

    easy, normal, best = ([points(skill, seed) for seed in range(12)] for skill in Skill)
    assert 0 < sum(easy) < sum(normal) < sum(best) and max(best) < 250
