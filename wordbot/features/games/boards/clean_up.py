"""Clears away replaced boards and pings that are no longer true."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial

from wordbot.features.games.boards.store import BoardStore, Leftover, Sort
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.conversations import Conversations
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.play.store import GameStore
from wordbot.render.markdown import small
from wordbot.runtime.app import App

PATIENCE_SECONDS = 5


def clear_away(app: App, leftover: Leftover, game_id: int, priority: Priority) -> None:
    conversation, sent = app[Conversations].get(leftover.place.channel_id), leftover.sent
    turn: Callable[[], AbstractAsyncContextManager[None]] = nullcontext
    if conversation and sent.message_id and not sent.token:
        conversation.to_clear.add(sent.message_id)
        turn = partial(conversation.deleting, sent.message_id)

    async def clear() -> None:
        async with turn():
            await _clear(app, leftover, game_id)

    app[Outbox].send_when_idle(_name(leftover), clear, priority, PATIENCE_SECONDS)


async def clear_stored_leftovers(app: App) -> None:
    for leftover in await app[BoardStore].leftovers():
        app[Outbox].send(_name(leftover), partial(_clear, app, leftover, None))


async def _clear(app: App, leftover: Leftover, game_id: int | None) -> None:
    assert leftover.sent.message_id is not None
    routes = Routes(app[Client], leftover.place)
    message = leftover.sent.message_id, leftover.sent.token
    try:
        if leftover.sort is Sort.STUB:
            await routes.edit(*message, await _stub(app, leftover, game_id))
        else:
            await routes.delete(*message, original=leftover.sort is Sort.BOARD)
    except DELIVERY_ERRORS as error:
        # A board left behind is harmless: its controls act on the game as it stands.
        if is_transient(error):
            raise
    await app[BoardStore].drop_leftover(leftover)


async def _stub(app: App, leftover: Leftover, game_id: int | None) -> Screen:
    record, locales = await app[GameStore].get(game_id) if game_id else None, app[Locales]
    locale = locales.of_board(record) if record else locales.of_server(leftover.place.guild_id)
    with using_locale(await locale):
        return Screen([small(_("The board has moved down."))])


def _name(leftover: Leftover) -> str:
    return f"the removal of message {leftover.sent.message_id}"
