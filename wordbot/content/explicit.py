"""Reads a language's plainly sexual or hateful words."""

from functools import cache
from pathlib import Path

from wordbot.engine.words.language import Language
from wordbot.resources import ASSETS


def explicit_file(language: Language) -> Path:
    return (language.folder or ASSETS / "words") / "explicit.txt"


@cache
def explicit_words(language: Language) -> frozenset[str]:
    """As tiles. A language that a host has added may have none."""
    file = explicit_file(language)
    return frozenset(file.read_text(encoding="utf-8").split() if file.exists() else ())
