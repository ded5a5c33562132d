"""Reads word lists, puzzles and uploads into engine values."""

from wordbot.content.errors import ContentError
from wordbot.content.lexicon import load_lexicon
from wordbot.content.packs import Pack, read_pack
from wordbot.content.sheets import Format
from wordbot.content.skipped import Skipped

__all__ = ["ContentError", "Format", "Pack", "Skipped", "load_lexicon", "read_pack"]
