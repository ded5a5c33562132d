"""What a person is asked on their turn, and the actions that their answer stands for."""

import re
from datetime import datetime

from wordbot.engine.actions import GiveUp, Guess, Hint, Move, Pass, Solve, Spin
from wordbot.engine.game import Game
from wordbot.engine.lingo import Lingo
from wordbot.engine.options import Kind, Options
from wordbot.engine.refusals import Malformed
from wordbot.engine.typed import QUIT, read_lingo_move
from wordbot.engine.wheel_round import BONUS_PICKS, VOWEL_PRICE, Stage
from wordbot.engine.wheel_show import WheelShow
from wordbot.engine.words import fold
from wordbot.render.narration import counted, money, picks_wanted

HINT = "HINT"
HELP = "?"


def instructions(options: Options) -> list[str]:
    if options.kind is Kind.LINGO:
        return [
            "Guess the secret word. A CAPITAL is in the right place, a small letter belongs",
            "somewhere else, and a dash is a miss.",
            f"Type {HINT} for a letter, or {QUIT} to give up, both in capitals.",
        ]
    if options.needs_puzzles:
        return [
            "Press Enter to spin, then call a consonant to earn the wedge for each one.",
            f"Type a vowel to buy it for {money(VOWEL_PRICE)}. Only the solver banks their money.",
            f'Type "solve" and the answer when you know it, or {QUIT} to give up.',
        ]
    return [
        "Guess a letter at a time. A hit keeps your turn, and a miss passes it.",
        f'Type "solve" and the word to solve, {HINT} for a letter, or {QUIT} to give up.',
    ]


def question(game: Game, player: int, now: datetime) -> str:
    """In lower case, so that it can follow a name."""
    match game.contest:
        case Lingo() as lingo:
            left = f" ({lingo.attempts_left} left)" if lingo.limit else ""
            return f"guess a word of {len(lingo.answer)} letters{left}:"
        case WheelShow(stage=Stage.CALL) as show:
            return f"call a consonant for {money(show.stake)}:"
        case WheelShow(stage=Stage.BONUS_PICK) as show:
            return f"pick {picks_wanted(show)}:"
        case WheelShow(stage=Stage.BONUS_SOLVE):
            assert game.turn_deadline is not None
            seconds = max(0, round((game.turn_deadline - now).total_seconds()))
            return f"you have one try and {counted(seconds, 'second')}. Your answer:"
        case WheelShow() as show:
            buy = ", buy a vowel" if show.callable_letters(player) else ""
            return f"spin (Enter){buy} or solve:" if show.can_spin else f"solve{buy} or pass:"
    return "guess a letter:"


def read_actions(game: Game, player: int, text: str) -> list[Move | GiveUp]:
    """Only the bonus round's picks come several to a line."""
    if isinstance(game.contest, Lingo):
        return [Hint(player) if text == HINT else read_lingo_move(player, text)]
    stage = game.contest.stage if isinstance(game.contest, WheelShow) else None
    match fold(text).split():
        case ["quit"]:
            return [GiveUp(player)]
        case ["hint"]:
            return [Hint(player)]
        case ["solve", *words]:
            return [Solve(player, " ".join(words))]
        case [] | ["spin"] if stage:
            return [Spin(player)]
        case ["pass"] if stage:
            return [Pass(player)]
        case ["buy", vowel] if stage is Stage.CHOOSE:
            return [Guess(player, vowel)]
    picks = re.sub(r"[\s,]", "", fold(text))
    if stage is Stage.BONUS_PICK and 1 < len(picks) <= sum(BONUS_PICKS.values()):
        return [Guess(player, letter) for letter in picks]
    if stage is Stage.BONUS_SOLVE and len(picks) > 1:
        return [Solve(player, text)]
    if len(picks) > 1 and stage in (None, Stage.CHOOSE):
        # Taken as a solution, a slip of two keys would cost the turn.
        raise Malformed('Type a single letter, or "solve" and then the whole answer.')
    return [Guess(player, text)]


def wants_to_solve(game: Game, text: str) -> bool:
    """Whether the player has said that they will solve, and not yet said with what."""
    contest = game.contest
    allowed = (
        contest.can_solve if isinstance(contest, WheelShow) else not isinstance(contest, Lingo)
    )
    return allowed and fold(text) == "solve"
