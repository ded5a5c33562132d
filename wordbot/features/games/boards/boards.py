"""Keeps each game's board up to date.

A board is a function of the stored game, so drawing it again is always safe. That one fact mends a
crash between commit and display, a deleted board and a failed request.
"""

import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord

from wordbot.database.errors import StorageError
from wordbot.database.receipts import Stored
from wordbot.engine.actions import Close, Resume
from wordbot.engine.refusals import GameOver, Refusal
from wordbot.features.games.boards.cards import Cards
from wordbot.features.games.boards.clean_up import CleanUp
from wordbot.features.games.boards.own_boards import OwnBoards
from wordbot.features.games.boards.pings import Pings
from wordbot.features.games.boards.shown import ShownBoards
from wordbot.features.games.boards.update import BoardUpdate, can_show, renews_route
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.errors import (
    DELIVERY_ERRORS,
    blocked_by_automod,
    is_blocked,
    is_gone,
    is_transient,
    reason,
)
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.places import url_of
from wordbot.messaging.rate_limits import Priority, retried_by_caller
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.strays import Strays
from wordbot.play.boards import BoardStore, Shown
from wordbot.play.deadlines import Deadlines
from wordbot.play.display import Display
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.runtime.app import App

log = logging.getLogger(__name__)

_TYPING_SECONDS = 300
_LATE = timedelta(seconds=10)
"""A turn that is first shown this long after it began gets its full time again."""


class Boards(Display):
    def __init__(self, app: App) -> None:
        self._bot = bot = app[Client]
        self._notes = ShownBoards(bot)
        self._outbox = app[Outbox]
        self._clean_up = app[CleanUp]
        self._own_boards = app[OwnBoards]
        self._pings = Pings(bot, self._notes, self._outbox, self._clean_up, self._priority)
        self._cards = Cards(bot, self.show_later)
        self._typing: dict[int, dict[int, float]] = {}
        """For each game, who has opened a modal from its board and has yet to move, and when."""
        self._unsure_posts: dict[int, str] = {}

    def note_typing(self, game_id: int, player: int) -> None:
        self._typing.setdefault(game_id, {})[player] = time.monotonic()

    async def show(
        self, game: Record | int, reply: Reply | None = None, *, repost: bool = False
    ) -> None:
        """Bring the board up to date now, as the answer to `reply` if it can be.

        With `repost` it moves to the foot of the channel. The move is already saved, so a failure
        here is never passed off as the move's.
        """
        game_id = game if isinstance(game, int) else game.id
        try:
            with retried_by_caller(Priority.WAITING):
                await self._show(game_id, reply, repost)
        except Exception as error:
            route = reply if reply and reply.place.is_guest else None  # there may be no other
            again = partial(self._show, game_id, route, repost)
            retrying = self._outbox.retry(_name(game_id), again, error)
            if reply:
                await _apologise(
                    reply, _("It will follow shortly.") if retrying else _advice(error)
                )

    async def show_own(self, record: Record, reply: Reply, remark: str = "") -> None:
        """Answer a player in a race with their private board. The card follows in its own time."""
        self._typing.get(record.id, {}).pop(reply.player, None)

        try:
            await self._own_boards.show(record, reply, remark)
        except DELIVERY_ERRORS as error:
            if remark:
                raise
            log.warning("Could not show a private board: %s", reason(error))
            await _apologise(reply, _("The card in the channel has your progress."))
        finally:
            await (
                self.show(record.id, reply) if record.place.is_guest else self.show_later(record.id)
            )

    async def show_later(self, game_id: int) -> None:
        """Through the outbox, for a change that nobody's interaction is waiting on."""
        self._outbox.send(_name(game_id), partial(self._show, game_id), self._priority(game_id))

    @asynccontextmanager
    async def around_tap(self, reply: Reply) -> AsyncIterator[None]:
        """Any tap on a guest's board, even a refused one, brings that board back in reach."""
        game_id, app = None, reply.app
        if reply.place.is_guest and reply.source:
            game_id = await app[BoardStore].game_shown_on(reply.place, reply.source.id)
        if game_id:
            await app[Deadlines].catch_up(game_id, reply.player)
        yield
        if game_id and reply.reaches_source:
            await self.show(game_id, reply)

    async def url(self, record: Record) -> str:
        return url_of(record.place, record.shown.message_id)

    async def catch_up(self) -> None:
        """Queue all that is owed: moves that were never displayed, and clean-up."""
        for game_id in await self._bot.app[BoardStore].behind():
            await self.show_later(game_id)
        await self._clean_up.catch_up()
        await self._bot.app[Strays].catch_up()

    async def close(self, game_id: int) -> None:
        """End a game whose channel is gone."""
        try:
            with suppress(GameOver):
                await self._bot.app[GameService].act(game_id, Close())
            await self._write_off(game_id)
        except StorageError as error:
            log.warning("Game %d is left for its clock to close: %s", game_id, error)

    def _priority(self, game_id: int) -> Priority:
        is_attended = game_id in self._bot.app[GameService].attendance
        return Priority.WAITING if is_attended else Priority.BACKLOG

    async def _write_off(self, game_id: int) -> None:
        """Never try again to show this game, if it is over."""
        record = await self._bot.app[GameService].find(game_id)
        if record and record.game.outcome:
            await self._notes.save(game_id, replace(record.shown, version=record.version))

    async def _show(self, game_id: int, reply: Reply | None = None, repost: bool = False) -> None:
        async with self._notes.locks[game_id]:
            if not repost and self._cards.put_off(game_id, reply):
                return
            early = self._cards.take_early_reply(game_id)
            record = await self._notes.find(game_id)
            if record is None:
                return
            if record.place.channel_id is None:
                return await self._show_privately(record, reply) if reply else None
            if record.place.is_guest:
                reply = next((r for r in (reply, early) if r and can_show(r, record)), None)
                await self._show_as_guest(record, reply, repost)
            elif repost or self._is_behind(record):
                await self._show_shared(record, reply, repost)

    def _is_behind(self, record: Record) -> bool:
        version = self._pings.version_on_board(record)
        return version != record.version or record.id in self._unsure_posts

    async def _show_as_guest(self, record: Record, reply: Reply | None, repost: bool) -> None:
        """Only a token reaches this board, so one that is up to date may be shown to renew that."""
        now = self._bot.app.clock.now()
        if not (reply or record.has_route(now)):
            return
        is_due = repost or self._is_behind(record) or (reply and renews_route(reply, record, now))
        if is_due and await self._show_shared(record, reply, repost):
            await self._bot.app[Deadlines].carry_on(record)

    async def _show_shared(self, record: Record, reply: Reply | None, repost: bool) -> bool:
        """False if its channel is gone, which ends the game."""
        self._own_boards.wrap_up(record)
        repost = repost or (not reply and await self._cards.should_move_down(record))
        try:
            with using_locale(await self._bot.app[Locales].of_board(record)):
                await self._show_in_channel(await self._with_fair_clock(record), reply, repost)
        except DELIVERY_ERRORS as error:
            if is_gone(error):
                await self.close(record.id)
                return False
            if not is_transient(error) and not reply:
                await self._write_off(record.id)
            raise
        return True

    async def _with_fair_clock(self, record: Record) -> Record:
        """Start the turn's clock again if the player is only now going to see it."""
        game, games = record.game, self._bot.app[GameService]
        length, deadline = game.turn_length, game.turn_deadline
        if not length or game.computer_to_move or (deadline and record.turn_was_shown):
            return record
        if deadline and games.clock.now() - (deadline - length) < _LATE:
            return record
        with suppress(Refusal):
            resumed = await games.act(record.id, Resume(afresh=True), still=lambda now: now == game)
            return replace(resumed, shown=record.shown)
        return record

    async def _show_in_channel(self, record: Record, reply: Reply | None, repost: bool) -> None:
        typing = {
            player: since
            for player, since in self._typing.get(record.id, {}).items()
            if since > time.monotonic() - _TYPING_SECONDS and not (reply and reply.player == player)
        }
        update = BoardUpdate(self._bot, record, reply, keep_stub=bool(typing))
        update.unsure_post = self._unsure_posts.pop(record.id, None)
        self._pings.drop_waiting(record.id)
        try:
            await update.show_board(repost=repost)
            if update.unsure_post:
                self._outbox.retry(_name(record.id), partial(self._show, record.id), TimeoutError())
            moved = update.shown.message_id != record.shown.message_id
            self._typing.pop(record.id, None)
            if typing and not moved and not record.game.outcome:
                self._typing[record.id] = typing
            await self._pings.send(update)
        finally:
            self._cards.note_sent(record, is_new=update.shown.message_id != record.shown.message_id)
            if update.unsure_post:
                self._unsure_posts[record.id] = update.unsure_post
            await self._pings.finish(update, record.shown)

    async def _show_privately(self, record: Record, reply: Reply) -> None:
        """Only its interaction can reach a private board, so there is no trying again later."""
        try:
            await reply.update(await self._bot.compose_board(record))
        except DELIVERY_ERRORS as error:
            log.warning("Could not show a private board: %s", reason(error))
            return await _apologise(reply, _("Use `/daily` to see it."))
        shown = Shown(reply.source.id if reply.source else None, record.version, token=reply.token)
        with suppress(StorageError):
            await self._bot.app[BoardStore].note(record.id, shown, reply.player)


def _name(game_id: int) -> str:
    return f"the board of game {game_id}"


async def _apologise(reply: Reply, advice: str) -> None:
    with suppress(*DELIVERY_ERRORS):
        if reply.receipt.stored is Stored.MOVE:
            apology = _("That counted, but I couldn't post the board.")
        else:
            apology = _("I couldn't post the board.")
        await reply.private(f"{apology} {advice}")


def _advice(error: Exception) -> str:
    if is_blocked(error):
        return blocked_by_automod()
    if isinstance(error, discord.Forbidden):
        return _("Ask an admin to check my permissions here, and that no thread is locked.")
    return _("Try the `board` command, and tell whoever hosts me if this keeps happening.")
