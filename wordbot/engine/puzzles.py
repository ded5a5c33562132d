"""A phrase for the Wheel show, and how it lies on the board."""

from dataclasses import dataclass, field

BOARD_COLUMNS = 14
BOARD_ROWS = 4


@dataclass(frozen=True)
class Puzzle:
    phrase: str = field(repr=False)
    """Lower-case letters, single spaces and punctuation."""
    category: str


def wrap(phrase: str, columns: int = BOARD_COLUMNS) -> list[str]:
    """The phrase, or its pattern, as rows. No word is broken, so a long one overhangs."""
    rows: list[str] = []
    for word in phrase.split():
        if rows and len(rows[-1]) + 1 + len(word) <= columns:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
