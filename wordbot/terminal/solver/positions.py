"""Positions as people type them for `wordbot solve`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine.guessers.errors import Contradiction
from wordbot.engine.guessers.parsing import BAD_PATTERN, read_lingo, read_wheel
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.options import Kind
from wordbot.engine.refusals import Malformed
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.puzzles import PUNCTUATION
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import fold
from wordbot.i18n import Plural
from wordbot.terminal.solver import SOLVABLE

_EXACT, _MISPLACED, _ABSENT = "2🟩🟧", "1🟨🟦🟡🔵", "0⬛⬜."
_COLOURS = {"g": "2", "y": "1", "b": "0"}


def split_game(arguments: Sequence[str]) -> tuple[Kind | None, list[str]]:
    """A leading `lingo` or `wheel` names the game, unless a status shows that it is a guess."""
    first, rest = fold(arguments[0]) if arguments else "", list(arguments[1:])
    if first in SOLVABLE:
        status = "".join(f"[-{letter}{_EXACT}{_MISPLACED}{_ABSENT}]" for letter in first)
        colours = f"[{''.join(_COLOURS)}]{{{len(first)}}}"
        if not re.match(f"{status}|{colours}", "".join(_pieces(" ".join(rest))), re.IGNORECASE):
            return Kind(first), rest
    if not arguments:
        return None, []
    return Kind.WHEEL if HIDDEN in "".join(arguments) else Kind.LINGO, list(arguments)


def read_clues(text: str, language: Language = ENGLISH) -> tuple[tuple[str, str], ...]:
    """Guesses and statuses: `gulag GU-a-`, `gulag G U - a -`, `gulag=22010`, `gulag ggbyb`."""
    pieces, clues = _pieces(text), []
    while pieces:
        guess, status = language.fold(pieces.pop(0)), ""
        if not language.is_word(guess):
            raise Malformed(
                "Expected a guess and its status, as in gulag GU-a-, not {typed}.",
                typed=repr(guess),
            )
        while pieces and len(status) < len(guess):
            status += _in_tiles(pieces.pop(0), language)
        if len(status) != len(guess):
            raise Malformed(
                Plural(
                    "{guess} needs a status of {n} mark after it.",
                    "{guess} needs a status of {n} marks after it.",
                    len(guess),
                    guess=guess.upper(),
                )
            )
        clues.append((guess, _read_status(guess, status)))
    return tuple(clues)


def is_lone_status(text: str, length: int, language: Language = ENGLISH) -> bool:
    return len("".join(_pieces(_in_tiles(text, language)))) == length


def lingo_position(
    text: str, length: int, *, hard: bool = False, language: Language = ENGLISH
) -> LingoPosition:
    """`length` matters only while there is no clue to tell it."""
    clues = read_clues(text, language)
    blank = LingoPosition(HIDDEN * (len(clues[0][0]) if clues else length), hard=hard)
    return with_clues(blank, clues, language)


def with_clues(
    position: LingoPosition, clues: Sequence[tuple[str, str]], language: Language = ENGLISH
) -> LingoPosition:
    try:
        return read_lingo(replace(position, clues=(*position.clues, *clues)), language)
    except Contradiction as error:
        # A clue that is wrong by itself is a typing slip, and contradicts no other.
        raise Malformed(error.message) from error


def wheel_position(
    arguments: Sequence[str], guessed: str = "", language: Language = ENGLISH
) -> WheelPosition:
    """A pattern and then the letters tried, or a pattern whose spaces the shell has eaten."""
    if all(len(argument) == 1 for argument in arguments):
        arguments = ["".join(arguments)]
    pattern, tried = language.fold(arguments[0]), arguments[1:]
    if HIDDEN in "".join(tried):
        raise Malformed('Put a pattern of several words in quotes, as in "___ __t".')
    if all(len(piece) == 1 for piece in pattern.split()):
        # A board as the games print it, where a wider gap parts the words.
        pattern = " ".join(word.replace(" ", "") for word in re.split(" {2,}", pattern))
    if not re.search(f"[{language.letters}{HIDDEN}]", pattern) or re.search(
        f"[^{language.letters}{HIDDEN} {re.escape(PUNCTUATION)}]", pattern
    ):
        raise Malformed(BAD_PATTERN)
    called = re.sub(r"[\s,]", "", language.fold_each("".join(tried) + guessed))
    if called and not language.is_word(called):
        raise Malformed(
            "The letters tried must be from {letters}, not {typed}.",
            letters=language.letter_range,
            typed=repr(called),
        )
    return read_wheel(WheelPosition(" ".join(pattern.split()), called), language)


def _in_tiles(status: str, language: Language) -> str:
    for keys, tile in language.digraphs:
        status = status.replace(keys, tile).replace(keys.upper(), tile.upper())
    return status


def _pieces(text: str) -> list[str]:
    # Phones put U+FE0F after the black and white squares.
    return re.findall(r"[^\s=:,]+", text.replace("\ufe0f", ""))


def _read_status(guess: str, typed: str) -> str:
    # With no dash and some letter that is not the guess's own, it can only be colours.
    if set(typed.lower()) <= set(_COLOURS) and typed.lower() != guess:
        typed = "".join(_COLOURS[colour] for colour in typed.lower())
    status = "".join(map(_mark, guess, typed))
    for place, (letter, mark) in enumerate(zip(guess, status, strict=True), start=1):
        if mark not in (letter, letter.upper(), "-"):
            raise Malformed(
                "Mark {place} in the status of {guess} must be {capital}, {small} or a dash. "
                "Write a status in letters (gulag GU-a-), in digits (gulag 22010), or wholly in "
                "g, y and b for green, yellow and black (gulag ggbyb).",
                place=place,
                guess=guess.upper(),
                capital=letter.upper(),
                small=letter,
            )
    return status


def _mark(letter: str, typed: str) -> str:
    if typed in _EXACT:
        return letter.upper()
    return letter if typed in _MISPLACED else "-" if typed in _ABSENT else typed
