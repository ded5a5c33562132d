"""The one reader of files that users supply."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from wordbot.content.cells import share, word_count
from wordbot.content.collector import Collector
from wordbot.content.columns import propose
from wordbot.content.errors import ContentError, Unreadable
from wordbot.content.formats import find_sheets
from wordbot.content.sheets import HEADING, Choice, Entry, Format, ReadOptions, Row, Sheet, take
from wordbot.content.skipped import Rejects, Skipped, SkipSummary, summarise
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.puzzles import Puzzle
from wordbot.i18n import N_, Message

PACK_LENGTHS = range(3, 21)
ANY_LENGTH = range(1, 100)
_LONGEST_NAME = 200
"""Of a file or a column, either of which a message may quote."""
_CAPITALISED = Message("capitalised")
_COMPOUND = Message("with an apostrophe, hyphen or space")
_JOINED = re.compile(r"[^\W\d]['’‐ -]\w|^-\w|\w-$|^['’]\w+$|^\w+['’]$")
# Translators: {cause} and {option} are whole sentences.
_UNCLEAR = N_("{file} needs a choice. {cause} {option}")
_WITHOUT_OPTIONS = Message("Put `word` above the words' column, and `#` before any title.")

Ask = Callable[[Sequence[Sheet], Choice, Message | None], tuple[Sheet, Choice]]
"""Given the ways to read a file, the choice for the first, and any doubt. It may raise instead."""


@dataclass(frozen=True)
class Pack:
    words: tuple[str, ...]
    """Distinct and sorted. The entries of one word, or if a table has only phrases, their words."""
    puzzles: tuple[Puzzle, ...] = ()
    """The entries of several words or with hyphens, and words that the file gave a category."""
    skipped: Mapping[str, Skipped] = field(default_factory=dict, compare=False)
    """By the reason in English, such as "shorter than 3 letters"."""
    reading: tuple[Message, ...] = field(default=(), compare=False, repr=False)
    """Sentences that say how the file was read."""
    sample: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """Ten of the entries taken: the file's first nine, and its last."""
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
    words_only: bool = False,
    language: str | Language = ENGLISH,
    ask: Ask | None = None,
) -> Pack:
    """What can be played from a file. A book takes a second or so: keep it off the event loop.

    With nobody to `ask`, a file that is unclear needs `format` or `column`. `as_dictionary` leaves
    the names, possessives and compounds out of a spelling list. Beyond `most_words` or
    `most_puzzles`, a sample is kept. `words_only` is for a host's file, which has no phrases.
    """
    language = language_named(language) if isinstance(language, str) else language
    filename = clean_text(filename)[-_LONGEST_NAME:]  # its ending says how to read it
    column = None if column is None else clean_text(str(column))[:_LONGEST_NAME]
    options = ReadOptions(Format(format) if format else None, column, pasted, words_only)
    try:
        if not (sheets := find_sheets(data, filename, options)):
            raise ContentError("{file} has no usable word: it is empty.", file=filename)
        if named := [each for each in sheets if _is_named(each, column)]:
            sheets.insert(0, replace(named[0], doubt=None))
            options = replace(options, column=None)
        sheet, (choice, doubt) = sheets[0], propose(sheets[0], options)
        if ask:
            sheet, choice = ask(sheets, choice, doubt[0] if doubt else None)
        elif doubt:
            remedy = _WITHOUT_OPTIONS if words_only else doubt[1]
            raise ContentError(_UNCLEAR, file=filename, cause=doubt[0], option=remedy)
        keeps_hyphens = not (words_only or sheet.is_book)
        collector = Collector(lengths, blocked, most_words, most_puzzles, language, keeps_hyphens)
        rejects = collector.rejects
        entries = take(sheet, choice, rejects)
        for entry in _dictionary_entries(entries, rejects) if as_dictionary else entries:
            # Once a form has closed, its lines cannot be looked up.
            collector.add(entry._replace(line=0) if pasted else entry)
    except Unreadable as error:
        # Translators: {cause} is a whole sentence.
        raise ContentError(
            "{file} cannot be used. {cause}", file=filename, cause=error.message
        ) from None
    reading = (*sheet.notes, _reading(sheet, choice))
    for reason, example in sheet.left_out():
        rejects[reason].add(example)
    del sheets, named, sheet, entries  # They may keep the whole text.
    words, puzzles = collector.finish()
    skipped = [summarise(reason, each, blocked, language) for reason, each in rejects.items()]
    if words or puzzles:
        by_reason = {each.reason.english: each for each in skipped}
        sample = collector.sample(words, puzzles)
        only_phrases, spellings = not collector.has_words, collector.spellings(words)
        return Pack(words, puzzles, by_reason, reading, sample, only_phrases, spellings)
    only_headings = list(rejects) == [HEADING]
    if only_headings and not collector.offered:
        raise ContentError("{file} has a header and no rows.", file=filename)
    if skipped and not only_headings:
        text = N_("{file} has no usable word (skipped: {causes}).")
        raise ContentError(text, file=filename, causes=SkipSummary(skipped))
    raise ContentError("{file} has no usable word: its entries have no letters.", file=filename)


def _is_named(sheet: Sheet, column: str | None) -> bool:
    """`column` may name a sheet or a JSON list, unless a column there has that name too."""
    if not (column and isinstance(sheet.name, str) and sheet.name.lower() == column.lower()):
        return False
    return all(cell.lower() != column.lower() for row in sheet.top(1) for cell in row.cells)


def _reading(sheet: Sheet, choice: Choice) -> Message:
    if sheet.is_book:
        return Message("I read it as a book, and took every word.")
    if choice.words < 0 or (choice == sheet.declared == Choice(0, 1)):
        return Message("I read it as a list.")
    text = N_("I read it as a table, and took column {entry}, with categories from column {other}.")
    if choice.category < 0:
        text = N_("I read it as a table, and took column {entry}.")
    return Message(text, entry=choice.words + 1, other=choice.category + 1)


def _dictionary_entries(entries: Iterable[Entry], rejects: Rejects) -> Iterator[Entry]:
    """In a list of one word a line, mostly in lower case, a capital marks a name."""
    listed = [each for each in entries if each.text.isalpha() or any(map(str.isalpha, each.text))]
    lone = share(word_count(entry.text) == 1 for entry in listed) >= 0.75
    lower = share(entry.text.islower() for entry in listed) >= 0.5
    if not (lone and lower and len({entry.line for entry in listed}) >= 0.75 * len(listed)):
        book = Sheet("", lambda: (Row(0, (entry.text,)) for entry in listed)).as_book()
        yield from take(book, Choice(), rejects)
        return
    for entry in listed:
        text = entry.text.strip()
        if text != text.lower():
            rejects[_CAPITALISED].add(text)
        elif not text.isalpha() and _JOINED.search(text):
            rejects[_COMPOUND].add(text)
        else:
            yield entry
