"""Turns what players type into letters, words and solutions, or refuses it."""

import re
from collections.abc import Iterable

from wordbot.engine.refusals import AlreadyGuessed, Malformed, Offensive, WrongLength
from wordbot.engine.words.decency import require_decent
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS
from wordbot.engine.words.secret import SecretWord
from wordbot.engine.words.spelling import without_stops

QUIT = "QUIT"
MAX_SOLUTION_LENGTH = (BOARD_COLUMNS + 1) * BOARD_ROWS


def read_letter(text: str, language: Language = ENGLISH) -> str:
    if (letter := language.read_letter(text)) is None:
        raise Malformed("Guess a single letter, {letters}.", letters=language.letter_range)
    return letter


def read_word(text: str, lexicon: Lexicon, always: str = "", length: int | None = None) -> str:
    """`always` is a word to let through even if it is blocked.

    It must have any given `length`. Stand-ins are read as tiles if only that makes a word.
    """
    language = lexicon.language
    word = language.fold(without_stops(text))
    if not language.is_word(word):
        raise Malformed(
            "That needs to be one word, with only the letters {letters}.",
            letters=language.letter_range,
        )
    if language.stand_ins:
        fitting = [each for each in language.readings(word) if length in (None, len(each))]
        known = (w for w in fitting if w == always or w in lexicon or w in lexicon.blocked)
        word = next(known, fitting[0] if fitting and word not in lexicon else word)
    if word in lexicon.blocked and word != always:
        raise Offensive
    require_decent(word, lexicon, always)
    if length is not None and len(word) != length:
        raise WrongLength(length, len(word), language.tile_rules(text))
    return word


def require_fresh_guess(word: str, secret: SecretWord, tried: Iterable[str]) -> None:
    """Refuse a whole-word guess that could not be right, or was already tried."""
    if len(word) != len(secret):
        raise WrongLength(len(secret), len(word))
    if word in tried:
        raise AlreadyGuessed(word)


def read_solution(text: str, lexicon: Lexicon, answer: SecretWord | None = None) -> str:
    """Only letters and single spaces remain, so the result is safe to show.

    The right `answer` is always let through, even if it spells a blocked word without its marks.
    """
    language = lexicon.language
    typed, text = text, re.sub("['’]", "", language.fold(text))
    words = language.words_in(text.replace("&", f" {language.conjunction} "))
    solution = " ".join(words)
    if not language.words_in(text):
        raise Malformed("A solution needs letters. Type the whole answer.")
    if any(map(str.isdigit, text)):
        raise Malformed("The board has no digits. Spell out any number.")
    if answer and (right := next(filter(answer.is_spelt, language.readings(solution)), None)):
        return right
    if len(solution) > MAX_SOLUTION_LENGTH:
        raise Malformed("That is longer than any board. Type just the answer.")
    readings = (each for word in (*words, "".join(words)) for each in language.readings(word))
    if not lexicon.blocked.isdisjoint(readings):
        raise Offensive
    require_decent(typed, lexicon, answer.text if answer else "")
    return solution
