"""Grades a Wheel race, where the only skill is to read the answer early."""

from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine.analysis.analysis import MoveReview
from wordbot.engine.analysis.coach.scores import skill_of
from wordbot.engine.analysis.coach.wheel import WheelCoach
from wordbot.engine.analysis.coach.wheel_reasons import explain
from wordbot.engine.analysis.coach.wording import blanks
from wordbot.engine.analysis.history import Turn
from wordbot.engine.wheel.board import masked
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import tiles_of
from wordbot.i18n import Message


def review_race(coach: WheelCoach, turns: Sequence[Turn[WheelPosition]]) -> list[MoveReview]:
    """Only the last answer is graded: the solution, or 0 if they missed a readable board."""
    rows = [coach.row(turn) for turn in turns]
    for index, turn in enumerate(turns):
        if turn.how.is_a_move and not rows[index].solved:
            why = explain(coach.odds(turn.before), turn.text, "", 0, hit=False)
            rows[index] = replace(rows[index], why=why)
    last = rows[-1]
    readable = _first_readable(coach, turns[-1].after.guessed)
    if last.solved:
        rows[-1] = _solution(last, readable)
    elif readable:
        why = Message(
            "The answer was already the likeliest reading of {pattern}.", pattern=blanks(readable)
        )
        rows[-1] = replace(last, why_best=why) if last.why else replace(last, why=why)
        if len(set(tiles_of(coach.secret)) - set(last.shown_after)) == 1:  # it was not cut short
            index = max(index for index, turn in enumerate(turns) if turn.how.is_a_move)
            why = Message("The answer was never given, though the board came to suggest it.")
            row = rows[index]
            rows[index] = replace(row, best=row.played, skill=0, graded=True, why_best=why)
    return rows


def _first_readable(coach: WheelCoach, order: str) -> str | None:
    """The first pattern whose likeliest reading, word by word, is the answer."""
    for count in range(len(order) + 1):
        position = WheelPosition(masked(coach.secret, order[:count]), order[:count])
        if coach.odds(position).solution()[0] == coach.secret:
            return position.pattern
    return None


def _solution(row: MoveReview, readable: str | None) -> MoveReview:
    hidden, could = row.shown_before.count(HIDDEN), (readable or "").count(HIDDEN)
    if not readable:
        why = Message(
            "The answer was read from {pattern}, before the words by themselves gave it away.",
            pattern=blanks(row.shown_before),
        )
    elif could <= hidden:
        why = Message("The answer came as soon as it became the likeliest reading.")
    else:
        why = Message(
            "The answer was already the likeliest reading of {pattern}, with {could} tiles hidden.",
            pattern=blanks(readable),
            could=could,
        )
    return replace(row, best=row.played, skill=skill_of(hidden, could), graded=True, why=why)
