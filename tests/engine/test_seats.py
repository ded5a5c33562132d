from datetime import timedelta

import pytest

from tests.harness.tables import ANN, BOB, BOT, CAT, DAN, classic_wheel, lingo
from wordbot.engine.actions import (
    AddComputer,
    Begin,
    GiveUp,
    Guess,
    Join,
    Leave,
    RemoveComputer,
    Resume,
    Stop,
    Tick,
)
from wordbot.engine.contest import Ending
from wordbot.engine.events import EventKind
from wordbot.engine.game import Phase
from wordbot.engine.options import MAX_COMPUTERS, Pace, Picker
from wordbot.engine.refusals import Illegal, NotAllowed, NotYourTurn
from wordbot.engine.scores.results import results


def time_left(table):
    return table.game.due - table.now


def test_a_lobby_seats_people_and_computers_and_late_joiners_sit_last():
    table = classic_wheel("what", lobby=True)
    with pytest.raises(Illegal, match="hasn't begun"):
        table.do(Guess(ANN, "a"))
    with pytest.raises(NotAllowed, match="Join the game first"):
        table.do(Begin(BOB))
    for action in (AddComputer(ANN), Guess(BOB, "a"), AddComputer(BOB), RemoveComputer(ANN)):
        table.do(action)
    table.do(Begin(BOB))
    table.do(Join(CAT))
    assert (table.game.seating.players, table.current) == ([ANN, BOT, BOB, CAT], ANN)
    assert table.contest.calls == ()
    for action in (Begin(ANN), AddComputer(ANN), Join(CAT)):
        with pytest.raises(Illegal, match="already"):
            table.do(action)


def test_computer_seats_are_limited():
    with pytest.raises(Illegal, match="at most 5"):
        classic_wheel("what", lobby=True, bots=MAX_COMPUTERS).do(AddComputer(ANN))


def test_a_move_out_of_turn_names_whose_turn_it_is():
    with pytest.raises(NotYourTurn) as refusal:
        classic_wheel("what", BOB).do(Guess(BOB, "a"))
    assert refusal.value.describe({ANN: "Ann"}.get) == "It's Ann's turn."


@pytest.mark.parametrize("action", [Join(ANN), Guess(ANN, "guava")])
def test_the_picker_cannot_guess(action):
    with pytest.raises(NotAllowed, match="You picked"):
        lingo("guava", picker=Picker.ME).do(action)


def test_a_pickers_game_waits_for_a_guesser():
    assert lingo("guava", picker=Picker.ME, bots=1).current is None
    with pytest.raises(Illegal, match="Nobody has joined"):
        classic_wheel("what", picker=Picker.ME)


@pytest.mark.parametrize(
    ("pace", "turn", "idle"),
    [
        (Pace.LIVE, timedelta(minutes=2), timedelta(days=1)),
        (Pace.SLOW, timedelta(hours=12), timedelta(weeks=1)),
    ],
)
def test_only_a_group_has_a_clock_and_an_idle_game_ends(pace, turn, idle):
    table = lingo("guava", pace=pace)
    assert (table.game.turn_deadline, time_left(table)) == (None, idle)
    table.do(Join(BOB))
    assert time_left(table) == turn
    table.do(Leave(BOB))
    assert time_left(table) == idle
    table.time_out()
    assert (table.game.outcome.ending, results(table.game)) == (Ending.IDLE, [])


def test_a_turn_cannot_run_out_early():
    table = lingo("guava", BOB)
    table.wait(seconds=119)
    with pytest.raises(Illegal):
        table.do(Tick())


def test_comings_and_goings_buy_the_current_player_no_time():
    table = lingo("guava", BOB)
    table.wait(seconds=100)
    for action in (Join(CAT), Leave(CAT), Guess(DAN, "spray")):
        table.do(action)
    assert time_left(table) == timedelta(seconds=20)


@pytest.mark.parametrize("comeback", [Join(ANN), Guess(ANN, "spray")])
def test_two_missed_turns_bench_a_player_until_they_return(comeback):
    table = lingo("guava", BOB, CAT)
    for news in (EventKind.TIMED_OUT, EventKind.BENCHED):
        table.time_out()
        assert table.news == [news]
        table.miss(2)
    assert (table.current, table.game.seating.active) == (BOB, [BOB, CAT])
    table.do(comeback)
    table.miss(2)
    assert table.current == ANN


def test_missed_turns_must_come_in_a_row():
    table = lingo("guava", BOB)
    table.time_out()
    table.miss(3)
    table.time_out()
    assert table.game.seating.active == [ANN, BOB]


@pytest.mark.parametrize("bots", [0, 1])
def test_with_everyone_benched_the_game_pauses_until_someone_plays(bots):
    table = lingo("guava", BOB, bots=bots)
    while table.game.phase is Phase.PLAYING:
        table.miss() if table.game.computer_to_move else table.time_out()
    assert (table.game.phase, table.game.turn_deadline) == (Phase.PAUSED, None)
    table.do(Guess(BOB, "arrow"))
    assert (table.game.phase, table.contest.attempts[-1].player) == (Phase.PLAYING, BOB)


def test_a_turn_that_ran_out_while_the_bot_was_down_starts_afresh():
    table = lingo("guava", BOB)
    table.wait(days=3)
    table.do(Resume())
    assert (table.current, time_left(table)) == (ANN, timedelta(minutes=2))
    assert table.game.seating[ANN].missed == 0


def test_leaving_passes_the_turn_and_the_last_person_stops_the_game():
    table = classic_wheel("what", BOB, CAT, bots=1)
    table.guess("z", "q")
    table.do(Leave(BOB))
    assert table.current == CAT
    with pytest.raises(NotAllowed):
        table.do(Leave(BOB))
    table.do(Leave(ANN))
    table.do(Leave(CAT))
    assert table.game.outcome.ending is Ending.ABANDONED


def test_giving_up_ends_the_game_only_for_the_last_active_person():
    table = lingo("guava", BOB, bots=1)
    table.do(GiveUp(ANN))
    assert (table.game.outcome, table.game.seating.people) == (None, [BOB])
    table.do(GiveUp(BOB))
    assert table.game.outcome.ending is Ending.GAVE_UP


@pytest.mark.parametrize("stop", [Stop(ANN), Stop(DAN, moderator=True)])
def test_the_starter_or_a_moderator_can_stop_a_game(stop):
    table = lingo("guava", BOB)
    table.do(stop)
    assert (table.game.outcome.ending, results(table.game)) == (Ending.STOPPED, [])


def test_anyone_else_can_only_replace_a_paused_game():
    table = lingo("guava", BOB)
    with pytest.raises(NotAllowed):
        table.do(Stop(BOB, replacing=True))
    table.time_out(4)
    with pytest.raises(NotAllowed):
        table.do(Stop(DAN))
    table.do(Stop(DAN, replacing=True))
    assert table.game.outcome.ending is Ending.STOPPED
