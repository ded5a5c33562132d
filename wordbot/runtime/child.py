"""A worker's own side of the pipe. It imports only what its calls name."""

import os
import pickle
import signal
import sys
from contextlib import suppress

from wordbot.runtime.process import tune_process


def serve() -> None:
    tune_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    if hasattr(os, "nice"):
        os.nice(5)
    calls, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            call = pickle.load(calls)
            try:
                reply = (True, call())
            except Exception as error:
                reply = (False, error)
            replies.write(pickle.dumps(reply))
            replies.flush()
