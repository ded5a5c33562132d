"""When to edit a race's card, which a crowd changes many times a second, and when to move it."""

from contextlib import suppress
from dataclasses import dataclass

from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.timeouts import timed
from wordbot.service.clock import monotonic
from wordbot.storage.games import Record

SECONDS_BETWEEN_EDITS = 2


@dataclass(frozen=True)
class _Card:
    stage: tuple[int, bool]
    free_at: float


class Cards:
    def __init__(self, bot: Client) -> None:
        self._bot = bot
        self._clock = bot.services.clock
        self._cards: dict[int, _Card] = {}

    def wait(self, game_id: int) -> float:
        """The seconds until it may be edited again. Any other board may be at once."""
        card = self._cards.get(game_id)
        return max(card.free_at - monotonic(self._clock), 0) if card else 0

    async def should_move_down(self, record: Record) -> bool:
        """Whether a round has just started or ended, and chat has buried the card.

        No interaction comes at such a moment to say so, which is why this asks Discord.
        """
        card, place, shown = self._cards.get(record.id), record.place, record.shown
        if not (record.game.simultaneous and place.channel_id) or place.is_guest:
            return False
        if card and card.stage == _stage(record):
            return False
        with suppress(*DELIVERY_ERRORS):
            async with timed():
                channel = await self._bot.fetch_channel(place.channel_id)
            newest = self._bot.private_answers.public_foot(channel)
            return (newest or 0) > (shown.foot_id or shown.message_id or 0)
        return False

    def note_sent(self, record: Record, *, is_new: bool) -> None:
        """Called after a failure too, since that edit may have gone through."""
        if record.game.simultaneous and not record.game.outcome:
            free_at = 0 if is_new else monotonic(self._clock) + SECONDS_BETWEEN_EDITS
            self._cards[record.id] = _Card(_stage(record), free_at)
        else:
            self._cards.pop(record.id, None)


def _stage(record: Record) -> tuple[int, bool]:
    return record.game.contest.number, record.game.is_racing
