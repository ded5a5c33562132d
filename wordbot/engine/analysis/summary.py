"""What an analysis opens with: each player's skill and luck, and the moves that mattered."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from wordbot.engine.analysis.analysis import AS_GOOD, Analysis, MoveReview
from wordbot.engine.analysis.history import How
from wordbot.engine.words.secret import HIDDEN

# The least that a move must stand out by, out of 100, to be a turning point for that reason.
_NOTABLE = 40
# Luck runs 50 either side of ordinary, and a slip teaches more than a fluke of the same size.
_LUCK_WEIGHT = 1.6


@dataclass(frozen=True)
class Averages:
    skill: int
    luck: int
    moves: int


class NumberedMove(NamedTuple):
    board: Analysis
    number: int
    """Counting from one."""
    move: MoveReview


class Cause(Enum):
    SLIP = auto()
    GOOD_LUCK = auto()
    BAD_LUCK = auto()
    PROGRESS = auto()


def rows(boards: Sequence[Analysis]) -> Iterator[NumberedMove]:
    for board in boards:
        for number, move in enumerate(board.moves, start=1):
            yield NumberedMove(board, number, move)


def averages(boards: Sequence[Analysis]) -> dict[int, Averages]:
    """Each player's averages over their graded moves, in the order that they first moved."""
    by_player: defaultdict[int, list[MoveReview]] = defaultdict(list)
    for _, _, move in rows(boards):
        if move.graded and move.player is not None:
            by_player[move.player].append(move)
    return {
        player: Averages(
            round(fmean(move.skill for move in moves)),
            round(fmean(move.luck for move in moves)),
            len(moves),
        )
        for player, moves in by_player.items()
    }


def turning_point(boards: Sequence[Analysis]) -> tuple[NumberedMove, Cause] | None:
    """The worst slip or the greatest stroke of luck, or else the turn that revealed most."""
    notable = [
        (size, row, cause)
        for row in rows(boards)
        for size, cause in _surprises(row.move)
        if size >= _NOTABLE
    ]
    if notable:
        _, row, cause = max(notable, key=lambda entry: entry[0])
        return row, cause
    most = max(filter(_may_have_turned_it, rows(boards)), key=_progress, default=None)
    return (most, Cause.PROGRESS) if most else None


def weakest(boards: Sequence[Analysis], player: int | None) -> NumberedMove | None:
    """The move with most to teach: the player's own, unless they made none."""
    graded = [row for row in rows(boards) if row.move.graded]
    own = [row for row in graded if row.move.player == player] or graded
    # A win is not held up as a mistake, unless its only fault was to come late.
    lessons = [row for row in own if not row.move.solved or row.move.best == row.move.played]
    row = min(lessons, key=lambda row: row.move.skill, default=None)
    return row if row and row.move.skill < AS_GOOD else None


def _surprises(move: MoveReview) -> Iterator[tuple[float, Cause]]:
    if not move.graded:
        return
    if not move.solved and move.luck <= 75:  # A slip that paid off is no turning point.
        yield 100 - move.skill, Cause.SLIP
    yield _LUCK_WEIGHT * (move.luck - 50), Cause.GOOD_LUCK
    yield _LUCK_WEIGHT * (50 - move.luck), Cause.BAD_LUCK


def _may_have_turned_it(row: NumberedMove) -> bool:
    """A graded move, or a letter that someone asked for, which got somewhere."""
    move = row.move
    if row.board.is_phrase:
        helped = move.shown_after != move.shown_before
    else:
        helped = move.left_after.familiar < move.left_before.familiar
    return (move.graded or move.how is How.HINT) and (helped or move.solved)


def _progress(row: NumberedMove) -> float:
    move = row.move
    if row.board.is_phrase:
        return 1 + (move.shown_before.count(HIDDEN) - move.shown_after.count(HIDDEN)) / 4
    # An opener always rules out the most words, so reaching a handful counts for more.
    before, after = move.left_before.familiar, max(move.left_after.familiar, 1)
    return before / after / after
