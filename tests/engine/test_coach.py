"""What the coach says of whole games, played on the engine."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.guessers.lists import SMALL
from tests.engine.test_properties import LEXICON, play_at_random
from tests.harness.racing import RaceTable
from tests.harness.tables import ANN, BOB, CAT, MISSES, Table, lingo_show, near_miss, wheel_show
from wordbot.content import load_lexicon
from wordbot.engine.actions import Guess, Hint, Solve
from wordbot.engine.analysis.analyser import analyse
from wordbot.engine.analysis.analysis import AS_GOOD
from wordbot.engine.analysis.coach.lingo import LingoCoach
from wordbot.engine.analysis.coach.lingo_reasons import merit
from wordbot.engine.analysis.history import How, Turn, analysable_boards, histories
from wordbot.engine.analysis.summary import Cause, averages, turning_point
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.options import Kind, Rules
from wordbot.engine.refusals import Refusal
from wordbot.engine.registry import definitions
from wordbot.engine.words.spelling import ALPHABET
from wordbot.render.analysis.notation import remaining
from wordbot.render.analysis.text import whose

OPPONENT = Opponent(load_lexicon())
LONG_OPENERS = ("conversation", "municipality", "housekeeping", "thoughtfully", "hypocritical")


def boards_of(table, opponent=OPPONENT):
    return [analyse(each, opponent) for each in histories(table.contest, table.game)]


def table_with(kind, secret, *others, **options):
    table = Table(kind, None, *others, length=len(secret), **options)
    dealt = table.game.definition.deal(table.game.options, table.context, secret, [])
    table.game = replace(table.game, contest=dealt)
    return table


def act(table, text):
    is_solution = table.game.options.kind is Kind.WHEEL and len(text) > 1
    player = table.current
    table.do(Hint(player) if text == "?" else (Solve if is_solution else Guess)(player, text))


def review(kind, secret, moves, *others, **options):
    table = table_with(kind, secret, *others, **options)
    for text in moves.split():
        act(table, text)
    return boards_of(table, Opponent(table.lexicon))[0]


@pytest.mark.parametrize(
    ("secret", "moves", "options", "why"),
    [
        ("guava", "cloud gulag", {}, "GULAG uses L, which CLOUD had already ruled out."),
        ("proxy", "story glory", {}, "GLORY puts R in place 4 again, where STORY had shown"),
        ("bench", "boned bunch", {}, "BUNCH could not win: it drops the E that BONED had found."),
        ("watch", "match batch", {}, "too alike to try one by one"),
        ("shake", "mummy", {}, "MUMMY spends a tile on a second M"),
        ("shake", "waltz", {}, "WALTZ tests Z, which 2% of the likely words had"),
        ("shake", "slate", {}, "SLATE tests E, A, S, T and L, which splits the 3,952 words"),
        ("bench", "blast bring boned", {}, "a secret is seldom a plural or an -ED or -ING form"),
        ("curar", "cerdo pilas curan", {"language": "es"}, "CURAR is more the sort of word"),
        ("watch", "match below", {"attempts": 2}, "BELOW could not win: MATCH had fixed A"),
    ],
)
def test_a_guess_is_explained_from_its_position(secret, moves, options, why):
    assert why in str(review(Kind.LINGO, secret, moves, **options).moves[-1].why)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("e", "E was the likeliest letter"),
        ("q", "Q was in 1% of the likely words, and E in"),
        ("e u buddy", "BUDDY was one of"),
        ("u y f x", "No familiar word left had X"),
    ],
)
def test_a_call_is_explained_from_its_position(moves, why):
    assert why in str(review(Kind.WHEEL, "fuzzy", moves).moves[-1].why)


def test_a_repeated_letter_is_no_fault_if_the_best_guess_repeats_as_many():
    moves = [review(Kind.LINGO, "refrigerator", word).moves[0] for word in LONG_OPENERS]
    level = [move for move in moves if len(set(move.played)) >= len(set(move.best))]
    assert any(move.skill < AS_GOOD and len(set(move.played)) < 12 for move in level)
    assert not any("a second" in str(move.why) for move in level)


def test_three_words_are_tried_in_turn_unless_the_guesses_would_run_out():
    move = review(Kind.LINGO, "deity", "tempo heats lefty").moves[-1]
    assert (move.left_before.familiar, move.skill) == (3, 100)
    assert move.best in move.left_before.familiar_words
    hurried = review(Kind.LINGO, "deity", "tempo heats lefty", attempts=4).moves[-1]
    assert hurried.skill < AS_GOOD and hurried.best not in hurried.left_before.familiar_words


def test_a_challenge_credits_a_letter_only_with_what_it_ruled_out():
    def told(kind, move):
        table = table_with(kind, "jazz")
        act(table, move)
        (history,) = histories(table.contest, table.game)
        return analyse(replace(history, is_challenge=True), OPPONENT).moves[0].why

    assert str(told(Kind.WHEEL, "a")).startswith("Finding A ruled out")
    assert str(told(Kind.LINGO, "tale")).startswith("Its colours ruled out")
    assert told(Kind.WHEEL, "tale") is None


def test_a_sound_call_is_still_graded_after_the_meaning():
    table = table_with(Kind.WHEEL, "garden")
    for text in "edrng":
        act(table, text)
    (history,) = histories(table.contest, table.game)
    meaning = Turn(ANN, "", history.start, history.start, How.MEANING)
    board = analyse(replace(history, turns=(meaning, *history.turns)), OPPONENT)
    assert [move.played for move in board.moves if move.graded] == ["e", "r", "n"]


def test_advice_is_familiar_and_following_it_scores_full_marks():
    familiar = load_lexicon().familiar
    for secret in ("proxy", "watch", "jazz", "lantern"):
        line = review(Kind.LINGO, secret, secret).computer
        followed = review(Kind.LINGO, secret, " ".join(line))
        assert all(word in familiar for word in line)
        assert [(m.best, m.skill) for m in followed.moves] == [(word, 100) for word in line]


def test_nobody_is_marked_down_for_lacking_an_obscure_word():
    *_, stuck, found = review(Kind.LINGO, "guana", "stare cloud guava again guana").moves
    assert (stuck.left_before.familiar, stuck.left_before.obscure_words) == (0, ("guana",))
    assert (stuck.graded, found.skill) == (False, 100)


def test_hard_mode_is_advised_only_what_it_allows_and_rivals_only_what_can_win():
    assert review(Kind.LINGO, "watch", "match batch", hard=True).moves[1].best.endswith("atch")
    assert review(Kind.LINGO, "watch", "match batch", BOB).moves[1].best.endswith("atch")


def test_the_opening_has_averages_and_the_costliest_slip():
    board = review(Kind.LINGO, "proxy", "adieu story glory crony proxy", BOB)
    first, _, slip, _, last = board.moves
    assert averages([board])[ANN].skill == round((first.skill + last.skill) / 3)
    row, cause = turning_point([board])
    assert (row.move, slip.skill, cause) == (slip, 0, Cause.SLIP)


def test_a_first_letter_is_no_hint():
    board = review(Kind.LINGO, "bench", "? blast ?", first_letter=True)
    rows = [(move.played, move.how) for move in board.moves]
    assert rows == [("e", How.HINT), ("blast", How.MOVE), ("n", How.HINT)]


@pytest.mark.parametrize(
    ("kind", "secret", "moves", "untruth"),
    [
        (Kind.WHEEL, "guana", "a u g n", "Only GUAVA fitted"),
        (Kind.WHEEL, "guana", "a u g v", "safe"),
        (Kind.WHEEL, "seamy", "e y a l r d h v", "could not miss"),
        (Kind.LINGO, "board", "boozy", "too alike"),
    ],
)
def test_what_holds_of_familiar_words_is_not_claimed_of_all(kind, secret, moves, untruth):
    reasons = [str(move.why) for move in review(kind, secret, moves).moves]
    assert not [why for why in reasons if untruth in why]


def test_an_obscure_guess_that_fits_is_not_said_to_be_unable_to_win():
    coach = LingoCoach(OPPONENT.vocabulary, "trove")
    remaining = coach.remaining(LingoPosition("_____").after("trace", "TR--E"))
    assert "could not win" in str(merit(remaining, "point"))
    assert "could not win" not in str(merit(remaining, "trine"))


def test_a_steal_with_no_letter_left_to_give_is_still_a_last_guess():
    show = lingo_show(BOB)
    puzzle = Lingo.new("watch", first_letter=True, limit=5)
    show.game = replace(show.game, contest=replace(show.contest, lingo=puzzle))
    show.guess("witch")
    show.time_out()
    show.guess("watch")
    (history,) = histories(show.contest, show.game)
    assert [turn.before.attempts_left for turn in history.turns] == [5, 1]


def test_a_wrong_answer_that_spells_out_an_ampersand_is_compared_word_by_word():
    race = RaceTable(Kind.WHEEL, None, rules=Rules.RACE, phrases=["fish & chips"])
    race.tries(ANN, "fish and chaps")
    assert "has CHAPS where the answer has CHIPS" in str(boards_of(race)[0].moves[0].why)


@pytest.mark.parametrize(("seconds", "skills"), [(200, [0]), (45, [])])
def test_an_unsolved_wheel_race_scores_nothing_unless_it_was_cut_short(seconds, skills):
    race = RaceTable(Kind.WHEEL, None, rules=Rules.RACE, phrases=["better late than never"])
    race.tries(ANN, near_miss(race.contest.board))
    race.run(seconds)
    assert [grade.skill for grade in averages(boards_of(race)).values()] == skills


def test_racers_who_tie_are_both_winners():
    race = RaceTable(Kind.WHEEL, None, BOB, rules=Rules.RACE)
    race.win(ANN)
    race.win(BOB)
    boards = [analyse(board, OPPONENT) for board in analysable_boards(race.game)]
    assert [whose(board, CAT) for board in boards] == ["Winner", "Winner"]


def check_follows_on(board):
    for move, following in pairwise(board.moves):
        assert (move.after, move.left_after) == (following.before, following.left_before)
        assert remaining(board, move)[1] == remaining(board, following)[0]
    for move in board.moves:
        left = move.left_after
        assert move.before >= move.after == left.count
        assert 0 <= move.skill <= 100 and 0 <= move.luck <= 100
        assert not move.how.is_a_move or board.difficulty or str(move.why).endswith(".")
        if not board.is_phrase:
            assert len(left.familiar_words) == (left.familiar if left.familiar <= 10 else 0)


FIVES = SMALL.of_length(5)


@settings(max_examples=120)
@given(st.data(), st.sampled_from([Kind.LINGO, Kind.WHEEL]), st.sampled_from(FIVES))
def test_the_figures_follow_on_from_row_to_row(data, kind, secret):
    rules = {"hard": st.booleans(), "first_letter": st.booleans(), "attempts": st.integers(1, 8)}
    options = data.draw(st.fixed_dictionaries(rules)) if kind is Kind.LINGO else {}
    table = table_with(kind, secret, *data.draw(st.sampled_from([(), (BOB,)])), **options)
    table.lexicon = SMALL
    choices = [*FIVES, *"????", *(ALPHABET if kind is Kind.WHEEL else "")]
    played = 0
    for text in data.draw(st.lists(st.sampled_from(choices), min_size=3, max_size=12)):
        with suppress(Refusal):
            act(table, text)
            played += 1
    (board,) = boards_of(table, Opponent(SMALL))
    assert len(board.moves) == played
    for left in (move.left_after for move in board.moves):
        assert left.count > 10 or secret in left.familiar_words + left.obscure_words
    check_follows_on(board)


@pytest.mark.parametrize(
    "definition",
    [game for game in definitions() if not game.scores_each_move],
    ids=lambda definition: definition.name,
)
def test_they_follow_on_in_random_games_under_all_rules(definition):
    games = [play_at_random(definition, seed) for seed in range(1, 9)]
    finished = [game for game in games if game.can_be_analysed]
    assert finished
    for game in finished:
        for history in analysable_boards(game):
            assert history.is_partial == (history.is_round and history.number > 1)  # with no log
            check_follows_on(analyse(history, Opponent(LEXICON)))


def test_a_lingo_show_has_a_board_for_each_word_and_a_steal_is_a_last_guess():
    show = lingo_show(BOB)
    first = show.contest.answer.text
    show.miss()
    show.time_out()
    show.guess(next(word for word in MISSES[1:] if word[0] != first[0]))
    show.guess(second := show.contest.answer.text)
    stolen, solved = boards_of(show)
    assert (stolen.secret, solved.secret, solved.number) == (first, second, 2)
    assert [move.how for move in stolen.moves] == [How.MOVE, How.GIVEN, How.MOVE]
    assert stolen.moves[-1].skill == 0 < stolen.moves[-1].best_split.chance

    show.game = replace(show.game, contest=replace(show.contest, past=show.contest.past[1:]))
    assert [(board.number, board.is_partial) for board in boards_of(show)] == [(2, True)]


def test_a_wheel_show_judges_a_consonant_against_consonants_and_picks_together():
    show = wheel_show(rounds=1)
    show.spin(500, "t")
    show.guess("o")
    show.solve()
    show.guess(*"zqxu")
    show.solve_wrongly()
    (consonant, vowel, _), (picks, wrong) = (board.moves for board in boards_of(show))
    assert consonant.best not in "aeiou" and vowel.best in "aeiou"
    assert (picks.played, picks.how, len(picks.best)) == ("zqxu", How.PICKS, 4)
    assert picks.skill < 50 and not wrong.graded


def test_a_wheel_race_rates_how_early_the_answer_was_read():
    race = RaceTable(Kind.WHEEL, None, BOB, rules=Rules.RACE)
    race.tries(BOB, near_miss(race.contest.board))
    race.run(4)
    race.win(ANN)
    race.run(60)
    race.win(BOB)
    early, late = boards_of(race)
    assert (early.owner, early.moves[-1].skill) == (ANN, 100)
    assert [move.how for move in late.moves] == [How.MOVE, How.GIVEN, How.MOVE]
    assert late.moves[-1].skill < 60 and "already the likeliest" in str(late.moves[-1].why)


def test_a_long_shot_after_the_meaning_is_neither_marked_down_nor_lucky():
    table = table_with(Kind.LINGO, "guava")
    act(table, "guava")
    (history,) = analysable_boards(table.game)
    meaning = Turn(ANN, "", history.start, history.start, How.MEANING)
    board = analyse(replace(history, turns=(meaning, *history.turns)), OPPONENT)
    check_follows_on(board)
    assert not averages([board]) and averages([analyse(history, OPPONENT)])[ANN].skill < 80
