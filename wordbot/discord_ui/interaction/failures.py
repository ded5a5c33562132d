"""Telling a player of a failure, and whether their move counted in spite of it."""

import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial

from wordbot.discord_ui.interaction.errors import explain
from wordbot.i18n import _, current_locale, using_locale
from wordbot.service.services import Services
from wordbot.storage.errors import InDoubt, StorageError
from wordbot.storage.games import Record
from wordbot.storage.receipts import Receipt, Stored

log = logging.getLogger(__name__)

Tell = Callable[[str], Awaitable[object]]

CHECK_SECONDS = 3

_PATIENCE = timedelta(minutes=13)
"""After this an interaction can no longer be answered."""


async def report(services: Services, receipt: Receipt, error: Exception, tell: Tell) -> None:
    is_untouched = receipt.stored is Stored.NOTHING and not isinstance(error, InDoubt)
    if is_untouched or not isinstance(error, StorageError):
        await tell(explain(error))
        return
    log.warning("The database failed in the middle of a request: %s", error)
    if receipt.stored is Stored.MOVE:
        apology = _("That counted, but I couldn't post the board.")
        await tell(" ".join([apology, _("It will follow shortly.")]))
    elif receipt.stored is Stored.MOVE_IN_DOUBT and receipt.cause_id:
        _check_later(services, receipt.cause_id, tell)
        # This process may be taken over from before it can say, so it points to the board too.
        checking = _("I lost touch with my database just then. I'm checking whether that counted.")
        await tell(" ".join([checking, _("If it did, the board will show it.")]))
    else:
        await tell(_("My database failed partway, so that may be unfinished. Please do it again."))


def _check_later(services: Services, cause_id: int, tell: Tell) -> None:
    locale, until = current_locale(), services.clock.now() + _PATIENCE
    later = partial(services.scheduler.after, CHECK_SECONDS, f"checking move {cause_id}")

    async def check() -> None:
        try:
            await services.availability.settle()
            record = await services.games.moved_by(cause_id)
        except StorageError:
            return later(check) if services.clock.now() < until else None
        with using_locale(locale):
            await tell(_verdict(record))

    later(check)


def _verdict(record: Record | None) -> str:
    if record is None:
        return _("I've checked: that did not count. Please try again.")
    counted = _("I've checked: that counted.")
    if record.place.channel_id is None:
        return " ".join([counted, _("Use `/daily` to see it.")])
    if record.game.simultaneous and record.game.begun:
        return " ".join([counted, _("The card in the channel has your progress.")])
    return counted
