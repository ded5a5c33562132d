"""Lingo on several boards: its rules, its race, its computer and its analysis."""

from dataclasses import replace
from random import Random

import pytest

from tests.harness.racing import RaceTable
from tests.harness.tables import ANN, BOB, CAT, MISSES, Table
from wordbot.content import load_lexicon
from wordbot.engine.actions import Guess, Hint, Leave, MeaningHint, Stop
from wordbot.engine.analysis.analyser import analyse
from wordbot.engine.analysis.history import How, histories
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.guessers.players.moves import choose_move
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.boards import Boards
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.lingo.scoring import score
from wordbot.engine.options import Kind, Options, Rules
from wordbot.engine.refusals import AlreadyGuessed, Illegal, Malformed, UnknownWord
from wordbot.engine.setup import choose_options
from wordbot.engine.skill import Skill
from wordbot.engine.words.languages import languages

WORDS = ("guava", "chide", "plumb", "stork")


def boards(*others, words=WORDS, **rules):
    table = Table(Kind.LINGO, None, *others, boards=len(words))
    contest = Boards(tuple(Lingo.new(word, **rules) for word in words))
    table.game = replace(table.game, contest=contest)
    return table


def race(*others):
    table = RaceTable(Kind.LINGO, None, *others, rules=Rules.RACE, boards=4)
    contest = replace(LingoRace.new(WORDS), entries=table.contest.entries)
    table.game = replace(table.game, contest=contest)
    return table


def test_a_guess_is_played_on_every_unsolved_board():
    table = boards()
    table.guess("crane", "chide", "stare")
    assert [board.clues[0].status for board in table.contest.boards] == [
        *("--A--", "C---E", "-----", "-r---")
    ]
    assert [len(board.clues) for board in table.contest.boards] == [3, 2, 3, 3]


@pytest.mark.parametrize(("text", "refusal"), [("chide", AlreadyGuessed), ("qqqqq", UnknownWord)])
def test_a_solved_word_or_a_typo_costs_nothing(text, refusal):
    table = boards()
    table.guess("chide")
    with pytest.raises(refusal):
        table.guess(text)


def test_any_boards_secret_is_accepted_though_the_list_has_lost_it():
    table = boards(words=("guava", "qqqqq"))
    table.guess("QQQQQ")
    assert len(table.contest.unsolved) == 1


def test_most_boards_wins_and_a_tie_is_shared():
    most, tied = boards(BOB, CAT), boards(BOB)
    most.guess("guava", "chide", "crane", "plumb", "stare", "stork")
    tied.guess(*WORDS)
    assert most.game.outcome == Outcome(Ending.WON, (ANN,))
    assert tied.game.outcome == Outcome(Ending.WON, (ANN, BOB))


def test_a_leaver_wins_nothing_and_a_stop_erases_no_majority():
    left, stopped = boards(BOB), boards(BOB)
    left.guess("guava", "crane", "chide", "stare", "plumb")
    left.do(Leave(ANN))
    left.guess("stork")
    assert left.game.outcome.winners == (BOB,)
    stopped.guess("crane", "guava", "stare", "chide", "spray", "plumb")
    stopped.do(Stop(ANN))
    assert stopped.game.outcome.winners == (BOB,)


def test_running_out_of_attempts_is_a_loss_whatever_was_solved():
    table = boards(limit=4)
    table.guess("guava", "chide", "plumb", "crane")
    assert table.game.outcome == Outcome(Ending.OUT_OF_TRIES)


def test_hard_mode_asks_for_the_letters_of_any_one_board():
    table = boards(words=WORDS[:2], hard=True)
    table.guess("crane")
    with pytest.raises(Illegal, match="found on one board"):
        table.guess("moist")
    table.guess("chide")
    with pytest.raises(Illegal, match="letter 3 must be A"):
        table.guess("moist")


def test_a_hint_is_a_letter_of_the_board_with_most_to_find():
    table = boards()
    table.guess("crane")
    table.do(Hint(ANN))
    assert [board.given for board in table.contest.boards] == ["_____", "_____", "p____", "_____"]
    assert table.game.assisted
    with pytest.raises(Illegal, match="never a meaning"):
        table.do(MeaningHint(ANN))


def test_a_servers_defaults_make_room_for_several_boards():
    chosen = choose_options(Options(Kind.LINGO, Rules.SHOW, attempts=6), {"boards": 4})
    assert (chosen.rules, chosen.attempts) == (Rules.CLASSIC, 9)
    assert choose_options(chosen, {"boards": 4, "attempts": 7}).attempts == 7
    with pytest.raises(Malformed, match="1 or 2 or 4"):
        choose_options(chosen, {"boards": 3})


def test_a_race_has_five_more_attempts_than_boards_and_any_solve_beats_any_failure():
    table = race(BOB, CAT)
    table.tries(ANN, *MISSES[:5], *WORDS)
    table.tries(BOB, *WORDS[:3], *MISSES[:6])
    with pytest.raises(Illegal, match="out of guesses"):
        table.tries(BOB, "stork")
    table.tries(CAT, *WORDS)
    assert table.points == {CAT: 250, ANN: 150, BOB: 45}


def test_a_bought_letter_shows_on_its_board_from_then_on():
    contest = race().contest
    entry = contest.entry(ANN)
    for said in ("crane", "10", "moist"):
        entry = contest.entry_after(entry, said, contest.elapsed)
    board = replace(contest, entries={ANN: entry}).board_of(ANN, 2)
    assert [attempt.given for attempt in board.attempts] == ["_____", "p____"]


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("language", languages())
def test_each_skill_solves_four_boards_in_each_language(language, skill):
    is_twisted = language in ("de", "fr")
    table = Table(Kind.LINGO, boards=4, language=language, hard=is_twisted, first_letter=is_twisted)
    opponent, rng = Opponent(table.lexicon), Random(1)
    assert len(set(table.contest.secrets)) == 4
    while not table.game.outcome:
        table.do(choose_move(opponent, table.contest.prompt(ANN, skill), rng))
    assert len(table.contest.attempts) <= (9 if skill is Skill.BEST else 20)


def test_the_best_computer_plays_a_known_word_before_it_works_on_an_earlier_board():
    table = boards(words=("fizzy", "chide"))
    table.guess("child", "chime")
    prompt = table.contest.prompt(ANN, Skill.BEST)
    assert choose_move(Opponent(load_lexicon()), prompt, Random(1)) == Guess(ANN, "chide")


def test_each_guess_is_graded_once_and_a_solve_on_its_own_board():
    table = boards()
    table.guess("crane", "chide")
    table.do(Hint(ANN))
    table.guess("moist", "stork", "plumb", "guava")
    opponent = Opponent(load_lexicon())
    analyses = [analyse(board, opponent) for board in histories(table.contest, table.game)]
    moves = [move for analysis in analyses for move in analysis.moves]
    assert [(each.board, each.secret) for each in analyses] == list(enumerate(WORDS, start=1))
    assert sorted(move.played for move in moves if move.graded) == sorted(
        ["crane", "moist", *WORDS]
    )
    assert all(each.moves[-1].solved and each.moves[-1].graded for each in analyses)
    assert [move.how for move in moves].count(How.HINT) == 1


def test_against_a_rival_it_plays_only_words_that_could_solve_a_board():
    table = boards(BOB)
    opponent = Opponent(load_lexicon())
    while not table.game.outcome:
        prompt = table.contest.prompt(table.current, Skill.BEST, rivals=1)
        move = choose_move(opponent, prompt, Random(1))
        assert any(
            all(score(move.text, guess) == status for guess, status in board.clues)
            for board in prompt.position
        )
        table.do(move)
