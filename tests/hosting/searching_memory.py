"""The `wordbot` command. On SIGUSR1 it counts the marked strings and users that are in memory."""

import gc
import os
import signal

import discord

from wordbot.cli import main


def reachable():
    gc.unfreeze()
    gc.collect()
    seen, waiting = set(), gc.get_objects()
    while waiting:
        if id(each := waiting.pop()) not in seen:
            seen.add(id(each))
            # A dictionary's referents leave out its keys if all are strings.
            waiting += gc.get_referents(each) + (list(each) if type(each) is dict else [])
            yield each


def report(*_):
    start, end = os.environ["MARK"].split()
    found, users = 0, discord.User | discord.Member
    for each in reachable():
        is_marked = type(each) is str and start + end in each.lower()
        if is_marked or (issubclass(type(each), users) and each.id == int(os.environ["STRANGER"])):
            found += 1
    os.write(1, f"In memory: {found}\n".encode())


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, report)
    main()
