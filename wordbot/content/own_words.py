"""A host's own word files, in place of the bundled lists."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from wordbot.content.bundled import spellings
from wordbot.content.decoding import NOT_UTF_8, read_file
from wordbot.content.errors import ContentError
from wordbot.content.packs import ANY_LENGTH, PACK_LENGTHS, Pack, read_pack
from wordbot.content.sheets import Format
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.word_set import WordSet
from wordbot.i18n import N_

log = logging.getLogger(__name__)


def with_own_words(bundled: Lexicon, dictionary: Path | None, secrets: Path | None) -> Lexicon:
    language = bundled.language
    read_words = partial(read_word_file, blocked=bundled.blocked, language=language)
    valid, picks, shown = bundled.valid, bundled.secrets, dict(spellings(language))
    if dictionary is not None:
        pack = read_words(dictionary, lengths=ANY_LENGTH, as_dictionary=True)
        valid = WordSet.of_clean(pack.words)
        picks = valid.filter(lambda word: len(word) in PACK_LENGTHS)
        shown |= _as_written(pack, shown)
    if secrets is not None and secrets != dictionary:
        pack = read_words(secrets)
        picks = WordSet.of_clean(pack.words)
        shown |= _as_written(pack, shown)
        if unlisted := [word for word in picks if word not in valid]:
            valid = valid.with_words(unlisted)
    if not picks:
        text = N_("{file} has no word of {least} to {most} letters to play.")
        least, most = PACK_LENGTHS[0], PACK_LENGTHS[-1]
        raise ContentError(text, file=secrets or dictionary, least=least, most=most)
    familiar = bundled.familiar.filter(valid.__contains__) if dictionary else bundled.familiar
    par = {} if dictionary else bundled.par
    return replace(bundled, valid=valid, secrets=picks, familiar=familiar, par=par, spellings=shown)


def _as_written(pack: Pack, known: Mapping[str, str]) -> dict[str, str]:
    """If a file uses accents, its bare words are meant to be bare: pais is then not país."""
    bare = {word: word for word in pack.words if word in known} if pack.spellings else {}
    return {**bare, **pack.spellings}


def read_word_file(path: Path, blocked: frozenset[str], **options: Any) -> Pack:
    """`read_pack` for a host or the terminal, which get no reply to say how it was read."""
    read = partial(read_pack, read_file(path), str(path), blocked, words_only=True, **options)
    pack = read()
    for sentence in pack.reading:
        if sentence.text == NOT_UTF_8:
            log.warning(
                "%s is not valid UTF-8, so it was read as Windows-1252, giving %s. "
                "If those look wrong, save it as UTF-8.",
                path,
                sentence.arguments["letters"],
            )
    # Phrases are of no use here, so lines of nothing else are words between spaces.
    return pack if pack.words else read(format=Format.BOOK)
