import pytest

from tests.engine.test_coach import review
from wordbot.engine.options import Kind
from wordbot.render.analysis.markup import Markup
from wordbot.render.analysis.moves import in_full


def last_step(kind, secret, moves):
    board = review(kind, secret, moves)
    return "\n".join(in_full(board, len(board.moves) - 1, Markup(str)))


@pytest.mark.parametrize(
    ("kind", "secret", "moves", "reason"),
    [
        (Kind.LINGO, "elite", "crane moist blued", "was likelier to win outright"),
        (Kind.LINGO, "tarot", "crane moist", "what counts is the guesses still needed"),
        (Kind.WHEEL, "trail", "e a t s", "only misses cost"),
    ],
)
def test_a_best_move_with_worse_figures_is_explained(kind, secret, moves, reason):
    assert f"can leave more words, but {reason}" in last_step(kind, secret, moves)


def test_a_best_move_with_better_figures_needs_no_excuse():
    step = last_step(Kind.LINGO, "watch", "match batch")
    assert step.count("worst") == 2 and "can leave more" not in step
