"""Clears away replaced boards and pings that are no longer true."""

from contextlib import suppress
from functools import partial

from wordbot.discord_ui.delivery.limits import Priority
from wordbot.discord_ui.delivery.outbox import Outbox
from wordbot.discord_ui.delivery.routes import Routes
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, is_transient
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.i18n import _, using_locale
from wordbot.render.markdown import small
from wordbot.storage.boards import Leftover, Sort
from wordbot.storage.errors import StorageError

_PATIENCE_SECONDS = 5


class CleanUp:
    def __init__(self, bot: Client, outbox: Outbox) -> None:
        self._bot = bot
        self._outbox = outbox

    async def add(self, game_id: int, leftover: Leftover, priority: Priority) -> None:
        with suppress(StorageError):  # it is still cleared, unless the bot stops first
            await self._bot.services.boards.add_leftover(game_id, leftover)
        clear = partial(self._clear, leftover, game_id)
        self._outbox.send_in_a_lull(_name(leftover), clear, priority, _PATIENCE_SECONDS)

    async def catch_up(self) -> None:
        for leftover in await self._bot.services.boards.leftovers():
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
        await self._bot.services.boards.drop_leftover(leftover)

    async def _stub(self, leftover: Leftover, game_id: int | None) -> Screen:
        games, locales = self._bot.services.games, self._bot.services.locales
        record = await games.find(game_id) if game_id else None
        locale = locales.of_board(record) if record else locales.of_server(leftover.place.guild_id)
        with using_locale(await locale):
            return Screen([small(_("The board has moved down."))])


def _name(leftover: Leftover) -> str:
    return f"the removal of message {leftover.message_id}"
