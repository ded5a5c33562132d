from dataclasses import replace

import pytest

from tests.harness.tables import ANN, BOB, CAT, Table
from wordbot.engine.actions import GiveUp, Hint, MeaningHint
from wordbot.engine.analysis.history import How, histories
from wordbot.engine.options import Kind, Mode, Rules, Turns
from wordbot.engine.refusals import Illegal, NotAllowed, NotYourTurn
from wordbot.engine.scores.results import results
from wordbot.engine.words.meanings import Meanings
from wordbot.play.states import dump_game, load_game

CLASSIC = (Kind.LINGO, Kind.WHEEL)
classic = pytest.mark.parametrize("kind", CLASSIC)


@classic
def test_the_meaning_is_a_hint_like_any_other(kind):
    table = Table(kind, "guava", BOB)
    position = table.contest.position
    with pytest.raises(NotAllowed, match="for those playing"):
        table.do(MeaningHint(CAT))
    with pytest.raises(NotYourTurn):
        table.do(MeaningHint(BOB))
    table.do(MeaningHint(ANN))
    assert (table.current, table.game.moves, table.contest.position) == (BOB, 1, position)
    assert load_game(dump_game(table.game)) == table.game
    with pytest.raises(Illegal, match="already showing"):
        table.do(MeaningHint(BOB))
    table.guess(*(["guava"] if kind is Kind.LINGO else "guav"))
    assert [result.ranked for result in results(table.game)] == [False, False]


def test_with_no_turn_to_lose_a_guess_comes_between_the_two_hints():
    for first, second in [(Hint, MeaningHint), (MeaningHint, Hint)]:
        table = Table(Kind.LINGO, "guava", BOB, turns=Turns.OPEN)
        table.do(first(ANN))
        with pytest.raises(Illegal, match="Make a guess"):
            table.do(second(ANN))
        table.miss()
        table.do(second(ANN))


@classic
def test_a_word_with_no_meaning_costs_nothing(kind):
    table = Table(kind, "guava", BOB)
    table.lexicon = replace(table.lexicon, meanings=Meanings())
    with pytest.raises(Illegal, match="no meaning"):
        table.do(MeaningHint(ANN))


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (Kind.LINGO, {"mode": Mode.DAILY}),
        *((kind, {"rules": rules}) for kind in CLASSIC for rules in (Rules.SHOW, Rules.RACE)),
    ],
)
def test_games_without_hints_do_not_tell_the_meaning(kind, options):
    table = Table(kind, **options)
    assert not table.game.definition.offers_meaning(table.contest)
    with pytest.raises(Illegal):
        table.do(MeaningHint(ANN))


@classic
@pytest.mark.parametrize("moves_before", [0, 1, 2])
def test_the_analysis_has_a_row_for_it(kind, moves_before):
    table, guesses = Table(kind, "guava"), ["spray", "gulag"] if kind is Kind.LINGO else "gz"
    table.guess(*guesses[:moves_before])
    table.do(MeaningHint(ANN))
    table.guess(*guesses[moves_before:])
    table.do(GiveUp(ANN))
    (history,) = histories(table.contest, table.game)
    assert [turn.how for turn in history.turns].index(How.MEANING) == moves_before
    positions = [history.start, *(turn.after for turn in history.turns)]
    assert [turn.before for turn in history.turns] == positions[:-1]
