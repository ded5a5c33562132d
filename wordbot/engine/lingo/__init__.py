"""Lingo: guess whole words, and learn which letters are right."""

from wordbot.engine.lingo.classic import Attempt, Lingo

__all__ = ["Attempt", "Lingo"]
