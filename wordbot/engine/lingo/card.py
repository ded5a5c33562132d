"""A Lingo team's card of numbers, and the hopper of balls that cover them."""

from dataclasses import dataclass, replace
from random import Random

SIDE = 5
RED_BALLS = 7
"""With fewer, one team too often keeps control for the whole match."""
COVERED_A_ROW = 2
_NUMBERS_A_COLUMN = 7

_ROWS = [tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE)]
_LINES = [
    *_ROWS,
    *zip(*_ROWS, strict=True),
    tuple(row[i] for i, row in enumerate(_ROWS)),
    tuple(row[-1 - i] for i, row in enumerate(_ROWS)),
]


@dataclass(frozen=True)
class Card:
    numbers: tuple[int, ...]
    """Row by row."""
    covered: tuple[int, ...]
    red_balls: int = RED_BALLS

    @classmethod
    def deal(cls, team: int, rng: Random) -> "Card":
        """One team has odd numbers and the other even. Both start three balls from a line."""
        pool = range(1 + team, 2 * SIDE * _NUMBERS_A_COLUMN + 1, 2)
        columns = [
            rng.sample(pool[start : start + _NUMBERS_A_COLUMN], SIDE)
            for start in range(0, len(pool), _NUMBERS_A_COLUMN)
        ]
        numbers = tuple(column[row] for row in range(SIDE) for column in columns)
        while True:
            # Each shuffle covers one square in every row and every column.
            shuffles = [rng.sample(range(SIDE), SIDE) for _ in range(COVERED_A_ROW)]
            covered = {columns[at][row] for order in shuffles for row, at in enumerate(order)}
            card = cls(numbers, tuple(sorted(covered)))
            if len(covered) == COVERED_A_ROW * SIDE and card.balls_needed == SIDE - COVERED_A_ROW:
                return card

    @property
    def best_line(self) -> list[int]:
        covered = set(map(self.numbers.index, self.covered))
        line = max(_LINES, key=lambda line: len(covered.intersection(line)))
        return [self.numbers[square] for square in line]

    @property
    def balls_needed(self) -> int:
        """Zero is a Lingo."""
        return sum(number not in self.covered for number in self.best_line)

    def draw(self, rng: Random) -> tuple["Card", int | None]:
        """Take a ball out of the hopper for good. None is a red one."""
        numbered = [number for number in self.numbers if number not in self.covered]
        ball = rng.choice([*numbered, *[None] * self.red_balls])
        if ball is None:
            return replace(self, red_balls=self.red_balls - 1), None
        return replace(self, covered=(*self.covered, ball)), ball
