"""`last_resort.py SECONDS SCRIPT ARGUMENTS` runs SCRIPT with that long to stop after a signal.

It prints a line if Python ends in the ordinary way, which the last resort does not.
"""

import atexit
import runpy
import sys

from wordbot.hosting import signals

signals.LAST_RESORT_SECONDS = float(sys.argv[1])
atexit.register(print, "Ended in good order", flush=True)
sys.argv = sys.argv[2:]
runpy.run_path(sys.argv[0], run_name="__main__")
