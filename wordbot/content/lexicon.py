"""Loads the bundled word lists, or a host's own."""

from dataclasses import replace
from pathlib import Path

from wordbot.content.bundled import bundled_lexicon
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.listed import ListedWords
from wordbot.engine.words.packed import PackedWords


def load_lexicon(
    dictionary: Path | None = None, secrets: Path | None = None, language: str | Language = ENGLISH
) -> Lexicon:
    """The bundled lexicon, with a host's files in place of its valid words or its secrets."""
    language = language_named(language) if isinstance(language, str) else language
    bundled = bundled_lexicon(language)
    if dictionary is None and secrets is None:
        return bundled
    from wordbot.content.own_words import with_own_words  # and so the reader of every format

    return with_own_words(bundled, dictionary, secrets)


def load_packed_lexicon(
    dictionary: Path | None, secrets: Path | None, language: Language = ENGLISH
) -> Lexicon:
    """The same in far less memory, for a process that seldom looks up a single word."""
    lexicon = load_lexicon(dictionary, secrets, language)
    if isinstance(lexicon.valid, PackedWords | ListedWords):
        return lexicon
    bundled_lexicon.cache_clear()
    valid, familiar = PackedWords(lexicon.valid), PackedWords(lexicon.familiar)
    return replace(lexicon, valid=valid, familiar=familiar, spellings={})
