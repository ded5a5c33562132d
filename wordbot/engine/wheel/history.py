"""The turns of each Wheel game, as its analysis needs them."""

from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine.history import MOST_TURNS, History, How, Turn, histories
from wordbot.engine.options import Mode, Options
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Call, Wheel
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.wheel.round import CONSONANTS, VOWELS
from wordbot.engine.words.secret import SecretWord


class WheelHistory(History[WheelPosition]):
    pass


@histories.register
def _classic(wheel: Wheel, options: Options) -> Sequence[WheelHistory]:
    history = _history(wheel.answer, wheel.calls)
    return [replace(history, is_challenge=options.mode is Mode.CHALLENGE)]


def same_sort(letter: str) -> str:
    """In the show, whoever calls a consonant could not have called a vowel, nor the reverse."""
    return VOWELS if letter in VOWELS else CONSONANTS


def _history(secret: SecretWord, calls: Sequence[Call]) -> WheelHistory:
    board, turns = Board(secret), []
    start = before = board.position
    for call in calls[:MOST_TURNS]:
        board = call.on(board)
        text = secret.text if board.solved else call.text
        how = How.HINT if call.how == "hint" else How.MOVE
        turns.append(Turn(call.player, text, before, board.position, how))
        before = turns[-1].after
    return WheelHistory(secret, start, tuple(turns), len(calls[MOST_TURNS:]))
