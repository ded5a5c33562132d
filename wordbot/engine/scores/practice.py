"""A daily that can be played, but does not count."""

from enum import StrEnum, auto


class Practice(StrEnum):
    """Why not. Finishing it earns no result, and so no points or streak."""

    LATE = auto()
    """The day's results, which name the word, came first."""
    SECOND = auto()
    """Its player had opened another language's that day."""
    FORGOTTEN = auto()
    """Its player had played that day, and then had that erased."""
    VOID = auto()
    """A moderator took its result away."""
