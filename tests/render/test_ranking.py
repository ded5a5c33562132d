from types import SimpleNamespace

import pytest

from wordbot.render.lingo.daily import DailyView
from wordbot.render.ranking import Ranking


@pytest.mark.parametrize(
    ("ranking", "score", "games", "feat"),
    [
        (Ranking(), 1, 1, "1 win in 1 game"),
        (Ranking(), 1, 3, "1 win in 3 games"),
        (Ranking(), 2, 3, "2 wins in 3 games"),
        (DailyView.ranking, 1, 2, "1 point in 2 days"),
        (DailyView.ranking, 6, 1, "6 points in 1 day"),
    ],
)
def test_both_counts_agree_with_their_nouns(ranking, score, games, feat):
    assert ranking.feat(SimpleNamespace(score=score, games=games)) == feat
