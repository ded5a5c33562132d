"""Sending from a stored job."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient, reason, retry_after
from wordbot.messaging.rate_limits import Priority, retried_by_caller
from wordbot.runtime.jobs import NotYet

log = logging.getLogger(__name__)

_REFUSED_SECONDS = 3600


@contextmanager
def as_backlog(what: str) -> Iterator[None]:
    """Requests give way to people's. If one fails, the job runs again when Discord will have it."""
    try:
        with retried_by_caller(Priority.BACKLOG):
            yield
    except DELIVERY_ERRORS as error:
        log.warning("Could not send %s: %s", what, reason(error))
        raise NotYet(retry_after(error) if is_transient(error) else _REFUSED_SECONDS) from None
