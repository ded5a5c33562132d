from dataclasses import replace
from datetime import timedelta

import pytest

from tests.harness.tables import (
    ANN,
    BOB,
    BOT,
    CAT,
    DAN,
    PHRASES,
    classic_wheel,
    lingo,
    lingo_show,
    view_of,
    wheel_show,
)
from wordbot.engine.actions import AddComputer, Begin, Guess, Join, Leave, Stop
from wordbot.engine.flows.table import MAX_SEATS
from wordbot.engine.options import Pace, Picker, Turns
from wordbot.engine.replay import carried_table
from wordbot.engine.setup import new_game, options_to_replay
from wordbot.engine.skill import Skill
from wordbot.engine.words.puzzles import make_puzzle

EVERYONE = range(1, 200)


def play_again(table, starter=ANN, *, known=EVERYONE, lobby=False, **after):
    ended_at, old = table.now, table.game
    table.now += timedelta(**after)
    table.game = new_game(
        *(options_to_replay(old), starter, table.context),
        word="guava",
        puzzles=[make_puzzle(phrase, "Thing") for phrase in PHRASES if old.options.kind == "wheel"],
        carried=carried_table(old, starter, ended_at, table.now, known),
    )
    if not table.game.begun and not lobby:
        table.do(Begin(starter))
    return table.game.seating


def test_fifteen_people_each_move_once_before_anyone_moves_twice():
    table, movers = lingo("guava", *range(2, 16)), []
    for _ in range(6):
        table.miss(2)
        table.guess("guava")
        movers += table.game.movers
        play_again(table)
    assert movers == [*range(1, 16), 1, 2, 3]


def test_the_shows_start_with_those_whose_turn_never_came():
    table = wheel_show(*range(2, 8), rounds=2)
    table.solve()
    table.spin(900, "c")
    table.spin(900, "k")
    table.solve()
    table.time_out()
    assert table.game.outcome.winners == (BOB,)
    assert play_again(table).players == [3, 4, 5, 6, 7, ANN, BOB]
    assert table.current == 3


def test_teams_and_each_computers_skill_are_kept():
    table = lingo_show(BOB, CAT, lobby=True)
    table.do(AddComputer(ANN, Skill.BEST))
    table.do(AddComputer(ANN, Skill.EASY))
    table.do(Begin(ANN))
    while not table.game.outcome:
        table.guess(table.contest.answer.text)
    old = table.game
    seats = play_again(table).seats
    assert {(s.player, s.team, s.skill) for s in seats} == {
        (s.player, s.team, s.skill) for s in old.seating.seats
    }
    assert table.game.series.team_wins == {old.seating[old.outcome.winners[0]].team: 1}


def test_a_computer_takes_its_place_in_the_rotation():
    table = lingo("guava", bots=1)
    table.guess("guava")
    assert play_again(table).players == [BOT, ANN]
    assert table.game.computer_to_move


def test_one_missed_turn_benches_a_carried_player_unless_they_have_shown_up():
    table = lingo("guava", BOB, CAT, DAN)
    table.guess("guava")
    play_again(table)
    table.do(Join(CAT))
    table.time_out(2)
    table.miss()
    table.time_out()
    assert table.game.seating.active == [CAT, DAN, ANN]
    table.miss()
    table.time_out()
    table.guess("guava")
    assert set(play_again(table).players) == {CAT, DAN, ANN}


def test_those_who_left_or_were_forgotten_are_not_seated_and_a_newcomer_goes_last():
    table = classic_wheel("guava", BOB, CAT, DAN)
    table.do(Leave(CAT))
    table.solve()
    assert play_again(table, 9, known={BOB, CAT, DAN}).players == [BOB, DAN, 9]
    assert table.game.series.wins == {}


@pytest.mark.parametrize(("pace", "kept"), [(Pace.LIVE, 600), (Pace.SLOW, 12 * 3600)])
def test_the_table_is_kept_only_for_a_while(pace, kept):
    table = lingo("guava", BOB, pace=pace)
    table.guess("guava")
    assert play_again(table, seconds=kept).players == [BOB, ANN]
    table.guess("guava")
    assert play_again(table, seconds=kept + 1).players == [ANN]
    assert table.game.series.games == 0


def test_a_stopped_game_keeps_the_table_but_is_not_counted():
    table = lingo("guava", BOB)
    table.guess("guava")
    play_again(table)
    table.do(Stop(ANN))
    assert play_again(table).players == [BOB, ANN]
    assert (table.game.series.games, table.game.series.wins) == (1, {ANN: 1})


def test_without_turns_someone_who_sits_through_a_game_is_dropped():
    table = lingo("guava", BOB, CAT, turns=Turns.OPEN)
    table.guess("guava")
    assert play_again(table).players == [ANN, BOB, CAT]
    table.do(Guess(CAT, "guava"))
    assert play_again(table).players == [ANN, CAT]


def test_a_solo_game_is_never_shared():
    table = lingo("guava", turns=Turns.SOLO)
    table.guess("guava")
    assert play_again(table, BOB).players == [BOB]
    table = lingo("guava", BOB, turns=Turns.SOLO, picker=Picker.ME)
    table.guess("guava")
    assert play_again(table, BOB).players == []


def test_the_picker_changes_places_with_whoever_picks_next():
    table = lingo("guava", BOB, CAT, picker=Picker.ME)
    table.guess("guava")
    assert play_again(table, BOB).players == [ANN, CAT]
    assert (table.game.picker, table.current) == (BOB, ANN)


@pytest.mark.parametrize(("start", "kind"), [(lingo, "lingo"), (classic_wheel, "wheel")])
def test_past_six_seats_the_board_suggests_the_race_of_its_kind(start, kind):
    table = start("guava", *range(2, 7))
    assert "rules:race" not in view_of(table.game).status()
    table.do(Join(7))
    game = replace(table.game, begun=False) if table.game.definition.has_lobby else table.game
    assert f"`/{kind} start rules:race`" in view_of(game).status()


@pytest.mark.parametrize("picker", Picker)
def test_a_full_table_stays_within_its_seats(picker):
    table = lingo("guava", *range(2, MAX_SEATS + 1 + (picker is Picker.ME)), picker=picker)
    table.guess("guava")
    seating = play_again(table, 150)
    assert (len(seating.seats), 150 in seating) == (MAX_SEATS, picker is Picker.BOT)
