"""The meanings that go with the word lists, which scripts/build_meanings.py makes."""

from functools import cache
from pathlib import Path

from wordbot.engine.words.meanings import Meanings
from wordbot.resources import ASSETS

MEANINGS_FILE = ASSETS / "words" / "meanings.tsv"


@cache
def load_meanings(path: Path = MEANINGS_FILE) -> Meanings:
    """Empty for word lists that have none. The file is not opened until a word is looked up."""
    return Meanings(lambda: path.read_bytes() if path.exists() else b"")
