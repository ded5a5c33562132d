"""The words of an always-on channel. Each is a game of its own, which anyone may guess at."""
