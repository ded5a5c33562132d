"""A party's rounds, absences, standings and awards."""

from datetime import timedelta

import pytest

from tests.harness.racing import BREAK, RaceTable
from tests.harness.tables import ANN, BOB, CAT, DAN, START
from wordbot.engine.actions import Join, Leave, Stop
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.options import Kind
from wordbot.engine.party.awards import Feat
from wordbot.engine.party.drawing import Games
from wordbot.engine.refusals import Refusal
from wordbot.engine.scores.results import results
from wordbot.engine.skill import Skill


def party(*others, rounds=4, **options):
    return RaceTable(Kind.PARTY, None, *others, rounds=rounds, **options)


def rounds_of(contest):
    return [contest.race, *contest.upcoming]


@pytest.mark.parametrize("games", [Games.LINGO, Games.WHEEL])
def test_it_can_keep_to_one_game(games):
    rounds = rounds_of(party(games=games).contest)
    assert {race.type for race in rounds} == {f"{games}_race"}
    assert len({race.secret for race in rounds}) == 4


def test_the_lobby_begins_a_minute_after_a_second_person_joins():
    table = party(lobby=True, bots=2)
    table.run(600)
    table.do(Join(BOB))
    table.run(30)
    table.do(Leave(BOB))
    table.run(600)
    table.do(Join(BOB))
    table.run(30)
    table.do(Join(CAT))
    table.run(29)
    assert not table.game.begun
    table.run(1)
    assert table.game.called == [ANN, BOB, CAT]


def test_the_last_round_counts_double_and_the_climber_and_awards_follow():
    table = party(BOB, CAT, rounds=3, games=Games.WHEEL)
    for order in ([ANN, BOB, CAT], [BOB, ANN, CAT], [CAT, BOB, ANN]):
        before = table.points
        for player in order:
            table.run(1 if player == CAT else 2)
            table.win(player)
            table.run(0 if player == order[-1] else 50 if player == CAT else 8)
        gains = {p: points - before.get(p, 0) for p, points in table.points.items()}
        assert gains[order[0]] == (500 if table.game.outcome else 250)
        table.run(BREAK)
    seating = table.game.seating
    assert table.game.outcome == Outcome(Ending.WON, (max(table.points, key=table.points.get),))
    assert table.contest.climber(seating) == CAT
    awards = {award.feat: award for award in table.contest.awards(seating)}
    assert awards[Feat.BIGGEST_CLIMB][1:3] == ((CAT,), 2)
    assert awards[Feat.FASTEST_SOLVE][1:3] == ((CAT,), 1)
    assert Feat.MOST_SOLVES not in awards, "all three solved as many"


def test_nobody_absent_holds_up_a_round():
    table = party(BOB, rounds=6, games=Games.LINGO)
    lengths = []
    for _round in range(3):
        start = table.now
        table.win(ANN)
        while table.game.is_running:
            table.run(1)
        lengths.append((table.now - start).seconds)
        table.run(BREAK)
    assert lengths == [60, 15, 0]
    table.win(BOB)
    assert table.game.seating.active == [ANN, BOB]


def test_a_guess_during_the_last_call_keeps_the_round_open():
    table = party(BOB)
    table.win(ANN)
    table.run(59)
    table.tries(BOB, "stare")
    table.run(59)
    assert table.contest.race.called_at is None
    table.run(1)
    assert table.contest.race.called_at == table.contest.race.elapsed
    table.run(14)
    assert table.game.is_running
    table.run(1)
    assert not table.game.is_running


def test_a_lone_player_cannot_leave_while_ahead_and_win():
    table = party(bots=1, skill=Skill.EASY)
    table.win(ANN)
    table.run(5)
    table.do(Leave(ANN))
    assert [result.won for result in results(table.game)] == [False]


def test_people_come_and_go_and_keep_their_points():
    table = party(BOB, rounds=2)
    table.win(BOB)
    table.do(Leave(BOB))
    table.run(100)
    with pytest.raises(Refusal):
        table.do(Leave(BOB))
    assert (table.contest.round, table.game.is_running) == (2, True)
    table.run(55)
    table.do(Join(DAN))
    table.do(Leave(ANN))
    table.win(DAN)
    assert set(table.points) == {BOB, DAN}
    assert {result.player for result in results(table.game)} == {BOB, DAN}


def test_two_rounds_in_a_row_in_which_nobody_plays_end_it():
    table = party(rounds=30, bots=1)
    table.run(180 + BREAK)
    table.win(ANN)
    table.run(3600)
    assert table.contest.round == 4
    assert table.game.outcome.ending is Ending.WON
    assert table.game.due is None


def test_a_party_that_nobody_ever_played_has_no_result():
    table = party(BOB, rounds=30)
    while not table.game.outcome:
        table.run(10)
    assert table.now - START < timedelta(minutes=6)
    assert (table.game.outcome, results(table.game)) == (Outcome(Ending.IDLE), [])


def test_stopping_while_ahead_wins_nothing():
    table = party(BOB)
    table.win(ANN)
    table.run(60)
    table.do(Stop(ANN))
    assert [result.won for result in results(table.game)] == [False]
