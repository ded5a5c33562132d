"""Analysing a list of moves, with no game behind it."""

from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine.analysis.analyser import analyse
from wordbot.engine.analysis.analysis import Analysis
from wordbot.engine.analysis.coach.wheel import after_call
from wordbot.engine.analysis.coach.wheel_odds import is_letter
from wordbot.engine.analysis.histories.lingo import LingoHistory
from wordbot.engine.analysis.histories.wheel import WheelHistory, same_sort
from wordbot.engine.analysis.history import Turn
from wordbot.engine.guessers.parsing import read_lingo, read_wheel
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score
from wordbot.engine.wheel.board import masked
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.secret import HIDDEN, SecretWord


def analyse_lingo(
    opponent: Opponent, secret: str, moves: Sequence[tuple[LingoPosition, str]]
) -> Analysis:
    """Each move is the position before it and the word played. Any rivals are ignored."""
    secret, turns = opponent.language.fold(secret), []
    for position, word in moves:
        before, guess = (
            replace(read_lingo(position, opponent.language), rivals=0),
            opponent.language.fold(word),
        )
        turns.append(Turn(None, guess, before, before.after(guess, score(secret, guess))))
    start = turns[0].before if turns else LingoPosition(HIDDEN * len(secret))
    return analyse(LingoHistory(SecretWord(secret), start, tuple(turns)), opponent)


def analyse_wheel(
    opponent: Opponent,
    secret: str,
    moves: Sequence[tuple[WheelPosition, str]],
    *,
    any_letter: bool = False,
) -> Analysis:
    """Each move is the position before it and the letter or solution played.

    A phrase is judged by the show's rules, unless `any_letter` could be called at each turn.
    """
    answer, turns = SecretWord(opponent.language.fold(secret)), []
    for position, text in moves:
        before, move = read_wheel(position, opponent.language), opponent.language.fold(text)
        is_limited = answer.is_phrase and not any_letter and is_letter(move)
        offered = (
            same_sort(move, opponent.language)
            if is_limited and move not in before.guessed
            else None
        )
        after = after_call(answer.text, before, move, opponent.language)
        turns.append(Turn(None, move, before, after, offered=offered))
    start = turns[0].before if turns else WheelPosition(masked(answer.text, ""))
    return analyse(WheelHistory(answer, start, tuple(turns)), opponent)
