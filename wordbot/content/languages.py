"""Reads the word lists in a language's folder."""

import lzma
from collections.abc import Mapping
from functools import cache

from wordbot.content.puzzles import phrase_spellings
from wordbot.engine.words.language import Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.packed import PackedWords
from wordbot.resources import ASSETS


@cache
def language_lexicon(language: Language) -> Lexicon:
    """Takes up to a second the first time: keep it off the event loop."""
    assert language.folder is not None
    with lzma.open(language.folder / "valid.txt.xz", "rt", encoding="utf-8") as lines:
        valid = PackedWords.of_sorted(map(str.rstrip, lines))
    # A solution or a phrase need not be in the dictionary, and English slurs are known everywhere.
    english = (ASSETS / "words" / "blocked.txt").read_text(encoding="ascii").split()
    borrowed = [word for word in map(language.fold, english) if word not in valid]
    has_everyday = (language.folder / "everyday.txt").exists()
    return Lexicon(
        valid=valid,
        secrets=PackedWords({language.fold(word) for word in _read(language, "secrets").split()}),
        familiar=PackedWords(_read(language, "familiar").split()),
        everyday=PackedWords(_read(language, "everyday").split() if has_everyday else []),
        blocked=frozenset(_read(language, "blocked").split() + borrowed),
        language=language,
        spellings=spellings(language),
        short_words=_short_words(language),
    )


@cache
def spellings(language: Language) -> Mapping[str, str]:
    """The true spelling of each secret and puzzle whose tiles do not show it."""
    if language.folder is None:
        return {}
    words = {language.fold(word): word for word in _read(language, "secrets").split()}
    every = phrase_spellings(language) | words
    return {tiles: spelling for tiles, spelling in every.items() if tiles != spelling}


def _short_words(language: Language) -> dict[str, int]:
    lines = filter(None, map(str.split, _read(language, "short_words").splitlines()))
    return {word: int(weight) for weight, *words in lines for word in words}


def _read(language: Language, name: str) -> str:
    assert language.folder is not None
    return (language.folder / f"{name}.txt").read_text(encoding="utf-8")
