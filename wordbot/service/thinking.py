"""The computer's side of a game, as it runs in a worker process."""

from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from wordbot.engine.actions import GiveUp, Move
from wordbot.engine.computer import Prompt, choose_move
from wordbot.engine.guessers.positions import LingoPosition, Possible, WheelPosition
from wordbot.engine.lingo import Lingo
from wordbot.engine.review import Analysis
from wordbot.engine.wheel import Wheel
from wordbot.service.library import Recipe

if TYPE_CHECKING:
    from wordbot.engine.guessers import Opponent


@lru_cache(maxsize=4)
def _opponent(recipe: Recipe) -> "Opponent":
    # Imported here so that the bot's own process never loads NumPy.
    from wordbot.content.openings import load_openings
    from wordbot.engine.guessers import Opponent

    return Opponent(recipe.load(), load_openings())


def move(recipe: Recipe, prompt: Prompt, seed: int) -> Move | GiveUp:
    return choose_move(_opponent(recipe), prompt, Random(seed))


def possible(recipe: Recipe, position: LingoPosition | WheelPosition) -> Possible:
    return _opponent(recipe).possible(position)


def analyse(recipe: Recipe, contest: Lingo | Wheel) -> Analysis:
    from wordbot.engine.analysis import analyse_lingo, analyse_wheel

    opponent, secret = _opponent(recipe), contest.answer.text
    if isinstance(contest, Lingo):
        return analyse_lingo(opponent, secret, [move[1:] for move in contest.history()])
    return analyse_wheel(opponent, secret, [move[1:] for move in contest.history()])
