"""The line under a board that says whose turn it is. It may wait, fail or be answered late."""

import logging
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from wordbot.engine.game import Game
from wordbot.features.games.boards.store import Leftover, Sort
from wordbot.features.games.boards.stored_board import StoredBoard
from wordbot.features.games.presenters import present
from wordbot.i18n import current_locale, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient, reason
from wordbot.messaging.live import BURIED
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.places import url_of
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent, Token
from wordbot.messaging.timeouts import outlasting
from wordbot.play.record import Record

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 3
_WATCHER_SECONDS = 60
"""The longest that a ping waits for someone who has been typing moves, and may be looking."""
_MOST_PINGED = 75
"""As many mentions as a message has room for."""


class TurnPing:
    """For the version that a board has just shown. At most one stands: that of the turn in hand."""

    def __init__(self, board: StoredBoard, record: Record, muted: set[int]) -> None:
        self._board = board
        self._record = record
        self._muted = muted
        self._turn = record.game.handovers

    async def send(self, reply: Reply | None) -> bool:
        """Call it with the board's lock held. What it does later takes that lock by itself.

        True if it waits only for an idle moment, after which it saves the board.
        """
        board, game = self._board, self._record.game
        watching = board.conversation.present if board.conversation else ()
        if board.is_new_turn(game) and all(player in watching for player in game.called):
            has_just_moved = game.latest and game.latest[0].player == game.current
            if game.called == [game.current] and not has_just_moved:
                self._hold()
                return False
            self._muted = self._muted | {*game.called}
        # It cannot wait if it is an answer, or must land right under a board that has moved.
        is_urgent = (reply and not reply.answered) or board.leftovers
        if board.is_new_turn(game) and not is_urgent:
            self._put_off()
            return True
        try:
            await self._update(game.called, reply)
        except DELIVERY_ERRORS as error:  # the board is shown, so there is nothing to excuse
            self._put_off(error)
        return False

    def _hold(self) -> None:
        """It goes only if they turn out not to be watching, and leaves them half of their turn."""
        board, length = self._board, self._record.game.turn_length
        self._clear_old()
        board.awaiting_ping = self._record
        seconds = min(_WATCHER_SECONDS, length.total_seconds() / 2 if length else _WATCHER_SECONDS)
        job = partial(self._send_later, current_locale())

        async def queue() -> None:
            board.app[Outbox].send(self._name, job, board.priority)

        board.app.scheduler.after(seconds, f"holding {self._name}", queue)

    @property
    def _name(self) -> str:
        return f"ping {self._turn} of game {self._board.game_id}"

    def _clear_old(self) -> None:
        if (board := self._board).ping:
            board.leftovers.append(Leftover(board.place, board.ping, Sort.PING))
            board.ping = None

    def _put_off(self, error: Exception | None = None) -> None:
        board = self._board
        board.awaiting_ping = self._record
        job = partial(self._send_later, current_locale())
        if error:
            board.app[Outbox].retry(self._name, job, error)
        else:
            board.app[Outbox].send_when_idle(self._name, job, board.priority, PATIENCE_SECONDS)

    async def _send_later(self, locale: str) -> None:
        board = self._board
        async with board.lock:
            if not board.awaiting_ping or board.awaiting_ping.game.handovers != self._turn:
                return
            self._record = board.awaiting_ping  # a later version of the same turn, perhaps
            try:
                if now := await self._game_if_same_turn():
                    with using_locale(locale):
                        await self._update(now.called, None)
            finally:
                await board.save()
            board.awaiting_ping = None

    async def _game_if_same_turn(self) -> Game | None:
        now = await self._board.load(self._record)
        is_same = now and now.game.is_told_turn and now.game.handovers == self._turn
        return now.game if now and is_same else None

    async def _update(self, called: list[int], reply: Reply | None) -> None:
        board, game = self._board, self._record.game
        is_new_turn = board.is_new_turn(game)
        if is_new_turn or not game.is_told_turn:
            self._clear_old()
        if is_new_turn and (players := [each for each in called if each not in self._muted]):
            url = "" if board.place.is_private_slot else url_of(board.place, board.sent.message_id)
            line = present(self._record).ping(players[:_MOST_PINGED], url)
            is_right_below = board.foot_id != BURIED and bool(reply or not board.is_seen_buried)
            try:
                board.ping = await self._send(line, reply)
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
            if board.ping and is_right_below:
                board.foot_id = board.ping.message_id
        board.version, board.handovers = self._record.version, self._turn

    async def _send(self, line: Screen, reply: Reply | None) -> Sent | None:
        """None if Discord has yet to answer. Only the answer gives the id to clear it by."""
        if reply and not reply.source and reply.can_ask:
            with suppress(*DELIVERY_ERRORS):
                if message_id := await reply.public(line):
                    return Sent(message_id, reply.token)
        sending = await outlasting(self._post(line, self._board.sent.token))
        if sending.done():
            return sending.result()
        adopt = partial(self._adopt, sending)
        self._board.app.scheduler.start(f"the late ping of game {self._record.id}", adopt)
        return None

    async def _post(self, line: Screen, token: Token | None) -> Sent:
        routes = self._board.routes
        if message_id := await routes.follow_up(line, token):
            return Sent(message_id, token)
        return Sent(await routes.post(line, f"{self._record.id}:ping:{self._turn}"))

    async def _adopt(self, sending: Awaitable[Sent]) -> None:
        """A ping that was answered late stands if its turn does, and is otherwise cleared away."""
        board = self._board
        try:
            ping = await sending
        except DELIVERY_ERRORS as error:
            log.warning("Could not send the ping of game %d: %s", board.game_id, reason(error))
            return
        async with board.lock:
            if await self._game_if_same_turn():
                board.ping = ping
            else:
                board.leftovers.append(Leftover(board.place, ping, Sort.PING))
            await board.save()
