"""Computer players. They receive only what the public board shows.

Names load on first use, so that the bot can start without waiting for NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordbot.engine.guessers.errors import Contradiction, NoWordFits
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPosition

if TYPE_CHECKING:
    from wordbot.engine.guessers.lingo.guesser import LINGO_STRATEGIES, LingoGuesser
    from wordbot.engine.guessers.players.opponent import Opponent
    from wordbot.engine.guessers.wheel.guesser import WHEEL_STRATEGIES, WheelGuesser

__all__ = [
    "LINGO_STRATEGIES",
    "WHEEL_STRATEGIES",
    "Contradiction",
    "LingoGuesser",
    "LingoPosition",
    "NoWordFits",
    "Opponent",
    "Possible",
    "Skill",
    "WheelGuesser",
    "WheelPosition",
]

_MODULES = {
    "LINGO_STRATEGIES": "lingo.guesser",
    "LingoGuesser": "lingo.guesser",
    "Opponent": "players.opponent",
    "WHEEL_STRATEGIES": "wheel.guesser",
    "WheelGuesser": "wheel.guesser",
}

if not TYPE_CHECKING:  # Else a type checker would accept any name from this package.

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
