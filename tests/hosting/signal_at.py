"""`signal_at.py SIGNAL EVENTS N ARGUMENTS` is `wordbot ARGUMENTS`, which signals itself.

It does so just before the Nth of those audit events that concerns a file of a database.
"""

import os
import signal
import sys
import time

from wordbot.cli import main

name, events, countdown = sys.argv[1], sys.argv[2].split(), int(sys.argv[3])


def watch(event, arguments):
    global countdown
    if event in events and any(part in str(arguments[0]) for part in (".db", "draft")):
        countdown -= 1
        if not countdown:
            print(name, flush=True)
            os.kill(os.getpid(), getattr(signal, name))
            time.sleep(0.2)  # as on a busy machine, a thread is still at this when the loop stops


signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts by ignoring it
sys.addaudithook(watch)
main(sys.argv[4:])
