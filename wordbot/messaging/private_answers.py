"""The bot's latest ephemeral messages, which bear on whether a board is in sight."""

from cachetools import LRUCache

_REMEMBERED = 2000


class PrivateAnswers:
    def __init__(self) -> None:
        self._above = LRUCache[int, int | None](_REMEMBERED)
        self._newest = LRUCache[tuple[int | None, int], int](_REMEMBERED)

    def note(self, message_id: int, foot_id: int | None) -> None:
        """`foot_id` is the newest public message above it."""
        self._above[message_id] = foot_id

    def note_standing(self, channel_id: int | None, player: int, message_id: int) -> None:
        self._newest[channel_id, player] = message_id

    def newest(self, channel_id: int | None, player: int) -> int:
        return self._newest.get((channel_id, player), 0)

    def newest_public(self, last_message_id: int | None) -> int | None:
        """Discord does not say whether a `last_message_id` can be an ephemeral message's."""
        return self._above.get(last_message_id, last_message_id) if last_message_id else None
