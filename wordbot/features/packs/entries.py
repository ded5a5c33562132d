"""A stored pack's entries: listing them, and adding or removing a few. For a worker."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordbot.engine.refusals import Illegal
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import Language
from wordbot.engine.words.spelling import tiles_of
from wordbot.features.packs.download import write_pack
from wordbot.features.packs.uploads import MAX_PUZZLES, MAX_WORDS, Source, Upload, read_upload
from wordbot.play.pack_contents import PackContents, count_phrases

_PHRASES_A_PAGE = 20
_WORDS_FOR_A_PHRASE = 4
"""That take as much of a page."""


@dataclass(frozen=True)
class Page:
    number: int
    """From 0."""
    count: int
    puzzles: list[tuple[str, str]]
    words: list[str]


def page_of(contents: PackContents, language: Language, number: int) -> Page:
    puzzles, words = _as_written(contents, language)
    size, before = _PHRASES_A_PAGE * _WORDS_FOR_A_PHRASE, len(puzzles) * _WORDS_FOR_A_PHRASE
    count = max(1, -(-(before + len(words)) // size))
    number %= count
    start, end = (max(0, page * size - before) for page in (number, number + 1))
    shown = puzzles[number * _PHRASES_A_PAGE :][:_PHRASES_A_PAGE]
    return Page(number, count, shown, words[start:end])


def as_csv(contents: PackContents, language: Language) -> bytes:
    puzzles, words = _as_written(contents, language)
    return write_pack([*puzzles, *((word, "") for word in words)], language.code)


def with_entries(
    contents: PackContents,
    language: Language,
    entries: Sequence[tuple[str, str]],
    source: Source,
    blocked: frozenset[str],
) -> tuple[PackContents, Upload]:
    """The larger pack, and what was made of `entries`. One that it has takes its new category."""
    records = [{"word": text, "category": category} for text, category in entries]
    upload = read_upload(json.dumps(records).encode(), source, blocked, language)
    assert upload.contents
    (words, puzzles), (new_words, new_puzzles) = _by_tiles(contents), _by_tiles(upload.contents)
    if not any(category for _text, category in entries):
        new_puzzles = {tiles: puzzles.get(tiles, new) for tiles, new in new_puzzles.items()}
    words, puzzles = words | new_words, puzzles | new_puzzles
    if len(words) > MAX_WORDS or len(puzzles) > MAX_PUZZLES:
        raise Illegal(
            "A pack can have {words} words and {phrases} phrases. Remove some first.",
            words=MAX_WORDS,
            phrases=MAX_PUZZLES,
        )
    return _stored(contents, words, puzzles), upload


def without_entries(
    contents: PackContents, language: Language, typed: Sequence[str]
) -> tuple[PackContents, list[str]]:
    """The smaller pack, and those of `typed` that it never had. Only their letters must match."""
    words, puzzles = _by_tiles(contents)
    asked = {text: language.letters_of(text.replace("&", language.conjunction)) for text in typed}
    asked |= {t: language.letters_of(t) for t in typed if language.letters_of(t) in puzzles}
    missing = [text for text, tiles in asked.items() if tiles not in words and tiles not in puzzles]
    for tiles in asked.values():
        words.pop(tiles, None)
        puzzles.pop(tiles, None)
    if not (words or puzzles):
        raise Illegal("That would empty the pack. Use `/wordbot-admin pack remove` instead.")
    return _stored(contents, words, puzzles), missing


def _by_tiles(contents: PackContents) -> tuple[dict[str, str], dict[str, list[str]]]:
    words = {word.partition(":")[0]: word for word in contents.words.split()}
    return words, {tiles_of(puzzle[0]): puzzle for puzzle in json.loads(contents.puzzles)}


def _stored(
    old: PackContents, words: dict[str, str], puzzles: dict[str, list[str]]
) -> PackContents:
    listed = " ".join(words[tiles] for tiles in sorted(words))
    phrases = count_phrases((phrase for phrase, *_rest in puzzles.values()), words)
    changed = replace(old, word_count=len(words), puzzle_count=phrases, words=listed)
    # Spare words are pieces of its phrases, and go with them.
    pieces = {tiles_of(piece) for phrase, *_rest in puzzles.values() for piece in phrase.split()}
    spare = " ".join(word for word in old.spare_words.split() if word in pieces)
    return replace(changed, puzzles=json.dumps(list(puzzles.values())), spare_words=spare)


def _as_written(
    contents: PackContents, language: Language
) -> tuple[list[tuple[str, str]], list[str]]:
    """The entries with a category, and the words that are not among those."""
    words, puzzles = _by_tiles(contents)
    written = [
        ("".join(spelling) or language.written(phrase), clean_text(category))
        for phrase, category, *spelling in puzzles.values()
    ]
    single = {tiles for tiles, (phrase, *_rest) in puzzles.items() if " " not in phrase}
    lone = (word.rpartition(":")[2] for tiles, word in words.items() if tiles not in single)
    return written, list(map(language.written, lone))
