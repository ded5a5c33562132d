"""Keeping a service manager from restarting the bot when that cannot help."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from wordbot.database.errors import DatabaseOutOfReach
from wordbot.errors import Explained
from wordbot.hosting.errors import TransientError

FATAL_STATUS = 78
"""EX_CONFIG in sysexits.h. deploy/wordbot.service names it."""


class OnFatal(StrEnum):
    EXIT = "exit"
    IDLE = "idle"
    """For Docker, which cannot choose by the status whether to restart."""


@contextmanager
def supervised(on_fatal: OnFatal | None) -> Iterator[None]:
    try:
        yield
    except Explained as error:
        if on_fatal is None or isinstance(error, TransientError | DatabaseOutOfReach):
            raise
        print(error, file=sys.stderr)
        if on_fatal is OnFatal.EXIT:
            sys.exit(FATAL_STATUS)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit())
        print("Doing nothing until you fix that and restart the bot.", file=sys.stderr)
        while True:
            time.sleep(3600)
