"""Computer players. They receive only what the public board shows.

The guessers load on first use, so that the bot can start without waiting for NumPy.
"""

from typing import TYPE_CHECKING

from wordbot.engine.guessers.errors import Contradiction, NoWordFits
from wordbot.lazy import lazy_names

__all__ = ["Contradiction", "LingoGuesser", "NoWordFits", "WheelGuesser"]

if TYPE_CHECKING:
    from wordbot.engine.guessers.lingo.guesser import LingoGuesser
    from wordbot.engine.guessers.wheel.guesser import WheelGuesser
else:
    __getattr__ = lazy_names(__name__, LingoGuesser="lingo.guesser", WheelGuesser="wheel.guesser")
