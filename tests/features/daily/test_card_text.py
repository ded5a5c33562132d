"""The longest that a day's card and its results can be."""

from datetime import date

import pytest

from tests.harness.rulebook import length
from wordbot.engine.lingo.daily import ATTEMPTS
from wordbot.engine.lingo.daily_summary import Champions, DailyPlay, Grid, Honours
from wordbot.engine.lingo.length import MAX_LINGO_LENGTH
from wordbot.engine.lingo.scoring import Mark
from wordbot.features.daily.cards.text import MOST_GRIDS, card_text, named_on_card
from wordbot.features.daily.text import day_results
from wordbot.render.names import Names

DAY = date(2026, 9, 27)
SCORES = [*((guesses, True) for guesses in [*range(1, ATTEMPTS + 1), None]), (None, False)]


def crowd(count):
    """Spread over every score, and each known only by the longest of mentions."""
    scores = (SCORES[n * len(SCORES) // count] for n in range(count))
    return [DailyPlay(2**63 + n, over, guesses) for n, (guesses, over) in enumerate(scores)]


@pytest.mark.parametrize("count", [0, 100, 10_000])
def test_a_card_fits_a_message(count):
    rows = ((Mark(2),) * MAX_LINGO_LENGTH,) * ATTEMPTS
    grids = [Grid(play.player, rows, True, True, 9999) for play in crowd(MOST_GRIDS)]
    assert length(card_text(DAY, grids, crowd(count), Names(), high_contrast=False)) <= 4000


def test_results_with_every_honour_fit_a_message():
    plays = crowd(10_000)
    honours = Honours(9999, 7, Champions({play.player: None for play in plays}, 42))
    assert length(day_results(DAY, "w" * MAX_LINGO_LENGTH, plays, honours)) <= 4000


@pytest.mark.parametrize("count", [MOST_GRIDS, 22, 23, 24, 70])
def test_a_card_names_only_those_whose_names_are_loaded(count):
    plays = [DailyPlay(n, True, 1 + n // 18, f"rival{n}") for n in range(1, count + 1)]

    def text(known):
        names = Names({play.player: play.name for play in known})
        return card_text(DAY, [], plays[MOST_GRIDS:], names, high_contrast=False)

    assert text(named_on_card(plays)) == text(plays)
