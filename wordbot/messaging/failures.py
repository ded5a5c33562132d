"""Telling a member of a failure, and whether anything was stored in spite of it."""

import logging

from wordbot.database.errors import InDoubt, StorageError
from wordbot.database.receipts import Receipt, Stored
from wordbot.i18n import _
from wordbot.messaging.errors import explain
from wordbot.messaging.hooks import InteractionHooks, Tell
from wordbot.runtime.app import App

log = logging.getLogger(__name__)


async def report(app: App, receipt: Receipt, error: Exception, tell: Tell) -> None:
    is_touched = receipt.stored is not Stored.NOTHING or isinstance(error, InDoubt)
    if is_partway := is_touched and isinstance(error, StorageError):
        log.warning("The database failed in the middle of a request: %s", error)
    for hook in app[InteractionHooks].on_error:
        if await hook(app, receipt, error, tell):
            return
    if is_partway:
        await tell(_("My database failed partway, so that may be unfinished. Please do it again."))
    else:
        await tell(explain(error))
