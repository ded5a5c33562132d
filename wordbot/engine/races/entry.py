"""One player's part in a race."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum, auto
from typing import NamedTuple, Self


class Purchase(NamedTuple):
    place: int
    """Of the letter, in the race's secrets joined end to end."""
    tries: int
    """How many its buyer had made."""
    at: timedelta


class Did(StrEnum):
    """What a player can do in a race that is not a move."""

    CAME = auto()
    """After the game had begun."""
    WENT = auto()
    ANSWERED = auto()
    """With something that was refused, and so cost nothing."""
    SKIPPED = auto()
    """They or their team cut the race short for rivals, and so score nothing in it."""
    READY = auto()
    """For the next race."""


@dataclass(frozen=True)
class Entry:
    """Until the race ends, only its player and those who have finished may see its letters."""

    tries: tuple[str, ...] = field(default=(), repr=False)
    at: timedelta = timedelta()
    """When they last tried, or else when they arrived."""
    solved: bool = False
    seen: timedelta | None = None
    """When they last showed that they were there, by a try or otherwise."""
    times: tuple[timedelta, ...] = ()
    """When each try was made."""
    bought: tuple[Purchase, ...] = ()
    did: tuple[Did, ...] = ()
    anagram: str = field(default="", repr=False)
    """The word that they solved it with, if that was not the one that was set."""

    @property
    def has_played(self) -> bool:
        return bool(self.tries or self.bought) or Did.ANSWERED in self.did

    def noting(self, deed: Did) -> Self:
        """Of coming and going, only the latest is kept."""
        outdated = (Did.CAME, Did.WENT) if deed in (Did.CAME, Did.WENT) else (deed,)
        return replace(self, did=(*(old for old in self.did if old not in outdated), deed))
