"""The rules of every game: synchronous, pure and free of I/O."""

from wordbot.engine.scoring import score

__all__ = ["score"]
