"""The bot's parts on a database, with no Discord and no scheduler running."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

from tests.harness.tables import START
from wordbot.config import Settings
from wordbot.discord_ui.features import FEATURES
from wordbot.features.feature import Features
from wordbot.messaging.reply import Client
from wordbot.play.hooks import Hooks
from wordbot.runtime.app import App
from wordbot.runtime.checked_clock import CheckedClock


class StoppedClock:
    def __init__(self, now):
        self.set(now)

    def set(self, now):
        self.now, self.monotonic = lambda: now, now.timestamp

    def wake(self):
        pass


def app_on(database, now=START, seed=1, **settings):
    """A move is saved with all that the features add to it, but nothing follows from it."""
    clock = CheckedClock(stopped := StoppedClock(now))
    app = App(Settings(_env_file=None, **settings), database, clock, Random(seed))
    app.provide(StoppedClock, stopped)
    app.provide(Client, SimpleNamespace(get_guild=lambda _id: None))
    app.provide(Features, features := Features(FEATURES))
    app.provide(Hooks, replace(features.hooks(app), after_move=[]))
    return app
