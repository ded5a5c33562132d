"""Computer players. They receive only what the public board shows.

The guessers load on first use, so that the bot can start without waiting for NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordbot.engine.guessers.errors import Contradiction, NoWordFits

__all__ = ["Contradiction", "LingoGuesser", "NoWordFits", "WheelGuesser"]

_MODULES = {"LingoGuesser": "lingo.guesser", "WheelGuesser": "wheel.guesser"}

if TYPE_CHECKING:
    from wordbot.engine.guessers.lingo.guesser import LingoGuesser
    from wordbot.engine.guessers.wheel.guesser import WheelGuesser
else:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
