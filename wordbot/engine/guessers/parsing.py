"""Reads positions as people type them, and names what is wrong with impossible ones."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from wordbot.engine.guessers.errors import Contradiction
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import Clue
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import tiles_of
from wordbot.i18n import Message, Plural

# The 3 ** 40 statuses of such a word still fit 64 bits.
MAX_LENGTH = 40

BAD_PATTERN = Message(
    "A pattern needs a letter or {blank} for each place, as in __at.", blank=HIDDEN
)
TOO_LONG = Plural(
    "A word can have at most {n} letter.", "A word can have at most {n} letters.", MAX_LENGTH
)


def squeeze(text: Iterable[str]) -> str:
    return "".join("".join(text).split())


def read_words(words: Iterable[str], language: Language = ENGLISH) -> set[str]:
    """The entries that are plain words, in lower case."""
    if isinstance(words, str):
        words = words.split()
    folded = map(language.fold, words)
    return {word for word in folded if language.is_word(word) and len(word) <= MAX_LENGTH}


def read_pattern(text: Iterable[str], language: Language = ENGLISH) -> str:
    """One word's pattern, in any case, with or without spaces."""
    pattern = language.fold_each(squeeze(text))
    if not language.is_word(pattern.replace(HIDDEN, language.letters[0])):
        raise Contradiction(BAD_PATTERN)
    if len(pattern) > MAX_LENGTH:
        raise Contradiction(TOO_LONG)
    return pattern


def read_wheel(position: WheelPosition, language: Language = ENGLISH) -> WheelPosition:
    """The position in lower case, with every letter on show among the sorted guessed ones."""
    pattern = language.fold_each(position.pattern)
    guessed = language.fold_each(squeeze(position.guessed)).replace(",", "")
    if guessed and not language.is_word(guessed):
        raise Contradiction(
            "Guessed letters must be from {letters}.", letters=language.letter_range
        )
    called = set(guessed + pattern).intersection(language.alphabet)
    if not called.intersection(pattern) and HIDDEN not in pattern:
        raise Contradiction(BAD_PATTERN)
    if HIDDEN in pattern and len(called) == len(language.alphabet):
        raise Contradiction("Every letter has been guessed, so none can still be hidden.")
    wrong = tuple(tiles_of(language.fold_each(solution)) for solution in position.wrong)
    return WheelPosition(pattern, "".join(sorted(called)), wrong, position.unlisted)


def open_letters(
    position: WheelPosition, among: str | None = None, language: Language = ENGLISH
) -> str:
    """The letters that can still be called, in alphabetical order."""
    if HIDDEN not in position.pattern:
        raise Contradiction("No letter is hidden, so there is nothing left to guess.")
    offered = language.alphabet if among is None else language.fold_each(among)
    letters = "".join(c for c in language.alphabet if c in offered and c not in position.guessed)
    if not letters:
        raise Contradiction("Every letter on offer has been guessed.")
    return letters


def read_lingo(position: LingoPosition, language: Language = ENGLISH) -> LingoPosition:
    """The position with its pattern, and each clue by itself, checked and tidied."""
    given = read_pattern(position.given, language)
    clues = tuple(
        _read_clue("".join(guess), "".join(status), len(given), language)
        for guess, status in position.clues
    )
    return replace(position, given=given, clues=clues)


@lru_cache(maxsize=256)  # Each turn repeats the clues of the last.
def _read_clue(guess: str, status: str, length: int, language: Language) -> Clue:
    guess, status = language.fold_each(squeeze(guess)), squeeze(status)
    if not language.is_word(guess) or len(guess) != length:
        raise Contradiction(
            Plural(
                "Each guess needs {n} letter from {letters}.",
                "Each guess needs {n} letters from {letters}.",
                length,
                letters=language.letter_range,
            )
        )
    if len(status) != length:
        raise Contradiction(
            Plural(
                "The status of {guess} needs {n} mark.",
                "The status of {guess} needs {n} marks.",
                length,
                guess=guess.upper(),
            )
        )
    used_up = set()
    for place, (letter, mark) in enumerate(zip(guess, status, strict=True), start=1):
        if mark not in (letter, letter.upper(), "-"):
            raise Contradiction(
                "Mark {place} in the status of {guess} must be {capital}, {small} or a dash.",
                place=place,
                guess=guess.upper(),
                capital=letter.upper(),
                small=letter,
            )
        if mark in used_up:
            raise Contradiction(
                "In {guess}, the earlier {letter} would be the misplaced one.",
                guess=guess.upper(),
                letter=letter.upper(),
            )
        if mark == "-":
            used_up.add(letter)
    return Clue(guess, status)
