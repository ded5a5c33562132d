"""What each move earned. It is worked out from the contest, which holds every move.

A letter is worth one point to whoever first finds it, and one to whoever first places it. So a word
has only so many points, however it is played, and a letter that is given away takes its own.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.scoring import Clue, placed_letters, required_letters
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.words.secret import HIDDEN

SOLVING = 3
"""On top of the letters that the solution finds and places."""
_FOUND_AND_PLACED = 2


class Award(NamedTuple):
    player: int
    points: int


def lingo_awards(lingo: Lingo) -> Iterator[Award]:
    placed, found = HIDDEN * len(lingo.secret), Counter[str]()
    seen: set[tuple[str, str]] = set()
    for attempt, clue in zip(lingo.attempts, lingo.clues, strict=True):
        if (told := (attempt.given, clue.status)) in seen:  # as most of a crowd's guesses are
            yield Award(attempt.player, 0)
            continue
        seen.add(told)
        placed = placed_letters(placed, [Clue(attempt.given, attempt.given.upper())])
        before = _worth(placed, found)
        placed, found = placed_letters(placed, [clue]), found | required_letters([clue])
        bonus = SOLVING if attempt.word == lingo.secret.text else 0
        yield Award(attempt.player, _worth(placed, found) - before + bonus)


def _worth(placed: str, found: Counter[str]) -> int:
    in_place = Counter(placed.replace(HIDDEN, ""))
    return in_place.total() + (found | in_place).total()


def wheel_awards(wheel: Wheel) -> Iterator[Award]:
    """A letter counts once, however often it comes, or a long phrase would outweigh many words."""
    board = Board(wheel.answer)
    for call in wheel.calls:
        hidden, board = len(board.hidden), call.on(board)
        if call.how != "hint":
            points = _FOUND_AND_PLACED * (hidden - len(board.hidden)) + SOLVING * board.done
            yield Award(call.player, points)


def scores(awards: Iterable[Award]) -> list[tuple[int, int]]:
    """Each player who scored, with their points, best first."""
    totals = Counter[int]()
    for award in awards:
        totals[award.player] += award.points
    return (+totals).most_common()
