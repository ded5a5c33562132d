"""Reviews one board of a finished game, by the formulas in docs/players/analysis.md."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import singledispatch
from typing import Any

from wordbot.engine.analysis.analysis import AS_GOOD, Analysis, MoveReview
from wordbot.engine.analysis.coach.difficulty import difficulty, with_commentary
from wordbot.engine.analysis.coach.lingo import LingoCoach
from wordbot.engine.analysis.coach.puzzle_word import review_puzzle_word
from wordbot.engine.analysis.coach.wheel import WheelCoach
from wordbot.engine.analysis.coach.wheel_race import review_race
from wordbot.engine.analysis.histories.lingo import LingoHistory
from wordbot.engine.analysis.histories.puzzle_word import PuzzleWordHistory
from wordbot.engine.analysis.histories.wheel import WheelHistory
from wordbot.engine.analysis.history import History, How, Turn
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.options import Kind
from wordbot.i18n import Message


@singledispatch
def analyse(history: History[Any], opponent: Opponent) -> Analysis:
    """Dispatches on the history's type. Each kind of game registers a function."""
    raise NotImplementedError(f"Nothing is registered to analyse a {type(history).__name__}.")


@analyse.register
def _lingo(history: LingoHistory, opponent: Opponent) -> Analysis:
    if history.together:
        return _analysis(history, opponent, Kind.LINGO, _among_boards(history, opponent), (), 0)
    coach = LingoCoach(opponent.vocabulary, history.secret.text)
    if history.is_challenge:
        return _challenge(history, opponent, Kind.LINGO, [*map(coach.row, history.turns)])
    line = coach.line(history.start)
    moves = [*map(coach.review, history.turns)]
    return _analysis(history, opponent, Kind.LINGO, moves, line, len(line) - 1)


def _among_boards(history: LingoHistory, opponent: Opponent) -> list[MoveReview]:
    """No guess can suit every board, so each is graded only on the one that it suited best."""
    coaches = [LingoCoach(opponent.vocabulary, board.secret.text) for board in history.together]
    own = history.board - 1

    def review(turn: Turn[LingoPosition]) -> MoveReview:
        if turn.how is not How.MOVE:
            return coaches[own].row(turn)
        played = {
            number: same
            for number, board in enumerate(history.together)
            for same in board.turns
            if same.how is How.MOVE and same.text == turn.text
        }
        solved = [number for number in played if coaches[number].secret == turn.text]
        reviews = {number: coaches[number].review(played[number]) for number in solved or played}
        suited = max(reviews, key=lambda number: (reviews[number].graded, reviews[number].skill))
        if suited == own:
            return reviews[own]
        why = Message("This guess is graded on board {n}, which it suited best.", n=suited + 1)
        return replace(coaches[own].row(turn), why=why)

    return [*map(review, history.turns)]


@analyse.register
def _wheel(history: WheelHistory, opponent: Opponent) -> Analysis:
    analysis = _review_wheel(history, opponent)
    # As at a phrase, progress is in hidden tiles, since no listed word fits from the start.
    return replace(analysis, is_phrase=True) if history.start.unlisted else analysis


def _review_wheel(history: WheelHistory, opponent: Opponent) -> Analysis:
    coach = WheelCoach(opponent.vocabulary, history.secret.text)
    if history.is_challenge:
        return _challenge(history, opponent, Kind.WHEEL, [*map(coach.row, history.turns)])
    if history.owner is not None:
        return _analysis(history, opponent, Kind.WHEEL, review_race(coach, history.turns), (), 0)
    moves = [*map(coach.review, history.turns)]
    line, misses = ((), 0) if history.is_show else coach.line(history.start)
    return _analysis(history, opponent, Kind.WHEEL, moves, line, misses)


@analyse.register
def _puzzle_word(history: PuzzleWordHistory, opponent: Opponent) -> Analysis:
    moves = review_puzzle_word(history, opponent.vocabulary)
    # As at a phrase, progress is in hidden tiles, since one word fits from the start.
    return replace(_analysis(history, opponent, Kind.WHEEL, moves, (), 0), is_phrase=True)


def _challenge(
    history: History[Any], opponent: Opponent, kind: Kind, moves: Sequence[MoveReview]
) -> Analysis:
    secret, by_letter = history.secret.text, kind is Kind.WHEEL
    traits = difficulty(opponent.vocabulary.pool(len(secret)), secret, moves, by_letter=by_letter)
    told = [with_commentary(move, secret, by_letter=by_letter) for move in moves]
    return replace(_analysis(history, opponent, kind, told, (), 0), difficulty=traits)


def _allowing_for_the_meaning(moves: Sequence[MoveReview], kind: Kind) -> Iterator[MoveReview]:
    """Leaves an unlikely move ungraded if it succeeded while the meaning was showing."""
    is_known = False
    for move in moves:
        came_off = move.solved or (kind is Kind.WHEEL and move.shown_after != move.shown_before)
        is_long_shot = move.split and (move.skill < AS_GOOD or move.split.chance <= 0.5)
        if is_known and came_off and move.graded and is_long_shot:
            why = Message("The meaning may have pointed the way, so this move is not graded.")
            yield replace(move, graded=False, why=why, why_best=None, split=None, best_split=None)
        else:
            yield move
        is_known |= move.how is How.MEANING


def _analysis(
    history: History[Any],
    opponent: Opponent,
    kind: Kind,
    moves: Sequence[MoveReview],
    line: tuple[str, ...],
    misses: int,
) -> Analysis:
    listed = opponent.vocabulary.lexicon.spellings.get(history.secret.text)
    return Analysis(
        *(tuple(_allowing_for_the_meaning(moves, kind)), line, misses, history.left_out),
        kind=kind,
        secret=history.secret.text,
        spelling=history.spelling or listed or "",
        is_phrase=history.secret.is_phrase,
        number=history.number,
        board=history.board,
        owner=history.owner,
        rank=history.rank,
        is_round=history.is_round,
        is_partial=history.is_partial,
    )
