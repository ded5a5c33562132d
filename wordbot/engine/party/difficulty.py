"""How hard a party is."""

from enum import StrEnum

from wordbot.engine.option_types import Choice
from wordbot.i18n import N_, Message


class Difficulty(StrEnum):
    EASY = N_("easy")
    NORMAL = N_("normal")
    HARD = N_("hard")

    @property
    def tempo(self) -> float:
        """What every time in a round is multiplied by."""
        return {Difficulty.EASY: 4 / 3, Difficulty.HARD: 3 / 4}.get(self, 1)


DIFFICULTY = Choice(
    "difficulty",
    Message("Difficulty"),
    Message("easy: everyday words and more time; hard: rarer words and less (default: normal)"),
    tuple(Difficulty),
    default=Difficulty.NORMAL,
)
