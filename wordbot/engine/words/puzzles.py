"""A phrase for the Wheel show, and how it lies on the board."""

import re
from dataclasses import dataclass, field

from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.spelling import fold, tiles_of
from wordbot.i18n import TranslatableError

BOARD_COLUMNS = 14
BOARD_ROWS = 4
MAX_CATEGORY_LENGTH = 40
MIN_LETTERS = 3
WORD_CATEGORY = "Word"
"""That of a pack's word when it is dealt as a puzzle."""
PUNCTUATION = "'-,.!?&:"

# Double quotes, ellipses and opening marks have no tile. A dash, unlike a hyphen, parts words.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’‛ʼ`´′", "'")
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys('‒–—―−"“”„«»…¿¡', " ")
    | {";": ","}
)
_WRITTEN_TYPOGRAPHY = {code: mark for code, mark in _TYPOGRAPHY.items() if chr(code) not in "¿¡"}


class BadPuzzle(TranslatableError, ValueError):
    """The message gives the reason, and never quotes the phrase."""


@dataclass(frozen=True)
class Puzzle:
    phrase: str = field(repr=False)
    """Lower-case letters, single spaces and punctuation."""
    category: str
    spelling: str = field(default="", repr=False, compare=False)
    """The phrase as it was written, if its tiles do not show that."""


def make_puzzle(
    phrase: str, category: str, blocked: frozenset[str] = frozenset(), language: Language = ENGLISH
) -> Puzzle:
    """A puzzle from text as someone typed it."""
    typed, phrase = phrase, _spaced(language.fold(phrase.translate(_TYPOGRAPHY)), language)
    category = clean_text(category)
    if not set(phrase) <= set(f"{language.letters} {PUNCTUATION}"):
        raise BadPuzzle(
            "a phrase can hold only the letters {letters} and {marks}",
            letters=language.letter_range,
            marks=" ".join(PUNCTUATION),
        )
    if len(tiles_of(phrase)) < MIN_LETTERS:
        raise BadPuzzle("a phrase needs at least {least} letters", least=MIN_LETTERS)
    rows = wrap(phrase)
    if len(rows) > BOARD_ROWS or max(map(len, rows)) > BOARD_COLUMNS:
        raise BadPuzzle(
            "a phrase must fit {rows} rows of {columns} letters",
            rows=BOARD_ROWS,
            columns=BOARD_COLUMNS,
        )
    if not 0 < len(category) <= MAX_CATEGORY_LENGTH:
        raise BadPuzzle("a category needs 1 to {most} characters", most=MAX_CATEGORY_LENGTH)
    if not blocked.isdisjoint(language.words_in(f"{phrase} {language.fold(category)}")):
        raise BadPuzzle("it has an offensive word")
    written = _spaced(typed.translate(_WRITTEN_TYPOGRAPHY), language)
    return Puzzle(phrase, category, language.spelling(written, phrase))


def _spaced(phrase: str, language: Language) -> str:
    if language != ENGLISH:  # a board reads an ampersand only as "and"
        phrase = phrase.replace("&", f" {language.conjunction} ")
    return " ".join(re.sub(r"\s-+\s|--+", " ", phrase).split())


def letters_of(text: str) -> str:
    """What must match for a solution to be right: no case, accents, spaces or punctuation."""
    return re.sub("[^a-z]", "", fold(text))


def wrap(phrase: str) -> list[str]:
    """The phrase, or its pattern, as rows.

    A word breaks only after a hyphen, and only if it is wider than the board. Otherwise it
    overhangs.
    """
    rows: list[str] = []
    for word in phrase.split():
        pieces = re.findall("[^-]+-*|-+", word) if len(word) > BOARD_COLUMNS else [word]
        for index, piece in enumerate(pieces):
            addition = piece if index else f" {piece}"
            if rows and len(rows[-1] + addition) <= BOARD_COLUMNS:
                rows[-1] += addition
            else:
                rows.append(piece)
    return rows
