"""What features are told when a moderator voids a member's results."""

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True)
class Void:
    guild_id: int
    player: int
    since: date | None
    """The first of the server's days whose results go, or None for all time."""
    games: frozenset[int]
    """The ids of the games in which they lose their result. There may be many thousands."""
    now: datetime
