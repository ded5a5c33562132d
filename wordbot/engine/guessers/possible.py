"""The accepted words that still fit a position."""

from dataclasses import dataclass

LISTED = 10
"""Up to this many words are named, as well as counted."""


@dataclass(frozen=True)
class Possible:
    count: int
    words: tuple[str, ...] = ()
    """All of them, likeliest first, when there are no more than `LISTED`."""
