"""The one reader of files that users supply."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from wordbot.content.collector import Collector
from wordbot.content.entries import (
    HEADING,
    Entry,
    Format,
    ReadOptions,
    Unreadable,
    read_book,
    share,
    word_count,
)
from wordbot.content.errors import ContentError
from wordbot.content.formats import find_contents
from wordbot.content.rows import RowTooLong
from wordbot.content.skipped import Rejects, Skipped, SkipSummary, summarise
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.puzzles import Puzzle
from wordbot.i18n import Message

PACK_LENGTHS = range(3, 21)
ANY_LENGTH = range(1, 100)
_LONGEST_NAME = 200
"""Of a file or a column, either of which a message may quote."""
_CAPITALISED = Message("capitalised")
_COMPOUND = Message("with an apostrophe, hyphen or space")


@dataclass(frozen=True)
class Pack:
    words: tuple[str, ...]
    """Distinct and sorted. The entries of one word, or if a table has only phrases, their words."""
    puzzles: tuple[Puzzle, ...] = ()
    """The entries of several words, and single words that the file gave a category."""
    skipped: Mapping[str, Skipped] = field(default_factory=dict, compare=False)
    """By the reason in English, such as "shorter than 3 letters"."""
    reading: tuple[Message, ...] = field(default=(), compare=False, repr=False)
    """Sentences that say how the file was read."""
    doubt: Message | None = field(default=None, compare=False, repr=False)
    """Another plausible reading, and how to ask for it."""
    sample: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """Ten of the entries taken, from the top of the file."""
    only_phrases: bool = field(default=False, compare=False, repr=False)
    """No entry is a single word, so any `words` are only the pieces of phrases."""
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """Each of `words` as the file wrote it, if its tiles do not show that."""


def read_pack(
    data: bytes,
    filename: str,
    blocked: frozenset[str],
    *,
    lengths: range = PACK_LENGTHS,
    as_dictionary: bool = False,
    most_words: int | None = None,
    most_puzzles: int | None = None,
    format: Format | str | None = None,
    column: str | int | None = None,
    pasted: bool = False,
    language: Language = ENGLISH,
) -> Pack:
    """What can be played from a file. A book takes a second or so: keep it off the event loop.

    `as_dictionary` leaves the names, possessives and compounds out of a spelling list.
    Beyond `most_words` or `most_puzzles`, a sample is kept. `format` and `column` (a name in the
    header, a number from 1 or a letter) overrule what the file looks like. `pasted` text is a list
    unless its columns are certain. `language` says which letters there are.
    """
    filename = clean_text(filename)[-_LONGEST_NAME:]  # its ending says how to read it
    column = None if column is None else clean_text(str(column))[:_LONGEST_NAME]
    options = ReadOptions(Format(format) if format else None, column, pasted)
    collector = Collector(lengths, blocked, most_words, most_puzzles, language)
    rejects = collector.rejects
    try:
        contents = find_contents(data, filename, options)
        entries = contents.entries
        for entry in _dictionary_entries(entries, rejects) if as_dictionary else entries:
            # Once a form has closed, its lines cannot be looked up.
            collector.add(entry._replace(line=0) if pasted else entry)
    except RowTooLong as error:
        raise ContentError(
            "{file} looks like a table, but line {number} is too long for a row of one.",
            file=filename,
            number=str(error.line),
        ) from None
    except Unreadable as error:
        # Translators: {cause} is a whole sentence.
        raise ContentError(
            "{file} cannot be used. {cause}", file=filename, cause=error.cause
        ) from None
    reading, doubt = tuple(contents.reading), contents.doubt
    for reason, example in contents.left_out:
        rejects[reason].add(example)
    del contents, entries  # They may keep the whole text.
    words, puzzles = collector.finish()
    skipped = [
        summarise(reason, rejected, blocked, language) for reason, rejected in rejects.items()
    ]
    if words or puzzles:
        by_reason = {each.reason.english: each for each in skipped}
        sample = collector.sample(words, puzzles)
        only_phrases, spellings = not collector.has_words, collector.spellings(words)
        return Pack(words, puzzles, by_reason, reading, doubt, sample, only_phrases, spellings)
    only_headings = list(rejects) == [HEADING]
    if only_headings and not collector.offered:
        raise ContentError("{file} has a header and no rows.", file=filename)
    if skipped and not only_headings:
        raise ContentError(
            "{file} has no usable word (skipped: {causes}).",
            file=filename,
            causes=SkipSummary(skipped),
        )
    if reading:
        raise ContentError("{file} has no usable word: its entries have no letters.", file=filename)
    raise ContentError("{file} has no usable word: it is empty.", file=filename)


def _dictionary_entries(entries: Iterable[Entry], rejects: Rejects) -> Iterator[Entry]:
    """In a list of one word a line, mostly in lower case, a capital marks a name."""
    listed = [entry for entry in entries if any(map(str.isalpha, entry.text))]
    lone = share(word_count(entry.text) == 1 for entry in listed) >= 0.75
    lines = {entry.line for entry in listed}
    lower = share(entry.text.islower() for entry in listed) >= 0.5
    if not (lone and lower and len(lines) >= 0.75 * len(listed)):
        yield from read_book(entry.text for entry in listed).entries
        return
    for entry in listed:
        text = entry.text.strip()
        if text != text.lower():
            rejects[_CAPITALISED].add(text)
        elif re.search(r"[^\W\d]['’‐ -]\w|^-\w|\w-$|^['’]\w+$|^\w+['’]$", text):
            rejects[_COMPOUND].add(text)
        else:
            yield entry
