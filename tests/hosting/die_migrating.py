"""`die_migrating.py TEXT N` is `wordbot run`, killed just before its Nth statement with TEXT."""

import os
import signal
import sqlite3
import sys

from wordbot.cli import main

fatal, countdown = sys.argv[1], int(sys.argv[2])
connect = sqlite3.connect


def watch(statement):
    global countdown
    countdown -= fatal in statement
    if not countdown:
        os.kill(os.getpid(), signal.SIGKILL)


def connect_and_watch(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")  # so that uncommitted pages reach the disk
    connection.set_trace_callback(watch)
    return connection


sqlite3.connect = sqlite3.dbapi2.connect = connect_and_watch
main(["run"])
