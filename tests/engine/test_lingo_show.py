from dataclasses import replace
from random import Random

import pytest

from tests.harness.tables import ANN, BOB, BOT, CAT, DAN, lingo_show
from wordbot.engine.actions import AddComputer, Begin, Guess, Hint, Join, Leave
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.events import EventKind
from wordbot.engine.lingo.card import RED_BALLS, Card
from wordbot.engine.lingo.show import MAX_WORDS, LingoShow
from wordbot.engine.options import Picker
from wordbot.engine.refusals import Illegal, NotYourTurn, UnknownWord
from wordbot.engine.scores.results import results

RED = None


def on_guava(*others, words=MAX_WORDS):
    """Every word is GUAVA. Ann and Cat are one team, Bob and Dan the other."""
    table = lingo_show(*others, lobby=True)
    table.game = replace(table.game, contest=LingoShow.new(["guava"] * words, table.dice))
    table.do(Begin(ANN))
    return table


def wanted(table):
    """The balls that would give the team in play a line."""
    card = table.contest.cards[table.contest.playing]
    return [number for number in card.best_line if number not in card.covered]


def solve(table, *balls):
    table.dice.balls = list(balls)
    table.guess("guava")


@pytest.mark.parametrize("team", [0, 1])
def test_a_card_starts_partly_covered_and_three_balls_from_a_line(team):
    for seed in range(100):
        card = Card.deal(team, Random(seed))
        assert (len(set(card.numbers)), len(card.covered), card.balls_needed) == (25, 10, 3)
        assert set(card.covered) < set(card.numbers)
        assert {number % 2 for number in card.numbers} == {1 - team}


@pytest.mark.parametrize("line", [range(5, 10), range(2, 25, 5), range(0, 25, 6), range(4, 21, 4)])
def test_a_row_a_column_or_a_diagonal_is_a_line(line):
    assert Card(tuple(range(25)), tuple(line)).balls_needed == 0
    assert Card(tuple(range(25)), tuple(line)[1:]).balls_needed == 1


def test_no_ball_is_drawn_twice():
    rng, balls = Random(1), []
    card = Card.deal(0, rng)
    for _ in range(15 + RED_BALLS):
        card, ball = card.draw(rng)
        balls.append(ball)
    assert (sorted(card.covered), balls.count(RED)) == (sorted(card.numbers), RED_BALLS)


def test_teams_fill_evenly_and_can_be_changed_only_in_the_lobby():
    table = lingo_show(BOB, CAT, lobby=True)
    table.do(Join(ANN, team=1))
    table.do(Begin(ANN))
    table.do(Join(DAN))
    assert [table.game.seating.team(team) for team in (0, 1)] == [[CAT, DAN], [ANN, BOB]]
    with pytest.raises(Illegal):
        table.do(Join(ANN, team=0))


def test_the_computer_takes_an_empty_team_and_people_open():
    table = lingo_show(lobby=True)
    table.do(Join(ANN, team=1))
    table.do(Begin(ANN))
    assert (table.game.seating.team(0), table.current) == ([BOT], ANN)


def test_the_bot_picks_every_word_and_repeats_none():
    words = lingo_show(length=6).contest.words
    assert (len(set(words)), {len(word) for word in words}) == (MAX_WORDS, {6})
    with pytest.raises(Illegal, match="bot picks"):
        lingo_show(picker=Picker.ME)


def test_the_first_letter_is_given_and_exact_letters_carry_forward():
    table = on_guava(BOB)
    assert table.contest.lingo.placed == "g____"
    table.guess("curve", "spray")
    assert table.contest.lingo.placed == "gu_v_"


def test_a_typo_or_a_hint_is_refused():
    table = on_guava(BOB)
    with pytest.raises(UnknownWord):
        table.guess("guvaa")
    with pytest.raises(Illegal):
        table.do(Hint(ANN))
    with pytest.raises(NotYourTurn):
        table.do(Guess(BOB, "guava"))


def test_teammates_alternate_for_five_attempts_and_then_the_others_steal():
    table = on_guava(BOB, CAT, DAN)
    table.miss(5)
    assert [attempt.player for attempt in table.contest.lingo.attempts] == [ANN, CAT, ANN, CAT, ANN]
    assert (table.current, table.contest.lingo.placed) == (BOB, "gu___")
    solve(table, *wanted(table)[:2])
    assert (table.contest.solved, table.current, table.game.assisted) == ((0, 1), DAN, False)


def test_a_missed_turn_gives_a_steal_but_never_the_last_letter():
    table = on_guava(BOB)
    table.guess("suave")
    table.time_out()
    assert table.news == [EventKind.TIMED_OUT, EventKind.STEAL]
    assert (table.current, table.contest.lingo.placed) == (BOB, "guav_")


def test_a_steal_is_one_guess():
    table = on_guava(BOB)
    table.time_out()
    table.guess("spray")
    assert table.news == [EventKind.GUESSED, EventKind.ROUND_LOST]
    assert (table.contest.word_number, table.contest.solved) == (2, (0, 0))
    assert (table.contest.stealing, table.contest.lingo.attempts) == (False, ())


def test_a_red_ball_ends_the_draw_and_passes_control():
    table = on_guava(BOB)
    solve(table, RED)
    assert (table.news, table.current) == ([EventKind.ROUND_WON, EventKind.RED_BALL], BOB)


def test_a_word_earns_two_balls_and_a_full_line_wins_for_the_whole_team():
    table = on_guava(BOB, CAT)
    first, second, third = wanted(table)
    solve(table, first, second)
    assert (table.news.count(EventKind.BALL), table.current) == (2, CAT)
    solve(table, third)
    assert table.game.outcome == Outcome(Ending.WON, (ANN, CAT))


@pytest.mark.parametrize(
    ("words", "outcome"), [(2, Outcome(Ending.DRAWN)), (3, Outcome(Ending.WON, (ANN,)))]
)
def test_at_the_cap_the_most_words_win(words, outcome):
    table = on_guava(BOB, words=words)
    for _ in range(words):
        solve(table, RED)
    assert table.game.outcome == outcome


def test_level_on_words_the_card_nearer_a_line_wins():
    table = on_guava(BOB, words=2)
    solve(table, RED)
    solve(table, wanted(table)[0], RED)
    assert table.game.outcome == Outcome(Ending.WON, (BOB,))


def test_a_teammate_takes_over_from_a_leaver_and_an_empty_team_forfeits():
    table = on_guava(BOB, CAT)
    table.do(Leave(ANN))
    assert (table.current, table.contest.stealing) == (CAT, False)
    table.do(Leave(CAT))
    assert table.game.outcome == Outcome(Ending.FORFEIT, (BOB,))


def test_a_computer_teammate_is_not_an_opponent():
    table = lingo_show(BOB, lobby=True)
    table.do(AddComputer(ANN))
    table.do(Begin(ANN))
    table.miss()
    table.do(Leave(BOB))
    assert [(r.player, r.against_computer) for r in results(table.game)] == [(ANN, False)]
