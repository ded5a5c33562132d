"""How hard the words of each length are for the computer, against which a challenge is measured."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias


@dataclass(frozen=True)
class ParSample:
    """What a sample of words of one length cost the computer at its best."""

    words: tuple[int, ...]
    """How many cost it nothing, how many one miss or guess, how many two, and so on."""

    @property
    def par(self) -> int:
        """The median."""
        half = sum(self.words) / 2
        return next(effort for effort, n in enumerate(accumulate(self.words)) if n >= half)

    def percent_easier(self, effort: int) -> int:
        """Rounded down, and never 100, which a sample cannot show."""
        return min(99, 100 * sum(self.words[:effort]) // sum(self.words))


ParTable: TypeAlias = Mapping[tuple[str, int], ParSample]
"""By the kind of game and the word's length."""
