"""Clears away replaced boards and pings that are no longer true."""

from contextlib import suppress
from functools import partial

from wordbot.database.errors import StorageError
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.play.boards import BoardStore, Leftover, Sort
from wordbot.play.games import GameService
from wordbot.render.markdown import small
from wordbot.runtime.app import App

_PATIENCE_SECONDS = 5


class CleanUp:
    def __init__(self, app: App) -> None:
        self._bot = app[Client]
        self._outbox = app[Outbox]

    async def add(self, game_id: int, leftover: Leftover, priority: Priority) -> None:
        with suppress(StorageError):  # it is still cleared, unless the bot stops first
            await self._bot.app[BoardStore].add_leftover(game_id, leftover)
        clear = partial(self._clear, leftover, game_id)
        self._outbox.send_in_a_lull(_name(leftover), clear, priority, _PATIENCE_SECONDS)

    async def catch_up(self) -> None:
        for leftover in await self._bot.app[BoardStore].leftovers():
            self._outbox.send(_name(leftover), partial(self._clear, leftover, None))

    async def _clear(self, leftover: Leftover, game_id: int | None) -> None:
        routes, message = Routes(self._bot, leftover.place), (leftover.message_id, leftover.token)
        try:
            if leftover.sort is Sort.STUB:
                await routes.edit(*message, await self._stub(leftover, game_id))
            else:
                await routes.delete(*message, original=leftover.sort is Sort.BOARD)
        except DELIVERY_ERRORS as error:
            # A board left behind is harmless: its controls act on the game as it stands.
            if is_transient(error):
                raise
        await self._bot.app[BoardStore].drop_leftover(leftover)

    async def _stub(self, leftover: Leftover, game_id: int | None) -> Screen:
        games, locales = self._bot.app[GameService], self._bot.app[Locales]
        record = await games.find(game_id) if game_id else None
        locale = locales.of_board(record) if record else locales.of_server(leftover.place.guild_id)
        with using_locale(await locale):
            return Screen([small(_("The board has moved down."))])


def _name(leftover: Leftover) -> str:
    return f"the removal of message {leftover.message_id}"
