"""Clears away replaced boards and pings that are no longer true."""

from contextlib import suppress
from functools import partial

from wordbot.discord_ui.delivery.limits import Priority
from wordbot.discord_ui.delivery.outbox import Outbox
from wordbot.discord_ui.delivery.routes import Routes
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, is_transient
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.i18n import _
from wordbot.render.markdown import small
from wordbot.storage.boards import Leftover, Sort
from wordbot.storage.errors import StorageError


class CleanUp:
    def __init__(self, bot: Client, outbox: Outbox) -> None:
        self._bot = bot
        self._outbox = outbox

    async def add(self, game_id: int, leftover: Leftover, priority: Priority) -> None:
        with suppress(StorageError):  # it is still cleared, unless the bot stops first
            await self._bot.services.boards.add_leftover(game_id, leftover)
        self._queue(leftover, priority)

    async def catch_up(self) -> None:
        for leftover in await self._bot.services.boards.leftovers():
            self._queue(leftover, Priority.BACKLOG)

    def _queue(self, leftover: Leftover, priority: Priority) -> None:
        name = f"the removal of message {leftover.message_id}"
        self._outbox.send(name, partial(self._clear, leftover), priority)

    async def _clear(self, leftover: Leftover) -> None:
        routes, message = Routes(self._bot, leftover.place), (leftover.message_id, leftover.token)
        try:
            if leftover.sort is Sort.STUB:
                await routes.edit(*message, Screen([small(_("The board has moved down."))]))
            else:
                await routes.delete(*message, original=leftover.sort is Sort.BOARD)
        except DELIVERY_ERRORS as error:
            # A board left behind is harmless: its controls act on the game as it stands.
            if is_transient(error):
                raise
        await self._bot.services.boards.drop_leftover(leftover)
