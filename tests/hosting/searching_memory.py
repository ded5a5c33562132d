"""The `wordbot` command. On SIGUSR1 it counts the marked strings and users that are in memory."""

import gc
import os
import signal
from itertools import filterfalse

from discord import Member, User

from wordbot.cli import main


def strings_in(objects):
    """Given all that the collector tracks. What it does not track can be in no cycle."""
    strings = set()
    while objects:
        # A dictionary's referents leave out its keys if all are strings.
        keys = [key for each in objects if type(each) is dict for key in each]
        objects = list(filterfalse(gc.is_tracked, gc.get_referents(*objects) + keys))
        strings.update([each for each in objects if type(each) is str])
    return strings


def report(*_):
    gc.unfreeze()
    gc.collect()
    objects, (start, end) = gc.get_objects(), os.environ["MARK"].split()
    found = sum(start + end in each.lower() for each in strings_in(objects))
    users = {kind for kind in set(map(type, objects)) if issubclass(kind, User | Member)}
    found += sum(each.id == int(os.environ["STRANGER"]) for each in objects if type(each) in users)
    os.write(1, f"In memory: {found}\n".encode())


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, report)
    main()
