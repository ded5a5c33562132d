"""Branch and bound, shared by both games.

A search counts work instead of time, so the same position always gets the same move.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar

State = TypeVar("State", bound=Hashable)

RankedMove: TypeAlias = tuple[int, int]
"""The least that playing a move could cost in the end, and that move."""

UNBOUNDED = 1 << 62


class _OutOfWork(Exception):
    pass


class Search(ABC, Generic[State]):
    """Finds the move whose cost, summed over every possible secret, is least."""

    def __init__(self, work: int) -> None:
        self.work_left = work
        self.least = UNBOUNDED
        """The cost of the move last chosen."""
        self._width = 0
        self._exact: dict[State, int] = {}
        self._at_least: dict[State, int] = {}
        self._costs_by_width: dict[int, tuple[dict[State, int], dict[State, int]]] = {}

    @abstractmethod
    def floor(self, state: State) -> int:
        """A lower bound on the cost of finishing."""

    @abstractmethod
    def options(self, state: State, width: int) -> Sequence[RankedMove]:
        """The moves to try, lowest bound first."""

    @abstractmethod
    def outcomes(self, state: State, move: int) -> tuple[int, list[State]]:
        """What the move is known to cost, and the states whose cost is still to be added."""

    def choose(self, root: State, moves: Sequence[int], passes: Iterable[tuple[int, int]]) -> int:
        """The best of `moves`, as far as the work allows.

        Each pass tries so many of them, and so many options at each later turn. Passes must
        widen, so that a cost found in one is still attainable in the next. A further call goes on
        from the last, and must be given its choice as the first move.
        """
        best = moves[0]
        if len(moves) == 1:
            return best
        with suppress(_OutOfWork):
            for breadth, self._width in passes:
                costs = self._costs_by_width.setdefault(self._width, ({}, {}))
                self._exact, self._at_least = costs
                for move in dict.fromkeys([best, *moves[:breadth]]):
                    cost = self._cost_of_move(root, move, self.least)
                    if cost < self.least:
                        best, self.least = move, cost
        return best

    def _cost_of_move(self, state: State, move: int, ceiling: int) -> int:
        """Exact if below the ceiling, and otherwise a lower bound."""
        if self.work_left < 0:
            raise _OutOfWork
        cost, children = self.outcomes(state, move)
        floors = []
        for child in children:
            floor = self._at_least.get(child) or self.floor(child)
            floors.append((child, floor))
            cost += floor
        for child, floor in floors:
            if cost >= ceiling:
                break
            cost += self._cost_of_state(child, ceiling - cost + floor) - floor
        return cost

    def _cost_of_state(self, state: State, ceiling: int) -> int:
        if (known := self._exact.get(state)) is not None:
            return known
        least, to_beat = UNBOUNDED, ceiling
        for floor, move in self.options(state, self._width):
            if floor >= to_beat:
                least = min(least, floor)
                break
            if (cost := self._cost_of_move(state, move, to_beat)) < least:
                least, to_beat = cost, min(cost, ceiling)
        self._at_least[state] = least
        if least < ceiling:
            self._exact[state] = least
        return least
