"""The board of a game that has no channel, such as a daily."""

import logging
from contextlib import suppress

from wordbot.database.errors import StorageError
from wordbot.database.receipts import Stored
from wordbot.features.games.boards.store import BoardNote, BoardStore
from wordbot.features.games.presenters import board_screen
from wordbot.i18n import _
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.reply import Reply
from wordbot.messaging.sent import Sent
from wordbot.play.record import Record

log = logging.getLogger(__name__)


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
