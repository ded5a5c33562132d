"""Turns what players type into letters, words and solutions, or refuses it."""

import re
from collections.abc import Iterable

from wordbot.engine.refusals import AlreadyGuessed, Malformed, Offensive, WrongLength
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS
from wordbot.engine.words.secret import SecretWord
from wordbot.engine.words.spelling import fold, is_word

QUIT = "QUIT"
MAX_SOLUTION_LENGTH = (BOARD_COLUMNS + 1) * BOARD_ROWS


def read_letter(text: str) -> str:
    letter = fold(text)
    if len(letter) != 1 or not is_word(letter):
        raise Malformed("Guess a single letter, A to Z.")
    return letter


def read_word(text: str, lexicon: Lexicon, always: str = "") -> str:
    """`always` is a word to let through even if it is blocked."""
    word = fold(text)
    if not is_word(word):
        raise Malformed("That needs to be one word, with only the letters A to Z.")
    if word in lexicon.blocked and word != always:
        raise Offensive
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
    text = re.sub("['’]", "", fold(text))
    words = re.findall("[a-z]+", text.replace("&", " and "))
    solution = " ".join(words)
    if not re.search("[a-z]", text):
        raise Malformed("A solution needs letters. Type the whole answer.")
    if any(map(str.isdigit, text)):
        raise Malformed("The board has no digits. Spell out any number.")
    if answer and answer.is_spelt(solution):
        return solution
    if len(solution) > MAX_SOLUTION_LENGTH:
        raise Malformed("That is longer than any board. Type just the answer.")
    if not lexicon.blocked.isdisjoint([*words, "".join(words)]):
        raise Offensive
    return solution
