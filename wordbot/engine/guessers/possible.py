"""The accepted words that still fit a position."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Possible:
    count: int
    words: tuple[str, ...] = ()
    """All of them, likeliest first, when there are ten or fewer."""
