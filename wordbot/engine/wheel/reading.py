"""Whether typed text is a letter, a solution or neither."""

import re

from wordbot.engine.actions import Guess, Solve
from wordbot.engine.reading import Reading
from wordbot.engine.wheel.board import Board
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import fold, tiles_of, without_stops

_ONLY_WORDS = re.compile(r"""[^\W\d_](?:[^\W\d_]|[\s'’"“”«».,;:!?¿¡&-])*""")
_TELLING = 3
"""Chat hardly ever has this many of the letters that are showing, each in its place."""
_SLIPS = 2


def read_at_board(board: Board, player: int, text: str, language: Language) -> Reading:
    if language.read_letter(text):
        is_a_face = text.strip().endswith((":", ";"))  # D:
        return Reading(Guess(player, text), not is_a_face)
    if len(fold(text)) == 1:
        return Reading(Guess(player, text), False)
    return read_as_solution(board, player, text, language)


def read_as_solution(board: Board, player: int, text: str, language: Language) -> Reading:
    folded = language.fold(without_stops(text))
    words = " ".join(_words(folded.replace("&", f" {language.conjunction} ")))
    could_be = _ONLY_WORDS.fullmatch(folded) and any(
        _is_aimed_at(board, reading, language) for reading in language.readings(words)
    )
    return Reading(Solve(player, text), bool(could_be))


def is_list_of_letters(text: str, language: Language) -> bool:
    return all(map(language.read_letter, text.replace(",", " ").split()))


def _is_aimed_at(board: Board, solution: str, language: Language) -> bool:
    """A wrong solution costs a turn, so a sentence needs more than the right count of letters."""
    letters, words = tiles_of(solution), solution.split()
    for shown in (_words(board.pattern), _words(board.pattern.replace("&", " and "))):
        tiles = "".join(shown)
        if len(tiles) != len(letters):
            continue
        showing = len(tiles) - tiles.count(HIDDEN)
        if sum(map(str.__eq__, tiles, letters)) >= max(_TELLING, showing - _SLIPS):
            return True  # however it is spaced, and even if the rules will refuse it for a typo
        is_small_talk = not showing and _small_talk(language).issuperset(words)
        has_shape = list(map(len, words)) == list(map(len, shown))
        return has_shape and board.fits(solution) and not is_small_talk
    return False


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text))


def _small_talk(language: Language) -> set[str]:
    return set(language.fold(f"{ENGLISH.small_talk} {language.small_talk}").split())
