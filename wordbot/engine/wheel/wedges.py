"""The wheel that contestants spin."""

from enum import StrEnum

MAX_ROUNDS = 5


class Penalty(StrEnum):
    BANKRUPT = "bankrupt"
    LOSE_A_TURN = "lose a turn"


Wedge = int | Penalty

_TOP_WEDGES = (2500, 3500, 5000, 7500, 10000)
_OTHER_WEDGES: tuple[Wedge, ...] = (
    *(Penalty.BANKRUPT, 900, 500, 650, 500, 800, 550, Penalty.LOSE_A_TURN, 700, 600, 1000, 500),
    *(650, 600, Penalty.BANKRUPT, 750, 500, 900, 600, 550, 800, 500, 700),
)


def wheel(round_number: int) -> tuple[Wedge, ...]:
    """The 24 wedges in order, the top one first. Tie-breaks keep the last round's wheel."""
    return (_TOP_WEDGES[min(round_number, MAX_ROUNDS) - 1], *_OTHER_WEDGES)
