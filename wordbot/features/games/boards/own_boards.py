"""Each player's private board in a race. They have one at a time, which only a token reaches."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from wordbot.database.errors import StorageError
from wordbot.features.games.boards.update import was_tapped
from wordbot.features.members.locales import Locales
from wordbot.i18n import using_locale
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.play.boards import EVERYONE, BoardStore, Shown
from wordbot.play.record import Record
from wordbot.runtime.app import App
from wordbot.runtime.locks import Locks


class OwnBoards:
    """A board's `deadline` is set while it shows a race that is being run."""

    def __init__(self, app: App) -> None:
        self._bot = app[Client]
        self._outbox = app[Outbox]
        self._locks = Locks()

    async def show(self, record: Record, reply: Reply, remark: str) -> None:
        player, source, boards = reply.player, reply.source, self._bot.app[BoardStore]
        async with self._locks[record.id, player]:
            screen = await self._bot.compose_own_board(record, player, remark)
            if source and source.flags.ephemeral and not was_tapped(reply, record):
                await reply.update(screen)
                shown = Shown(source.id, token=reply.token)
            else:
                sent = await reply.private_message(screen)
                shown = Shown(sent.message_id, token=sent.token)
            with suppress(StorageError):  # without its note a board is only left untidied
                old = await boards.of_viewer(record.id, player)
                await self._note(record, player, shown)
                if old.message_id and old.message_id != shown.message_id:
                    name = f"an old private board of game {record.id}: {old.message_id}"
                    self._outbox.send(name, partial(self._delete, record, old), Priority.WAITING)

    def wrap_up(self, record: Record) -> None:
        """If a race is over, queue each player's result in place of their board."""
        if record.game.simultaneous and record.game.begun and not record.game.is_racing:
            name = f"the private boards of game {record.id}"
            self._outbox.send(name, partial(self._queue_results, record), Priority.WAITING)

    async def _queue_results(self, record: Record) -> None:
        for player, shown in (await self._bot.app[BoardStore].of(record.id)).items():
            if player != EVERYONE:
                name = f"the private board {shown.message_id} of game {record.id}"
                job = partial(self._show_result, record, player)
                self._outbox.send(name, job, Priority.WAITING)

    async def _show_result(self, record: Record, player: int) -> None:
        routes = Routes(self._bot, record.place)
        async with self._locks[record.id, player]:
            shown = await self._bot.app[BoardStore].of_viewer(record.id, player)
            is_behind = shown.version < record.version and (shown.deadline or record.game.outcome)
            if not (shown.message_id and is_behind):
                return
            if routes.is_live(shown.token):
                with using_locale(await self._bot.app[Locales].of_member(player)):
                    screen = await self._bot.compose_own_board(record, player, "")
                with suppress(discord.NotFound):  # they have dismissed it
                    await routes.edit(shown.message_id, shown.token, screen)
            await self._note(record, player, shown)

    async def _delete(self, record: Record, old: Shown) -> None:
        routes = Routes(self._bot, record.place)
        if old.message_id and routes.is_live(old.token):
            with suppress(discord.NotFound):
                await routes.delete(old.message_id, old.token, original=True)

    async def _note(self, record: Record, player: int, shown: Shown) -> None:
        game = record.game
        deadline = game.idle_deadline if game.is_racing else None
        shown = replace(shown, version=record.version, deadline=deadline)
        await self._bot.app[BoardStore].note(record.id, shown, player)
