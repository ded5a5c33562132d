"""The newest message that everyone in a channel can see, which tells whether a board is buried."""

from collections import OrderedDict

_REMEMBERED = 2000


class PrivateAnswers:
    """Discord does not say whether a channel's `last_message_id` can be an ephemeral message's."""

    def __init__(self) -> None:
        self._above: OrderedDict[int, int | None] = OrderedDict()

    def note(self, message_id: int, foot_id: int | None) -> None:
        self._above[message_id] = foot_id
        if len(self._above) > _REMEMBERED:
            self._above.popitem(last=False)

    def public_foot(self, channel: object) -> int | None:
        newest: int | None = getattr(channel, "last_message_id", None)
        return self._above.get(newest, newest) if newest else None
