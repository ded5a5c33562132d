from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.harness.tables import ANN, Table
from wordbot.content import load_lexicon
from wordbot.engine.actions import Hint
from wordbot.engine.contest import Context
from wordbot.engine.lingo.daily import Carried, Streak, carry, pick_word, streak
from wordbot.engine.options import Kind, Mode
from wordbot.engine.refusals import Illegal
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.word_set import WordSet

TODAY = date(2026, 3, 10)


def words_for(days, lexicon, seed=1):
    context, words = Context(lexicon, datetime.now(UTC), Random(seed)), []
    for _ in range(days):
        words.append(pick_word(context, words))
    return words


def test_no_word_repeats_within_two_years():
    words = words_for(730, load_lexicon())
    assert len(set(words)) == 730
    assert {len(word) for word in words} == {5}


def test_the_order_comes_from_chance_and_not_from_the_date():
    assert words_for(3, load_lexicon(), seed=1) != words_for(3, load_lexicon(), seed=2)


def test_a_short_list_goes_round_in_turn():
    secrets = WordSet("cat dog owl")
    words = words_for(7, Lexicon(secrets, secrets))
    assert sorted(words[:3]) == ["cat", "dog", "owl"]
    assert words[3:] == [*words[:3], words[0]]


@given(st.lists(st.sampled_from("WL-"), max_size=20))
def test_streaks_are_runs_of_days_won(days):
    """`days` ends today: won, lost or not played."""
    outcomes = {
        TODAY - timedelta(days=ago): mark == "W"
        for ago, mark in enumerate(reversed(days))
        if mark != "-"
    }
    runs = "".join(days).removesuffix("-").replace("L", "-").split("-")
    assert streak(outcomes, TODAY) == Streak(len(runs[-1]), max(map(len, runs)))


@given(st.text("WWWL-", min_size=1, max_size=20), st.sets(st.integers(0, 19)), st.data())
def test_carrying_a_streak_over_any_days_changes_nothing(marks, short, data):
    days = [TODAY - timedelta(ago) for ago in reversed(range(len(marks)))]
    outcomes = {day: mark == "W" for day, mark in zip(days, marks, strict=True) if mark != "-"}
    short_days, carried = {TODAY - timedelta(ago) for ago in short}, Carried()

    def up_to(last):
        return {day: won for day, won in outcomes.items() if carried.day < day <= last}

    for day in sorted(data.draw(st.sets(st.sampled_from(days))) - {TODAY}):
        carried = carry(carried, up_to(day), day, short_days)
    assert streak(up_to(TODAY), TODAY, short_days, carried) == streak(outcomes, TODAY, short_days)


def test_the_daily_has_no_hints():

    table = Table(Kind.LINGO, "guava", mode=Mode.DAILY)
    with pytest.raises(Illegal, match="no hints"):
        table.do(Hint(ANN))
