"""The bot's latest ephemeral messages, which bear on whether a board is in sight."""

from collections import OrderedDict
from typing import Any

_REMEMBERED = 2000


class PrivateAnswers:
    def __init__(self) -> None:
        self._above: OrderedDict[int, int | None] = OrderedDict()
        self._newest: OrderedDict[tuple[int | None, int], int] = OrderedDict()

    def note(self, message_id: int, foot_id: int | None) -> None:
        """`foot_id` is the newest public message above it."""
        _remember(self._above, message_id, foot_id)

    def note_standing(self, channel_id: int | None, player: int, message_id: int) -> None:
        _remember(self._newest, (channel_id, player), message_id)

    def newest(self, channel_id: int | None, player: int) -> int:
        return self._newest.get((channel_id, player), 0)

    def public_foot(self, channel: object) -> int | None:
        """Discord does not say whether `last_message_id` can be an ephemeral message's."""
        newest: int | None = getattr(channel, "last_message_id", None)
        return self._above.get(newest, newest) if newest else None


def _remember(recent: OrderedDict[Any, Any], key: object, value: object) -> None:
    recent[key] = value
    recent.move_to_end(key)
    if len(recent) > _REMEMBERED:
        recent.popitem(last=False)
