"""The one reader of files that users supply. It turns their entries into words and phrases."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice

from wordbot.content.entries import (
    HEADING,
    Entry,
    Example,
    Format,
    Unreadable,
    Wanted,
    cleaned,
    read_book,
    share,
    word_count,
)
from wordbot.content.errors import ContentError
from wordbot.content.formats import find_contents
from wordbot.content.rows import RowTooLong
from wordbot.content.streams import Distinct, Sample
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.puzzles import BadPuzzle, Puzzle, make_puzzle
from wordbot.engine.words.spelling import as_written, fold, is_word, tiles_of, tokens, unpunctuated
from wordbot.i18n import Message, Plural, _

PACK_LENGTHS = range(3, 21)
ANY_LENGTH = range(1, 100)
SAMPLE_SIZE = 10

_DEFAULT_CATEGORY = "Phrase"
_LONGEST_ENTRY = 1000
"""Far more than any word or board, so an entry cut to this is still refused."""
_EXAMPLES = 3
_EXAMPLE_WIDTH = 40
_OFFENSIVE = Message("offensive")
_CAPITALISED = Message("capitalised")
_COMPOUND = Message("with an apostrophe, hyphen or space")
_REPEATED = Message("a repeated phrase")


@dataclass
class _Rejected:
    count: int = 0
    first: list[Example] = field(default_factory=list)
    """More than are shown, since some cannot be."""

    def add(self, text: Example) -> None:
        self.count += 1
        if len(self.first) < 10 * _EXAMPLES and text not in self.first:
            self.first.append(text)


_Rejects = defaultdict[Message, _Rejected]


@dataclass(frozen=True)
class Skipped:
    count: int
    examples: tuple[str, ...]
    """Users' own text, to be escaped before it is shown. Never offensive, and so maybe none."""
    reason: Message = field(default=Message("skipped"), compare=False, repr=False)
    translatable_examples: tuple[Example, ...] = field(default=(), compare=False, repr=False)
    """`examples` again. `str()` of each is in the reader's language."""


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


@dataclass(frozen=True)
class _SkipSummary:
    """A message's argument, which is translated when the message is."""

    skipped: Sequence[Skipped]

    def __str__(self) -> str:
        return "; ".join(
            # Translators: how many entries were skipped and why, as in "2 shorter than 3 letters".
            _("{count} {reason}", count=each.count, reason=each.reason)
            for each in self.skipped
        )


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
    column = None if column is None else str(column)
    wanted = Wanted(Format(format) if format else None, column, pasted)
    collector = _Collector(lengths, blocked, most_words, most_puzzles, language)
    rejects = collector.rejects
    try:
        contents = find_contents(data, filename, wanted)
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
        _skipped(reason, rejected, blocked, language) for reason, rejected in rejects.items()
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
            causes=_SkipSummary(skipped),
        )
    if reading:
        raise ContentError("{file} has no usable word: its entries have no letters.", file=filename)
    raise ContentError("{file} has no usable word: it is empty.", file=filename)


def _dictionary_entries(entries: Iterable[Entry], rejects: _Rejects) -> Iterator[Entry]:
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


class _Collector:
    """Sorts entries into words, puzzles and rejects, in memory that the limits bound."""

    def __init__(
        self,
        lengths: range,
        blocked: frozenset[str],
        most_words: int | None,
        most_puzzles: int | None,
        language: Language,
    ) -> None:
        self.rejects: _Rejects = defaultdict(_Rejected)
        self.offered = False
        self._language = language
        self._not_letters = Message("not all letters {letters}", letters=language.letter_range)
        self._lengths = lengths
        self._blocked = blocked
        self._most_words = most_words
        self._words = Distinct()
        self._spellings = Distinct()
        self._unusable: defaultdict[Message, Distinct] = defaultdict(Distinct)
        self._puzzles: Sample[Puzzle] = Sample(most_puzzles)
        self._first: dict[str, str] = {}
        self.has_words = self._has_categories = False
        self._too_short = Plural("shorter than {n} letter", "shorter than {n} letters", lengths[0])
        self._too_long = Plural("longer than {n} letter", "longer than {n} letters", lengths[-1])

    def add(self, entry: Entry) -> None:
        self.offered = True
        text = entry.text[:_LONGEST_ENTRY]
        language = self._language
        if text.isalpha() and language.is_word(word := language.fold(text)):
            found = [word]
        elif is_word(text.replace(" ", "")):
            found = language.fold(text).split()
        else:
            text = _undecorated(cleaned(text))
            found = [token for piece in text.split() for token in tokens(piece, language.fold)]
            if all(unpunctuated(token).isdigit() for token in found):
                return  # A count or a line number: nobody meant it as a word.
        if len(found) > 1:
            self._add_puzzle(text, entry)
        elif self._add_word(found[0]):
            self._add_spelling(text, unpunctuated(found[0]))
            if entry.category:
                self._add_puzzle(text, entry)

    def finish(self) -> tuple[tuple[str, ...], tuple[Puzzle, ...]]:
        for reason, distinct in self._unusable.items():
            self.rejects[reason].count = sum(1 for _token in distinct)
        sample: Sample[str] = Sample(self._most_words)
        for word in self._words:
            sample.add(word, word)
        words, over = sample.finish()
        if over:
            limit = Plural("over the limit of {n} word", "over the limit of {n} words", len(words))
            self.rejects[limit].count = over
        puzzles, over = self._puzzles.finish()
        if over:
            count = len(puzzles)
            limit = Plural("over the limit of {n} phrase", "over the limit of {n} phrases", count)
            self.rejects[limit].count = over
        if self._has_categories and not words:
            words = self._words_in(puzzles)  # For a caller that cannot take phrases.
        return tuple(sorted(words)), tuple(puzzles)

    def spellings(self, words: Sequence[str]) -> dict[str, str]:
        """For the sorted `words` that were kept. Of several, the first by code point."""
        found: dict[str, str] = {}
        for pair in self._spellings:
            word, _colon, token = pair.partition(":")
            is_kept = (place := bisect_left(words, word)) < len(words) and words[place] == word
            if is_kept and (written := self._language.spelling(token, word)):
                found[words[place]] = min(written, found.get(word, written))
        return found

    def _add_spelling(self, text: str, word: str) -> None:
        if self._language.folder is None or text.lower() == word:
            return
        token = text if text.isalpha() else next(tokens(text, as_written), "")
        self._spellings.add(f"{word}:{token}")

    def _words_in(self, puzzles: Iterable[Puzzle]) -> list[str]:
        words = {
            unpunctuated(token)
            for puzzle in puzzles
            for token in tokens(puzzle.phrase, self._language.fold)
        }
        return [word for word in words - self._blocked if len(word) in self._lengths]

    def sample(self, words: Sequence[str], puzzles: Sequence[Puzzle]) -> tuple[str, ...]:
        """The first entries, with others in place of any that a limit has dropped."""
        kept = [*(words if self.has_words else ()), *(puzzle.phrase for puzzle in puzzles)]
        first = (text for text in self._first.values() if text in kept)
        chosen = {tiles_of(text): text for text in chain(first, kept[: 2 * SAMPLE_SIZE])}
        return tuple(chosen.values())[:SAMPLE_SIZE]

    def _add_word(self, token: str) -> bool:
        word, blocked = unpunctuated(token), self._blocked
        if word in blocked or (word != token and not blocked.isdisjoint(re.split("['-]", token))):
            reason = _OFFENSIVE
        elif not self._language.is_word(word):
            reason = self._not_letters
        elif len(word) < self._lengths[0]:
            reason = self._too_short
        elif len(word) > self._lengths[-1]:
            reason = self._too_long
        else:
            self._words.add(word)
            self.has_words = True
            self._note(word)
            return True
        self.rejects[reason].add(token)
        self._unusable[reason].add(token)
        return False

    def _add_puzzle(self, text: str, entry: Entry) -> None:
        self._has_categories |= bool(entry.category)
        category = _title_case(entry.category[:_LONGEST_ENTRY])
        try:
            puzzle = make_puzzle(text, category or _DEFAULT_CATEGORY, self._blocked, self._language)
        except BadPuzzle as error:
            reason = error.message
        else:
            if (letters := tiles_of(puzzle.phrase)) not in self._puzzles:
                self._puzzles.add(letters, puzzle)
                self._note(puzzle.phrase)
                return
            reason = _REPEATED
        line = Message("line {number}", number=str(entry.line))
        self.rejects[reason].add(line if entry.line else text)

    def _note(self, taken: str) -> None:
        if len(self._first) < SAMPLE_SIZE:
            self._first.setdefault(tiles_of(taken), taken)


def _undecorated(text: str) -> str:
    """Without emoji, a bullet, Markdown's emphasis or quotes around the whole."""
    if not text.isascii():
        text = "".join(
            " " if unicodedata.category(c) in ("So", "Sk", "Cs") and c not in "`´\ufffd" else c
            for c in text
        )
    text = text.replace("*", "").replace("_", " ").strip().strip("-•`,").strip()
    return text[1:-1] if text[:1] in "'‘" and text[-1:] in "'’" else text


@lru_cache(maxsize=256)
def _title_case(category: str) -> str:
    """One spelling however it was typed. A word with no vowel, like TV, is an abbreviation."""
    category = unicodedata.normalize("NFKC", _undecorated(cleaned(category)))
    return " ".join(
        word.capitalize() if re.search(r"[aeiouy\d]|[^\W_a-z]", fold(word)) else word.upper()
        for word in category.replace("’", "'").removesuffix(".").split()
    )


def _skipped(
    reason: Message, rejected: _Rejected, blocked: frozenset[str], language: Language
) -> Skipped:
    texts = [] if reason == _OFFENSIVE else rejected.first
    examples = tuple(islice(_showable(texts, blocked, language), _EXAMPLES))
    english = tuple(each.english if isinstance(each, Message) else each for each in examples)
    return Skipped(rejected.count, english, reason, examples)


def _showable(
    texts: Sequence[Example], blocked: frozenset[str], language: Language
) -> Iterator[Example]:
    for text in texts:
        if isinstance(text, Message):
            yield text
        # Stricter than the rule for words, since withholding an innocent example costs nothing.
        elif not any(map(language.letters_of(text[:_EXAMPLE_WIDTH]).__contains__, blocked)):
            yield text[:_EXAMPLE_WIDTH]
