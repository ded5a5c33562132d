from tests.harness.tables import ANN, lingo, view_of, wheel_show
from wordbot.engine.actions import Guess
from wordbot.engine.flows.table import MAX_SEATS
from wordbot.engine.options import Turns

CROWD = [10**18 + seat for seat in range(MAX_SEATS - 1)]


def test_at_a_crowded_show_the_player_on_turn_sees_their_money():
    table = wheel_show(*CROWD)
    table.time_out(20)
    table.spin(600, "t")
    assert f"<@{table.current}> **$2,400**" in view_of(table.game).status()


def test_the_longest_game_at_the_fullest_table_fits_a_message():
    table = lingo("championship", *CROWD, turns=Turns.OPEN)
    for player, word in zip([ANN, *CROWD], table.lexicon.of_length(12), strict=False):
        table.do(Guess(player, word))
    text = (
        view_of(table.game).heading() + view_of(table.game).facts() + view_of(table.game).status()
    )
    assert "75 earlier guesses" in text
    assert len(text) < 4000


def test_of_a_finished_puzzle_only_the_result_stays_in_the_news():
    table = wheel_show()
    table.spin(600, "t")
    assert "called **T**: 4 for $2,400" in view_of(table.game).status()
    table.solve()
    assert "called" not in view_of(table.game).status()
    assert "solved **BETTER LATE THAN NEVER**" in view_of(table.game).status()


def test_the_bonus_rounds_free_letters_are_neither_hits_nor_misses():
    table = wheel_show(rounds=1)
    table.solve()
    table.end_interlude()
    assert view_of(table.game).facts().endswith("\nCalled: R S T L N E")


def test_the_bonus_round_names_the_free_letters_of_its_language():
    table = wheel_show(rounds=1, language="es")
    table.solve()
    table.end_interlude()
    view = view_of(table.game)
    assert view.facts().endswith("Called: S R N D L E")
    assert "S R N D L E are free" in view.status()


def test_a_solved_puzzle_is_written_once_beside_its_picture():
    table = wheel_show()
    table.solve()
    view = view_of(table.game)
    assert view.caption() == []
    assert "BETTER LATE THAN NEVER" in view.status()
    assert "B E T T E R" in view.facts(text_only=True)
