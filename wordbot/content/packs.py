"""The one reader of files that users supply: word lists, books and tables of phrases."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from wordbot.content.decoding import decode
from wordbot.content.errors import ContentError
from wordbot.content.layout import Phrase, find_contents
from wordbot.content.rows import RowTooLong
from wordbot.content.streams import Distinct, Sample, blocks
from wordbot.engine.words.puzzles import BadPuzzle, Puzzle, letters_of, make_puzzle
from wordbot.engine.words.spelling import fold, is_word, tokens, unpunctuated
from wordbot.i18n import Message, Plural, _

PACK_LENGTHS = range(3, 21)
ANY_LENGTH = range(1, 100)

_EXAMPLES = 3
_EXAMPLE_WIDTH = 40
_OFFENSIVE = Message("offensive")
_HEADING = Message("a title or header")
_CAPITALISED = Message("capitalised")
_COMPOUND = Message("with an apostrophe, hyphen or space")
_NOT_LETTERS = Message("not all letters A to Z")
_REPEATED = Message("a repeated phrase")

_Example = str | Message
"""Text from the file, or our own words for a part of it, such as "line 4"."""


@dataclass
class _Rejected:
    count: int = 0
    first: list[_Example] = field(default_factory=list)
    """More than are shown, since some cannot be."""

    def add(self, text: _Example) -> None:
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
    translatable_examples: tuple[_Example, ...] = field(default=(), compare=False, repr=False)
    """`examples` again. `str()` of each is in the reader's language."""


@dataclass(frozen=True)
class Pack:
    words: tuple[str, ...]
    """Distinct and sorted. For a table of phrases, the words in them."""
    puzzles: tuple[Puzzle, ...] = ()
    skipped: Mapping[str, Skipped] = field(default_factory=dict, compare=False)
    """By the reason in English, such as "shorter than 3 letters"."""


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
) -> Pack:
    """What can be played from a file. A book takes a second or so: keep it off the event loop.

    `as_dictionary` leaves the names, possessives and compounds out of a spelling list.
    Beyond `most_words` or `most_puzzles`, a sample is kept.
    """
    rejects: _Rejects = defaultdict(_Rejected)
    text = decode(data, filename)
    try:
        contents = find_contents(text)
        texts = contents.texts
        if as_dictionary:
            texts = [_plain_entries("\n".join(texts), rejects)]
        words = _words(texts, lengths, blocked, most_words, rejects)
        puzzles = _puzzles(contents.phrases, blocked, most_puzzles, rejects)
    except RowTooLong as error:
        raise ContentError(
            "{file} looks like a table, but line {number} is too long for a row of one.",
            file=filename,
            number=str(error.line),
        ) from None
    for heading in contents.headings:
        rejects[_HEADING].add(heading)
    skipped = [_skipped(reason, rejected, blocked) for reason, rejected in rejects.items()]
    if words or puzzles:
        return Pack(words, puzzles, {each.reason.english: each for each in skipped})
    if skipped:
        raise ContentError(
            "{file} has no usable word (skipped: {causes}).",
            file=filename,
            causes=_SkipSummary(skipped),
        )
    if text and not text.isspace():
        raise ContentError("{file} has no usable word: it has no letters.", file=filename)
    raise ContentError("{file} has no usable word: it is empty.", file=filename)


def _plain_entries(text: str, rejects: _Rejects) -> str:
    """In a list of one word a line, mostly in lower case, a capital marks a name."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    lone = sum(not re.search(r"[^\W\d][\s,;]+[^\W\d]", line) for line in lines)
    if lone < 0.75 * len(lines) or sum(map(str.islower, lines)) < len(lines) / 2:
        return text
    kept = []
    for line in lines:
        if line != line.lower():
            rejects[_CAPITALISED].add(line)
        elif re.search(r"[^\W\d]['’‐ -]\w|^-\w|\w-$|^['’]\w+$|^\w+['’]$", line):
            rejects[_COMPOUND].add(line)
        else:
            kept.append(line)
    return "\n".join(kept)


def _words(
    texts: Iterable[str],
    lengths: range,
    blocked: frozenset[str],
    most: int | None,
    rejects: _Rejects,
) -> tuple[str, ...]:
    too_short = Plural("shorter than {n} letter", "shorter than {n} letters", lengths[0])
    too_long = Plural("longer than {n} letter", "longer than {n} letters", lengths[-1])
    words = Distinct()
    unusable: defaultdict[Message, Distinct] = defaultdict(Distinct)

    def reject(reason: Message, token: str) -> None:
        rejects[reason].add(token)
        unusable[reason].add(token)

    for token in (token for text in texts for block in blocks(text) for token in tokens(block)):
        word = unpunctuated(token)
        if word in blocked or (word != token and not blocked.isdisjoint(re.split("['-]", token))):
            reject(_OFFENSIVE, token)
        elif word.isdigit():
            continue  # A count or a line number: nobody meant it as a word.
        elif not is_word(word):
            reject(_NOT_LETTERS, token)
        elif len(word) < lengths[0]:
            reject(too_short, token)
        elif len(word) > lengths[-1]:
            reject(too_long, token)
        else:
            words.add(word)
    for reason, distinct in unusable.items():
        rejects[reason].count = sum(1 for _token in distinct)

    sample: Sample[str] = Sample(most)
    for word in words:
        sample.add(word, word)
    kept, over = sample.finish()
    if over:
        reason = Plural("over the limit of {n} word", "over the limit of {n} words", len(kept))
        rejects[reason].count = over
    return tuple(sorted(kept))


def _puzzles(
    phrases: Iterable[Phrase], blocked: frozenset[str], most: int | None, rejects: _Rejects
) -> tuple[Puzzle, ...]:
    def reject(reason: Message, phrase: Phrase) -> None:
        rejects[reason].add(Message("line {number}", number=str(phrase.line)))

    sample: Sample[Puzzle] = Sample(most)
    for phrase in phrases:
        try:
            puzzle = make_puzzle(phrase.text, _title_case(phrase.category), blocked)
        except BadPuzzle as error:
            reject(error.message, phrase)
            continue
        if (letters := letters_of(puzzle.phrase)) in sample:
            reject(_REPEATED, phrase)
        else:
            sample.add(letters, puzzle)
    kept, over = sample.finish()
    if over:
        reason = Plural("over the limit of {n} phrase", "over the limit of {n} phrases", len(kept))
        rejects[reason].count = over
    return tuple(kept)


def _title_case(category: str) -> str:
    """One spelling however it was typed. A word with no vowel, like TV, is an abbreviation."""
    return " ".join(
        word.capitalize() if re.search(r"[aeiouy\d]", fold(word)) else word.upper()
        for word in category.replace("’", "'").removesuffix(".").split()
    )


def _skipped(reason: Message, rejected: _Rejected, blocked: frozenset[str]) -> Skipped:
    texts = [] if reason == _OFFENSIVE else rejected.first
    examples = tuple(islice(_showable(texts, blocked), _EXAMPLES))
    english = tuple(each.english if isinstance(each, Message) else each for each in examples)
    return Skipped(rejected.count, english, reason, examples)


def _showable(texts: Sequence[_Example], blocked: frozenset[str]) -> Iterator[_Example]:
    for text in texts:
        if isinstance(text, Message):
            yield text
        # Stricter than the rule for words, since withholding an innocent example costs nothing.
        elif not any(map(letters_of(text[:_EXAMPLE_WIDTH]).__contains__, blocked)):
            yield text[:_EXAMPLE_WIDTH]
