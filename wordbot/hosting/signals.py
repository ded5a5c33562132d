"""Stopping on Ctrl-C or SIGTERM, within a time that a service manager will wait."""

import os
import signal
from collections.abc import Callable
from threading import Timer

from wordbot.runtime.workers import BACKGROUND, THINKER

LAST_RESORT_SECONDS = 3.5


def on_stop_signal(stop: Callable[[], object]) -> None:
    """Call `stop`, in place of any earlier one, and end the process if that has not soon done so.

    Python cannot interrupt a thread that waits on a name server or a locked file. Ending abruptly
    loses nothing, because a move is committed before it is shown.
    """

    def handle(*_: object) -> None:
        last_resort = Timer(LAST_RESORT_SECONDS, _exit_now)
        last_resort.daemon = True
        last_resort.start()
        stop()

    signal.signal(signal.SIGINT, handle)
    signal.signal(signal.SIGTERM, handle)


def _exit_now() -> None:
    THINKER.stop()
    BACKGROUND.stop()
    os._exit(0)
