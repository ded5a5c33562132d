"""The rules of every game: synchronous, pure and free of I/O."""

from wordbot.engine import games  # noqa: F401 (registers them)
