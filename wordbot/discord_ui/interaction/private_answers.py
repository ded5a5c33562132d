"""The bot's latest ephemeral messages, which bear on whether a board is in sight."""

from wordbot.recent import Recent

_REMEMBERED = 2000


class PrivateAnswers:
    def __init__(self) -> None:
        self._above = Recent[int, int | None](_REMEMBERED)
        self._newest = Recent[tuple[int | None, int], int](_REMEMBERED)

    def note(self, message_id: int, foot_id: int | None) -> None:
        """`foot_id` is the newest public message above it."""
        self._above[message_id] = foot_id

    def note_standing(self, channel_id: int | None, player: int, message_id: int) -> None:
        self._newest[channel_id, player] = message_id

    def newest(self, channel_id: int | None, player: int) -> int:
        return self._newest.get((channel_id, player), 0)

    def public_foot(self, channel: object) -> int | None:
        """Discord does not say whether `last_message_id` can be an ephemeral message's."""
        newest: int | None = getattr(channel, "last_message_id", None)
        return self._above.get(newest, newest) if newest else None
