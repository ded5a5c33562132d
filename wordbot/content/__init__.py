"""Reads word lists, puzzles and uploads into engine values."""

from wordbot.content.errors import ContentError
from wordbot.content.lexicon import load_lexicon

__all__ = ["ContentError", "load_lexicon"]
