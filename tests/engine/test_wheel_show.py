from datetime import timedelta

import pytest

from tests.harness.tables import ANN, BOB, CAT, DAN, PHRASES, wheel_show
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.actions import GiveUp, Hint, Leave, Pass, Solve, Spin
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.events import EventKind
from wordbot.engine.refusals import AlreadyGuessed, Illegal, NotYourTurn
from wordbot.engine.scores.results import results
from wordbot.engine.wheel.round import Stage
from wordbot.engine.wheel.wedges import Penalty, wheel


def starting_with(phrase, *others, **options):
    return wheel_show(*others, phrases=(phrase, *PHRASES), **options)


def in_bonus(*others, **options):
    """Ann leads with $1,000, and the puzzle is JACK-O'-LANTERN."""
    table = wheel_show(*others, rounds=1, **options)
    table.solve()
    return table


def in_tie_break():
    """Ann and Bob have $1,000 each, and Cat has nothing."""
    table = wheel_show(BOB, CAT, rounds=2)
    table.solve()
    table.solve()
    return table


def test_the_wheel_has_24_wedges_and_a_top_one_that_grows():
    tops = []
    for number in range(1, 6):
        wedges = wheel(number)
        cash = [wedge for wedge in wedges if isinstance(wedge, int)]
        assert (len(wedges), min(cash)) == (24, 500)
        assert (wedges.count(Penalty.BANKRUPT), wedges.count(Penalty.LOSE_A_TURN)) == (2, 1)
        tops.append(max(cash))
    assert tops == sorted(set(tops))


def test_a_consonant_pays_for_each_occurrence_and_keeps_the_turn():
    table = wheel_show(BOB)
    table.spin(600, "t")
    assert (table.contest.purses, table.current) == ({ANN: 2400}, ANN)
    table.spin(900, "z")
    assert (table.contest.purses, table.current) == ({ANN: 2400}, BOB)


def test_y_is_a_consonant():
    table = starting_with("yes way")
    with pytest.raises(Illegal, match="Spin first"):
        table.guess("y")
    table.spin(500, "y")
    assert table.contest.purses == {ANN: 1000}


def test_after_a_spin_only_a_new_consonant_will_do():
    table = wheel_show(BOB)
    table.spin(500, "b")
    table.spin(600)
    for action in (Spin(ANN), Solve(ANN, PHRASES[0]), Pass(ANN), Hint(ANN)):
        with pytest.raises(Illegal, match=r"You spun \$600"):
            table.do(action)
    with pytest.raises(Illegal, match="Call a consonant"):
        table.guess("e")
    with pytest.raises(AlreadyGuessed):
        table.guess("b")


def test_a_vowel_costs_250_hit_or_miss_and_needs_this_rounds_money():
    table = wheel_show(BOB)
    table.spin(500, "b")
    table.guess("e")
    assert (table.contest.purses, table.current) == ({ANN: 250}, ANN)
    table.guess("u")
    assert (table.contest.purses, table.current) == ({ANN: 0}, BOB)
    table.solve()
    with pytest.raises(Illegal, match=r"costs \$250, and you have \$0"):
        table.guess("a")


def test_bankrupt_wipes_this_round_only_and_lose_a_turn_takes_nothing():
    table = wheel_show(BOB)
    table.solve()
    table.spin(500, "j")
    table.spin(Penalty.LOSE_A_TURN)
    table.spin(600, "n")
    table.spin(Penalty.BANKRUPT)
    show = table.contest
    assert (show.purses, show.banks, table.current) == ({ANN: 0, BOB: 500}, {ANN: 1000}, BOB)


def test_every_spin_counts_as_a_move_even_if_it_changes_nothing():
    table = wheel_show()
    for spins in (1, 2, 3):
        before = table.game.moves
        table.spin(Penalty.LOSE_A_TURN)
        assert table.game.moves == before + 1, spins


def test_a_stake_lapses_with_the_turn():
    table = wheel_show(BOB)
    table.spin(600)
    table.time_out()
    with pytest.raises(Illegal, match="Spin first"):
        table.guess("t")


@pytest.mark.parametrize(("letter", "banked"), [("b", 1000), ("t", 2400)])
def test_only_the_solver_banks_and_at_least_1000(letter, banked):
    table = wheel_show(BOB)
    table.spin(900, "r")
    table.solve_wrongly()
    table.spin(600, letter)
    table.solve()
    assert (table.contest.banks, table.contest.purses) == ({BOB: banked}, {})


def test_calling_the_last_letter_wins_the_round():
    table = starting_with("tut", BOB)
    table.spin(900, "t")
    table.guess("u")
    assert (table.contest.banks, table.contest.round) == ({ANN: 1550}, 2)


def test_the_first_player_rotates_over_three_rounds_by_default():
    table, openers = wheel_show(BOB, CAT), []
    while not table.contest.in_bonus:
        openers.append(table.current)
        while table.current != ANN:
            table.spin(Penalty.LOSE_A_TURN)
        table.solve()
    assert openers == [ANN, BOB, CAT]


@pytest.mark.parametrize(
    ("leavers", "opener"),
    [([BOB], CAT), ([ANN], CAT), ([ANN, BOB], CAT), ([BOB, CAT], DAN), ([BOB, CAT, DAN], ANN)],
)
def test_the_rotation_goes_on_from_the_seat_of_an_opener_who_has_left(leavers, opener):
    table = wheel_show(BOB, CAT, DAN)
    table.solve()
    assert table.current == BOB
    for player in leavers:
        table.do(Leave(player))
    table.solve()
    assert (table.contest.round, table.current) == (3, opener)


def test_a_tie_break_opens_after_the_seat_of_an_opener_who_has_left():
    table = wheel_show(BOB, CAT, rounds=2)
    table.solve()
    table.do(Leave(BOB))
    table.solve()
    assert (table.contest.contenders, table.current) == ((ANN, CAT), CAT)


def test_no_vowel_is_sold_once_they_have_run_out():
    table = starting_with("test")
    table.spin(500, "t")
    table.guess("e")
    with pytest.raises(Illegal, match="no more vowels"):
        table.guess("a")


def test_with_no_consonants_and_no_money_a_table_still_gets_unstuck():
    table = starting_with("a tie", BOB)
    with pytest.raises(Illegal, match="Spin, buy a vowel or solve"):
        table.do(Pass(ANN))
    table.spin(500, "t")
    with pytest.raises(Illegal, match="no more consonants"):
        table.do(Spin(ANN))
    news = []
    while table.contest.round == 1:
        table.do(Pass(table.current))
        news += [what for what in table.news if what is not EventKind.PASSED]
    assert news == [EventKind.FREE_LETTER, EventKind.FREE_LETTER, EventKind.ROUND_LOST]
    assert table.contest.banks == {}


def test_only_the_leaders_play_a_tie_break_and_its_winner_plays_the_bonus():
    table = in_tie_break()
    assert (EventKind.TIE_BREAK in table.news, table.current) == (True, ANN)
    table.solve_wrongly()
    table.solve_wrongly()
    with pytest.raises(NotYourTurn):
        table.do(Spin(CAT))
    table.solve()
    assert (table.contest.stage, table.current) == (Stage.BONUS_PICK, ANN)


def test_a_tie_break_that_everyone_sits_out_is_shared():
    table = in_tie_break()
    table.time_out(4)
    assert table.game.outcome == Outcome(Ending.WON, (ANN, BOB))


def test_the_bonus_gives_rstlne_then_three_consonants_and_a_vowel_at_once():
    table = in_bonus(BOB)
    assert table.contest.board.pattern == "____-_'-l_ntern"
    with pytest.raises(AlreadyGuessed):
        table.guess("r")
    with pytest.raises(Illegal, match="First pick"):
        table.solve()
    table.guess("a", "c", "d")
    with pytest.raises(Illegal, match="pick a consonant"):
        table.guess("o")
    assert table.contest.board.pattern == "____-_'-l_ntern"
    table.guess("m")
    assert table.contest.board.pattern == "_ac_-_'-lantern"
    with pytest.raises(Illegal, match="No more letters"):
        table.guess("k")


@pytest.mark.parametrize(
    ("finish", "winnings"),
    [
        (lambda table: table.solve("jack o lantern"), 26_000),
        (lambda table: table.solve("back o lantern"), 1000),
        (lambda table: table.time_out(), 1000),
        (lambda table: table.do(Leave(ANN)), 1000),
        (lambda table: table.do(GiveUp(ANN)), 1000),
    ],
    ids=["right", "wrong", "late", "leaves", "gives up"],
)
@pytest.mark.parametrize("others", [(), (BOB,)], ids=["alone", "with Bob"])
def test_the_leader_has_one_timed_try_and_wins_whatever_comes_of_it(others, finish, winnings):
    table = in_bonus(*others, bots=1)
    table.guess(*"cdma")
    assert table.game.due - table.now == timedelta(seconds=60)
    finish(table)
    assert table.game.outcome == Outcome(Ending.WON, (ANN,))
    (ann,) = [result for result in results(table.game) if result.player == ANN]
    assert (ann.won, ann.winnings) == (True, winnings)


def test_picks_that_fill_the_board_win_the_bonus():
    table = wheel_show(rounds=1, phrases=("one", "latte", "spare"))
    table.solve()
    table.guess(*"cdma")
    assert (table.game.outcome.winners, table.contest.banks) == ((ANN,), {ANN: 26_000})


def test_a_leader_who_leaves_early_does_not_win():
    table = wheel_show(BOB, rounds=2)
    table.spin(900, "t")
    table.solve()
    table.do(Leave(ANN))
    table.solve()
    assert (table.contest.in_bonus, table.current) == (True, BOB)


def test_every_bundled_puzzle_is_solved_by_typing_it():
    for puzzle in load_puzzles():
        table = wheel_show(rounds=1, phrases=[puzzle.phrase] * 3)
        table.solve(puzzle.phrase.upper().replace("'", "’"))
        assert table.contest.banks == {ANN: 1000}
