"""Finishes a board's update with its turn ping, which may wait, fail or be answered late."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from wordbot.features.games.boards.clean_up import CleanUp
from wordbot.features.games.boards.shown import ShownBoards
from wordbot.features.games.boards.update import BoardUpdate
from wordbot.i18n import current_locale, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Client
from wordbot.play.boards import Leftover, Ping, Shown, Sort
from wordbot.play.record import Record

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 3


class Pings:
    """Call it with the board's lock held. What it does later takes that lock by itself."""

    def __init__(
        self,
        bot: Client,
        notes: ShownBoards,
        outbox: Outbox,
        clean_up: CleanUp,
        priority: Callable[[int], Priority],
    ) -> None:
        self._bot = bot
        self._notes = notes
        self._outbox = outbox
        self._clean_up = clean_up
        self._priority = priority
        self._due: dict[int, BoardUpdate] = {}
        """Boards that are shown, and whose ping is waiting for a lull or for another try."""

    def version_on_board(self, record: Record) -> int:
        """The stored one stays behind while a ping waits, so that a restart still owes it."""
        update = self._due.get(record.id)
        return update.record.version if update else record.shown.version

    def drop_waiting(self, game_id: int) -> None:
        self._due.pop(game_id, None)

    async def send(self, update: BoardUpdate) -> None:
        if update.ping_can_wait:
            return self._put_off(update)
        try:
            await update.show_ping(update.record.game.called)
        except DELIVERY_ERRORS as error:  # the board is shown, so there is nothing to excuse
            self._put_off(update, error)

    async def finish(self, update: BoardUpdate, before: Shown) -> None:
        """Note what Discord now has, and see to what was left behind, even after a failure."""
        game_id = update.record.id
        if update.late_ping:
            adopt = partial(self._adopt, update, update.late_ping)
            self._bot.app.scheduler.start(f"the late ping of game {game_id}", adopt)
        while update.leftovers:
            await self._clean_up.add(game_id, update.leftovers.pop(0), self._priority(game_id))
        if update.shown != before:
            await self._notes.save(game_id, update.shown)

    def _put_off(self, update: BoardUpdate, error: Exception | None = None) -> None:
        game_id, turn = update.record.id, update.record.game.handovers
        self._due[game_id] = update
        name = f"ping {turn} of game {game_id}"
        ping = partial(self._send_due, game_id, turn, current_locale())
        if error:
            self._outbox.retry(name, ping, error)
        else:
            self._outbox.send_in_a_lull(name, ping, self._priority(game_id), _PATIENCE_SECONDS)

    async def _send_due(self, game_id: int, turn: int, locale: str) -> None:
        async with self._notes.locks[game_id]:
            update = self._due.get(game_id)
            if not update or update.record.game.handovers != turn:
                return
            if (now := await self._notes.find(game_id)) and update.is_turn_of(now):
                update.shown = now.shown
                try:
                    with using_locale(locale):
                        await update.show_ping(now.game.called)
                finally:
                    await self.finish(update, now.shown)
            del self._due[game_id]

    async def _adopt(self, update: BoardUpdate, sending: Awaitable[Ping]) -> None:
        """A ping that was answered late stands if its turn does, and is otherwise cleared away."""
        pinged = update.record
        try:
            ping = await sending
        except DELIVERY_ERRORS as error:
            return log.warning("Could not send the ping of game %d: %s", pinged.id, reason(error))
        async with self._notes.locks[pinged.id]:
            now = await self._notes.find(pinged.id)
            if now and update.is_turn_of(now):
                return await self._notes.save(now.id, replace(now.shown, ping=ping))
        leftover = Leftover(pinged.place, ping.message_id, Sort.PING, ping.token)
        await self._clean_up.add(pinged.id, leftover, self._priority(pinged.id))
