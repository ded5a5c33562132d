"""Keeps each game's board up to date.

A board is a function of the stored game, so drawing it again is always safe. That one fact mends a
crash between commit and display, a deleted board and a failed request.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from wordbot.features.games.boards.clean_up import clear_stored_leftovers
from wordbot.features.games.boards.own_board import OwnBoard
from wordbot.features.games.boards.private_game import apologise
from wordbot.features.games.boards.shared_board import SharedBoard
from wordbot.features.games.boards.store import BoardStore
from wordbot.i18n import _
from wordbot.messaging.conversations import Conversations
from wordbot.messaging.errors import (
    DELIVERY_ERRORS,
    blocked_by_automod,
    is_blocked,
    is_transient,
    reason,
)
from wordbot.messaging.places import url_of
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Reply
from wordbot.play.deadlines import Deadlines
from wordbot.play.display import Display
from wordbot.play.record import Record
from wordbot.runtime.app import App

log = logging.getLogger(__name__)


class Boards(Display):
    def __init__(self, app: App) -> None:
        self._app = app

    def note_typing(self, game_id: int, player: int) -> None:
        """They have opened a modal from the board."""
        self._board(game_id).note_typing(player)

    async def show(
        self, game: Record | int, reply: Reply | None = None, *, repost: bool = False
    ) -> None:
        """Bring the board up to date now, as the answer to `reply` if it can be.

        With `repost` it moves to the foot of the channel. The move is already saved, so a failure
        here is never passed off as the move's.
        """
        if (error := await self._board(game).show(reply, repost=repost)) and reply:
            await apologise(reply, _advice(error))

    async def show_own(
        self, record: Record, reply: Reply, remark: str = "", watched: int | None = None
    ) -> None:
        """Answer a racer with their private board, or one that they watch. The card follows."""
        self._board(record.id).note_moved(reply.player)
        try:
            board = OwnBoard.of(self._app, record.id, reply.player)
            await board.answer(record, reply, remark, watched)
        except DELIVERY_ERRORS as error:
            if remark:
                raise
            log.warning("Could not show a private board: %s", reason(error))
            await apologise(reply, _("The card in the channel has your progress."))
        finally:
            await (self.show(record, reply) if record.place.is_guest else self.show_later(record))

    async def show_later(self, game: Record | int) -> None:
        self._board(game).show_later()

    async def show_before_next(self, record: Record) -> None:
        """Any board that is asked for after this returns will lie below that game's."""
        if self._app[Conversations].get(record.place.channel_id):  # whose queue keeps the order
            self._board(record).show_later(Priority.WAITING)
        else:
            await self.show(record)

    def show_below(self, record: Record, message_id: int, player: int | None = None) -> None:
        """Bring the board down under a typed message, which may have been that player's move."""
        assert record.place.channel_id is not None
        conversation = self._app[Conversations].note_message(record.place.channel_id)
        conversation.asked[record.id] = max(message_id, conversation.asked.get(record.id, 0))
        conversation.posts_at_once = 1 if record.game.flow.has_seats else 2
        board = self._board(record)
        if player:
            conversation.present[player] = True
            board.note_moved(player)
        board.show_later(Priority.WAITING)

    @asynccontextmanager
    async def around_tap(self, reply: Reply) -> AsyncIterator[None]:
        """Any tap on a guest's board, even a refused one, brings that board back in reach."""
        game_id, app = None, reply.app
        if reply.place.is_guest and reply.source:
            game_id = await app[BoardStore].game_shown_on(reply.source.id)
        if game_id:
            await app[Deadlines].catch_up(game_id, reply.player)
        yield
        if game_id and reply.reaches_source:
            await self.show(game_id, reply)

    async def url(self, record: Record) -> str:
        note, _version = await self._app[BoardStore].read(record.id)
        return url_of(record.place, note.sent.message_id)

    async def catch_up(self) -> None:
        """Queue all that is owed: moves that were never displayed, and clean-up."""
        for game_id in await self._app[BoardStore].behind():
            await self.show_later(game_id)
        await clear_stored_leftovers(self._app)

    async def close(self, game_id: int) -> None:
        """End a game whose channel is gone."""
        board = self._board(game_id)
        async with board.lock:
            await board.close()

    def _board(self, game: Record | int) -> SharedBoard:
        if isinstance(game, int):
            return SharedBoard.of(self._app, game)
        board = SharedBoard.of(self._app, game.id)
        board.offer(game)
        return board


def _advice(error: Exception) -> str:
    if is_transient(error):
        return _("It will follow shortly.")
    if is_blocked(error):
        return blocked_by_automod()
    if isinstance(error, discord.Forbidden):
        return _("Ask an admin to check my permissions here, and that no thread is locked.")
    return _("Try the `board` command, and tell whoever hosts me if this keeps happening.")
