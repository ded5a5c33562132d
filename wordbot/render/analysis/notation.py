"""How a game's moves are written and drawn in its analysis."""

from abc import ABC, abstractmethod

from wordbot.engine.guessers.analysis import Analysis
from wordbot.render.pictures.tiles import TileRow


class MoveNotation(ABC):
    moves_are_words: bool
    """Whether a move takes a row of tiles, or only one."""

    @abstractmethod
    def tiles(self, move: str, secret: str) -> TileRow:
        """A move as it scored."""

    @abstractmethod
    def tally(self, analysis: Analysis) -> str:
        """What the computer's own line cost, such as "3 guesses"."""

    def needs_own_line(self, move: str) -> bool:
        """Whether its tiles leave out what was played."""
        return False

    def label(self, move: str) -> str:
        return move.upper()
