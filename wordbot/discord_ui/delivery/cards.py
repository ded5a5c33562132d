"""When to edit a race's card, which a crowd changes many times a second, and when to move it."""

from dataclasses import dataclass

from wordbot.discord_ui.interaction.reply import Reply
from wordbot.engine.options import Pace
from wordbot.service.clock import Clock, monotonic
from wordbot.storage.games import Record

SECONDS_BETWEEN_EDITS = 2


@dataclass
class _Card:
    stage: tuple[int, bool] | None = None
    free_at: float = 0
    buried: bool = False


class Cards:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cards: dict[int, _Card] = {}

    def wait(self, game_id: int) -> float:
        """The seconds until it may be edited again. Any other board may be at once."""
        card = self._cards.get(game_id)
        return max(card.free_at - monotonic(self._clock), 0) if card else 0

    def note_chat(self, record: Record, reply: Reply) -> None:
        """Only an interaction says whether chat has buried the card."""
        shown = record.shown
        foot = max(shown.message_id or 0, shown.ping.message_id if shown.ping else 0)
        if (reply.last_message_id or 0) > foot and (card := self._cards.get(record.id)):
            card.buried = True

    def should_move_down(self, record: Record) -> bool:
        """Only as a round starts or ends, when no form that was opened from it is of any use."""
        card, game = self._cards.get(record.id), record.game
        if not game.simultaneous or record.place.is_guest:
            return False
        if game.outcome and game.options.pace is Pace.SLOW:
            return True
        return card is not None and card.buried and card.stage != _stage(record)

    def note_sent(self, record: Record, *, is_new: bool) -> None:
        """Called after a failure too, since that edit may have gone through."""
        if not record.game.simultaneous or record.game.outcome:
            self._cards.pop(record.id, None)
            return
        card = self._cards.setdefault(record.id, _Card())
        card.stage, card.buried = _stage(record), card.buried and not is_new
        card.free_at = 0 if is_new else monotonic(self._clock) + SECONDS_BETWEEN_EDITS


def _stage(record: Record) -> tuple[int, bool]:
    return record.game.contest.number, record.game.is_racing
