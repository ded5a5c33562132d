"""When to edit a race's card, which a crowd changes many times a second, and when to move it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from wordbot.messaging.errors import DELIVERY_ERRORS
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.timeouts import timed
from wordbot.play.record import Record
from wordbot.runtime.clock import monotonic

SECONDS_BETWEEN_EDITS = 2


@dataclass(frozen=True)
class _Card:
    stage: tuple[int, bool]
    free_at: float


class Cards:
    def __init__(self, bot: Client, show_later: Callable[[int], Awaitable[None]]) -> None:
        self._bot = bot
        self._clock = bot.app.clock
        self._show_later = show_later
        self._cards: dict[int, _Card] = {}
        self._early_replies: dict[int, Reply] = {}

    def put_off(self, game_id: int, reply: Reply | None) -> bool:
        """Whether this is a card that is resting. If so, it is shown when its rest ends."""
        card = self._cards.get(game_id)
        if not card or (wait := card.free_at - monotonic(self._clock)) <= 0:
            return False
        if reply and reply.place.is_guest:
            self._early_replies[game_id] = reply
        later = partial(self._show_later, game_id)
        self._bot.app.scheduler.after(wait, f"the card of {game_id}", later)
        return True

    def take_early_reply(self, game_id: int) -> Reply | None:
        """A guest's, which came while its card was resting, and whose token the card may need."""
        return self._early_replies.pop(game_id, None)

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
                channel = await self._bot.http.get_channel(place.channel_id)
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
