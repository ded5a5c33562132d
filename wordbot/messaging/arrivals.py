"""Discord may deliver an event twice, and what was refused the first time must not count then."""

from cachetools import FIFOCache

from wordbot.runtime.app import App

_IDS_REMEMBERED = 10_000


class Arrivals:
    """The latest interactions and messages. Only those that made a move are stored as well."""

    def __init__(self, app: App) -> None:
        self._seen = FIFOCache[int, None](_IDS_REMEMBERED)

    def is_repeat(self, event_id: int) -> bool:
        """From now on, it is."""
        was_seen = event_id in self._seen
        self._seen[event_id] = None
        return was_seen
