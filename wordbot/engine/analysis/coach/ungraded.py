"""A turn's row before the coach has judged it."""

from typing import Any

from wordbot.engine.analysis.analysis import MoveReview, WordsLeft
from wordbot.engine.analysis.history import Turn


def ungraded_row(
    turn: Turn[Any], left: tuple[WordsLeft, WordsLeft], shown: tuple[str, str], *, solved: bool
) -> MoveReview:
    """`left` and `shown` each have what stood before the turn, and then after it."""
    return MoveReview(
        played=turn.text,
        before=left[0].count,
        after=left[1].count,
        best="",
        skill=100,
        luck=50,
        player=turn.player,
        how=turn.how,
        graded=False,
        left_before=left[0],
        left_after=left[1],
        shown_before=shown[0],
        shown_after=shown[1],
        solved=solved,
    )
