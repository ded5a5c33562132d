"""Turns a file's entries into words and phrases."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from wordbot.content.cells import cleaned, is_bare
from wordbot.content.sheets import Entry
from wordbot.content.skipped import OFFENSIVE, Rejected, Rejects
from wordbot.content.streams import Distinct, Sample
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import Language
from wordbot.engine.words.puzzles import BadPuzzle, Puzzle, make_puzzle
from wordbot.engine.words.spelling import as_written, fold, is_word, tiles_of, tokens, unpunctuated
from wordbot.i18n import Message, Plural

SAMPLE_SIZE = 10

_DEFAULT_CATEGORY = "Phrase"
_LONGEST_ENTRY = 1000
"""Far more than any word or board, so an entry cut to this is still refused."""
_ESCAPED = re.compile(r"""(^|;)'(?=[\s"']*[=+@-])""")
"""An apostrophe that keeps a spreadsheet from running a cell as a formula."""
_REPEATED = Message("a repeated phrase")


@dataclass
class Collector:
    """Sorts entries into words, puzzles and rejects, in memory that the limits bound."""

    _lengths: range
    _blocked: frozenset[str]
    _most_words: int | None
    _most_puzzles: int | None
    _language: Language
    _keeps_hyphens: bool

    def __post_init__(self) -> None:
        lengths, letters = self._lengths, self._language.letter_range
        self.rejects: Rejects = defaultdict(Rejected)
        self._not_letters = Message("not all letters {letters}", letters=letters)
        self._words = Distinct()
        self._spellings = Distinct()
        self._unusable: defaultdict[Message, Distinct] = defaultdict(Distinct)
        self._puzzles: Sample[Puzzle] = Sample(self._most_puzzles)
        self._first: dict[str, str] = {}
        self._last = ""
        self.offered = self.has_words = self._has_categories = False
        self._too_short = Plural("shorter than {n} letter", "shorter than {n} letters", lengths[0])
        self._too_long = Plural("longer than {n} letter", "longer than {n} letters", lengths[-1])

    def add(self, entry: Entry) -> None:
        self.offered = True
        text = entry.text[:_LONGEST_ENTRY]
        language = self._language
        if self._words.has_just_had(text) and not entry.category and language.fold(text) == text:
            return  # Most of a book's words are repeats.
        if text.isalpha() and language.is_word(word := language.fold(text)):
            found = [word]
        elif (text.isascii() and is_bare(text)) or is_word(text.replace(" ", "")):
            found = language.fold(text).split()
        else:
            text = _undecorated(cleaned(text))
            found = [token for piece in text.split() for token in tokens(piece, language.fold)]
            if all(unpunctuated(token).isdigit() for token in found):
                return  # A count or a line number: nobody meant it as a word.
        if len(found) > 1 or (self._keeps_hyphens and "-" in found[0]):
            self._add_puzzle(text, entry)
        elif kept := self._add_word(found[0]):
            if kept != text:
                self._add_spelling(text, kept)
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
        if self._has_categories and not words:  # For a caller that cannot take phrases.
            pieces = tokens(" ".join(puzzle.phrase for puzzle in puzzles), self._language.fold)
            allowed = set(map(unpunctuated, pieces)) - self._blocked
            words = [word for word in allowed if len(word) in self._lengths]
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
        if self._language.folder is not None and text.lower() != word:
            token = text if text.isalpha() else next(tokens(text, as_written), "")
            self._spellings.add(f"{word}:{token}")

    def sample(self, words: Sequence[str], puzzles: Sequence[Puzzle]) -> tuple[str, ...]:
        """The first entries and the last, which may be a footer. Others replace any not kept."""
        kept = [*(words if self.has_words else ()), *(puzzle.phrase for puzzle in puzzles)]
        first = (text for text in (*self._first.values(), self._last) if text in kept)
        chosen = {tiles_of(text): text for text in chain(first, kept[: 2 * SAMPLE_SIZE])}
        return tuple(chosen.values())[:SAMPLE_SIZE]

    def _add_word(self, token: str) -> str | None:
        """The word as it is kept, if it is."""
        word, blocked = unpunctuated(token), self._blocked
        if word in blocked or (word != token and not blocked.isdisjoint(re.split("['-]", token))):
            reason = OFFENSIVE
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
            return word
        self.rejects[reason].add(token)
        self._unusable[reason].add(token)
        return None

    def _add_puzzle(self, text: str, entry: Entry) -> None:
        self._has_categories |= bool(entry.category)
        category = _title_case(clean_text(entry.category[:_LONGEST_ENTRY]))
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
        self._last = taken
        if len(self._first) < SAMPLE_SIZE - 1:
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
    category = unicodedata.normalize("NFKC", _undecorated(cleaned(_ESCAPED.sub(r"\1", category))))
    return " ".join(
        word.capitalize() if re.search(r"[aeiouy\d]|[^\W_a-z]", fold(word)) else word.upper()
        for word in category.replace("’", "'").removesuffix(".").split()
    )
