"""A player's private board. They have one at a time in each game, and only a token reaches it."""

import logging
from contextlib import suppress
from functools import partial

import discord

from wordbot.database.errors import StorageError
from wordbot.database.receipts import Stored
from wordbot.features.games.boards.store import BoardNote, BoardStore
from wordbot.features.games.presenters import board_screen, own_screen
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.live import LiveMessage
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Reply
from wordbot.messaging.sent import Sent
from wordbot.play.record import Record
from wordbot.runtime.app import App

log = logging.getLogger(__name__)


class OwnBoard(LiveMessage):
    """In a race. Its note has a `deadline` while it shows a race that is being run."""

    _ended: Record

    def __init__(self, app: App, game_id: int, player: int) -> None:
        super().__init__(app)
        self.name = f"a private board of game {game_id}: {id(self):x}"  # the log names no member
        self._player = player
        self._store = app[BoardStore]

    async def answer(self, record: Record, reply: Reply, remark: str) -> None:
        """A control on a private message updates that in place. Anything else gets a new one."""
        self.place, source = record.place, reply.source
        async with self.lock:
            screen = await own_screen(self.app, record, self._player, remark)
            if source and source.flags.ephemeral and not await self._is_card(record, source.id):
                await reply.update(screen)
                self.sent = Sent(source.id, reply.token)
            else:
                self.sent = await reply.private_message(screen)
            with suppress(StorageError):  # without its note a board is only left untidied
                old, _version = await self._store.read(record.id, self._player)
                await self._note(record)
                if old.sent.message_id not in (None, self.sent.message_id):
                    name = f"an old private board of game {record.id}: {old.sent.message_id}"
                    self.app[Outbox].send(name, partial(self._delete, old.sent), Priority.WAITING)

    def show_result(self, ended: Record) -> None:
        self.place, self._ended = ended.place, ended
        self.show_later(Priority.WAITING)

    async def _refresh(self, reply: Reply | None, repost: bool) -> None:
        record = self._ended
        note, _version = await self._store.read(record.id, self._player)
        self.sent = note.sent
        is_behind = note.version < record.version and (note.deadline or record.game.outcome)
        if not (self.sent.message_id and is_behind):
            return
        if self.routes.is_live(self.sent.token):
            with using_locale(await self.app[Locales].of_member(self._player)):
                screen = await own_screen(self.app, record, self._player)
            with suppress(discord.NotFound):  # they have dismissed it
                await self._edit(screen, None)
        await self._note(record)

    async def _is_card(self, record: Record, message_id: int) -> bool:
        """In a private slot, the race's card is a private message too."""
        if not record.place.is_private_slot:
            return False
        card, _version = await self._store.read(record.id)
        return card.sent.message_id == message_id

    async def _delete(self, old: Sent) -> None:
        if old.message_id and self.routes.is_live(old.token):
            with suppress(discord.NotFound):
                await self.routes.delete(old.message_id, old.token, original=True)

    async def _note(self, record: Record) -> None:
        deadline = record.game.idle_deadline if record.game.is_running else None
        note = BoardNote(self.sent, record.version, deadline=deadline)
        await self._store.note_private(record.id, self._player, note)


def show_results(app: App, record: Record) -> None:
    """If a race is over, queue each player's result in place of their board."""

    async def queue_each() -> None:
        for player in await app[BoardStore].viewers(record.id):
            OwnBoard.of(app, record.id, player).show_result(record)

    if record.game.flow.has_own_boards and record.game.begun and not record.game.is_running:
        app[Outbox].send(f"the private boards of game {record.id}", queue_each, Priority.WAITING)


async def show_private_game(record: Record, reply: Reply) -> None:
    """For a game with no channel. Only this interaction reaches it, so there is no retry."""
    try:
        await reply.update(await board_screen(reply.app, record))
    except DELIVERY_ERRORS as error:
        log.warning("Could not show a private board: %s", reason(error))
        return await apologise(reply, _("Use `/daily` to see it."))
    note = BoardNote(Sent(reply.source.id if reply.source else None, reply.token), record.version)
    with suppress(StorageError):
        await reply.app[BoardStore].note_private(record.id, reply.player, note)


async def apologise(reply: Reply, advice: str) -> None:
    with suppress(*DELIVERY_ERRORS):
        if reply.receipt.stored is Stored.MOVE:
            apology = _("That counted, but I couldn't post the board.")
        else:
            apology = _("I couldn't post the board.")
        await reply.private(f"{apology} {advice}")
