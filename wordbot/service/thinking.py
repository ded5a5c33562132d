"""The computer's side of a game, as it runs in a worker process.

The guessers are imported within functions, so that the bot's own process never loads them.
"""

from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from wordbot.engine.actions import GiveUp, Move
from wordbot.engine.contest import Contest
from wordbot.engine.guessers.analysis import Analysis
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.prompt import Prompt
from wordbot.service.library import LexiconSource

if TYPE_CHECKING:
    from wordbot.engine.guessers import Opponent


@lru_cache(maxsize=4)
def _opponent(source: LexiconSource) -> "Opponent":
    from wordbot.content.openings import load_openings
    from wordbot.engine.guessers import Opponent

    return Opponent(source.load(), load_openings())


def move(source: LexiconSource, prompt: Prompt, seed: int) -> Move | GiveUp:
    from wordbot.engine.guessers.moves import choose_move

    return choose_move(_opponent(source), prompt, Random(seed))


def possible(source: LexiconSource, prompt: Prompt) -> Possible:
    return _opponent(source).possible(prompt.position)


def analyse(source: LexiconSource, contest: Contest) -> Analysis:
    from wordbot.engine.guessers import analyser

    return analyser.analyse(contest, _opponent(source))
