"""What an action brought about. Events are public, and the latest are stored with the game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto


class EventKind(StrEnum):
    """The comments say how each kind uses the fields of `Event`."""

    JOINED = auto()
    SEATED_TO_WAIT = auto()  # tried a move, and got a seat but not the turn
    LEFT = auto()
    KICKED = auto()
    BEGAN = auto()
    TIMED_OUT = auto()
    BENCHED = auto()  # count: the turns missed
    PASSED = auto()
    HINTED = auto()  # text: the letter, or none for the meaning

    GUESSED = auto()  # text: the word
    HIT = auto()  # text: the letter; count: how many; amount: money won or paid
    MISSED = auto()  # text: the letter; amount: money paid
    WRONG_SOLUTION = auto()  # text

    SPUN = auto()  # count: the wedge's place on the wheel; amount: its cash
    BANKRUPT = auto()  # count: the wedge's place; amount: money lost
    LOST_A_TURN = auto()  # count: the wedge's place
    FREE_LETTER = auto()  # text: the letter
    ROUND_WON = auto()  # text: the answer; amount: money banked
    ROUND_LOST = auto()  # text: the answer
    TIE_BREAK = auto()
    BONUS_ROUND = auto()
    BONUS_LETTER = auto()  # text: the letter
    BONUS_WON = auto()  # amount

    STEAL = auto()  # count: the team; text: the bonus letter, if any
    BALL = auto()  # count: the team; amount: the number
    RED_BALL = auto()  # count: the team


PUZZLE_ENDS = (EventKind.ROUND_WON, EventKind.ROUND_LOST)
"""Those whose text is the answer."""
SPINS = (EventKind.SPUN, EventKind.BANKRUPT, EventKind.LOST_A_TURN)


@dataclass(frozen=True)
class Event:
    what: EventKind
    player: int | None = None
    text: str = ""
    count: int = 0
    amount: int = 0

    def spelt(self, spellings: Mapping[str, str]) -> "Event":
        """With any answer that it reveals in its true spelling."""
        reveals = self.what in PUZZLE_ENDS
        return replace(self, text=spellings.get(self.text, self.text)) if reveals else self
