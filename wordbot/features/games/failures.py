"""Telling a player whether their move counted, when the database has failed under it."""

import logging
from datetime import timedelta
from functools import partial

from wordbot.database.errors import StorageError
from wordbot.database.receipts import Receipt, Stored
from wordbot.features.games.presenters import present
from wordbot.i18n import _, current_locale, using_locale
from wordbot.messaging.hooks import Tell
from wordbot.play.games import Repeated
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.availability import Availability

log = logging.getLogger(__name__)

CHECK_SECONDS = 3

_PATIENCE = timedelta(minutes=13)
"""After this an interaction can no longer be answered."""


async def report_move(app: App, receipt: Receipt, error: Exception, tell: Tell) -> bool:
    """False if the failure has nothing to do with a move."""
    if isinstance(error, Repeated):
        log.debug("Request %s came twice", receipt.cause_id)
    elif not isinstance(error, StorageError):
        return False
    elif receipt.stored is Stored.MOVE:
        apology = _("That counted, but I couldn't post the board.")
        await tell(" ".join([apology, _("It will follow shortly.")]))
    elif receipt.stored is Stored.MOVE_IN_DOUBT and receipt.cause_id:
        _check_later(app, receipt.cause_id, tell)
        # This process may be taken over from before it can say, so it points to the board too.
        checking = _("I lost touch with my database just then. I'm checking whether that counted.")
        await tell(" ".join([checking, _("If it did, the board will show it.")]))
    else:
        return False
    return True


def _check_later(app: App, cause_id: int, tell: Tell) -> None:
    locale, until = current_locale(), app.clock.now() + _PATIENCE
    later = partial(app.scheduler.after, CHECK_SECONDS, f"checking move {cause_id}")

    async def check() -> None:
        try:
            await app[Availability].settle()
            game_id = await app[GameStore].moved_by(cause_id)
            record = await app[GameStore].get(game_id) if game_id else None
        except StorageError:
            return later(check) if app.clock.now() < until else None
        with using_locale(locale):
            await tell(_verdict(record))

    later(check)


def _verdict(record: Record | None) -> str:
    if record is None:
        return _("I've checked: that did not count. Please try again.")
    return " ".join([_("I've checked: that counted."), present(record).progress_note()]).rstrip()
