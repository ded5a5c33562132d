"""Loads the bundled word lists, or a host's own."""

from functools import cache
from pathlib import Path

from wordbot.content.decoding import decode
from wordbot.content.errors import ContentError
from wordbot.engine.lexicon import Lexicon
from wordbot.engine.words import WordSet
from wordbot.resources import ASSETS


def load_lexicon(dictionary: Path | None = None, secrets: Path | None = None) -> Lexicon:
    """The bundled lexicon, with a host's files in place of its valid words or its secrets."""
    bundled = _bundled_lexicon()
    if dictionary is None and secrets is None:
        return bundled
    valid, picks = bundled.valid, bundled.secrets
    if dictionary is not None:
        valid = picks = _read_words(dictionary, bundled.blocked)
    if secrets is not None:
        picks = _read_words(secrets, bundled.blocked)
        valid = WordSet.of_clean([*valid, *picks])
    return Lexicon(valid, picks, bundled.familiar.filter(valid.__contains__), bundled.blocked)


@cache
def _bundled_lexicon() -> Lexicon:
    def read(name: str) -> list[str]:
        return (ASSETS / "words" / f"{name}.txt").read_text(encoding="ascii").split()

    return Lexicon(
        valid=WordSet.of_clean(read("valid")),
        secrets=WordSet.of_clean(read("secrets")),
        familiar=WordSet.of_clean(read("familiar")),
        blocked=frozenset(read("blocked")),
    )


def _read_words(path: Path, blocked: frozenset[str]) -> WordSet:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ContentError(f"Cannot read {path}: {(error.strerror or '').lower()}.") from error
    words = WordSet(decode(data, str(path))).filter(lambda word: word not in blocked)
    if not words:
        raise ContentError(f"{path} has no usable word.")
    return words
