"""Races whose answer comes into view by itself, step by step, and is worth less with each."""

import math
from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from random import Random
from typing import ClassVar

from wordbot.engine.races.race import SOLVE_POINTS, Race
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.skill import Skill
from wordbot.i18n import Plural

FIRST_LETTER_AT, LAST_LETTER_AT = timedelta(seconds=3), timedelta(seconds=60)
LOCK_OUT = timedelta(seconds=10)
HIDDEN_POINTS = 150

_TIME_TO_THINK = timedelta(seconds=20)
_TIME_TO_TYPE_A_TILE = timedelta(seconds=0.6)


def time_for(tiles: int, tempo: float) -> timedelta:
    return (LAST_LETTER_AT + _TIME_TO_THINK + _TIME_TO_TYPE_A_TILE * tiles) * tempo


@dataclass(frozen=True, kw_only=True)
class RevealingRace(Race):
    """Anyone may answer at any time, and a wrong answer locks them out for a while."""

    tempo: float = 1
    """How many times longer than usual its steps take."""
    reactions: ClassVar[Mapping[Skill, timedelta]]
    """A computer answers the board of this long ago, as if it had to read and type."""
    fewest_shown_to_try: ClassVar[float] = 0
    """The share of the tiles before which a computer does not even look."""

    @property
    @abstractmethod
    def steps(self) -> int:
        """How many times something will be revealed."""

    @abstractmethod
    def hidden_share(self, when: timedelta) -> float:
        """Of the tiles, on the board that everyone sees."""

    @cached_property
    def turning_times(self) -> list[timedelta]:
        gap = (LAST_LETTER_AT - FIRST_LETTER_AT) / max(self.steps - 1, 1)
        return [(FIRST_LETTER_AT + gap * number) * self.tempo for number in range(self.steps)]

    def steps_by(self, when: timedelta) -> int:
        return bisect_right(self.turning_times, when)

    def moments(self) -> list[timedelta]:
        return self.turning_times

    def points_at(self, when: timedelta) -> int:
        return SOLVE_POINTS + round(HIDDEN_POINTS * self.hidden_share(when))

    def earned(self, player: int) -> int:
        entry = self.entry(player)
        return self.points_at(entry.at) if entry.solved else 0

    def locked_out_for(self, player: int) -> timedelta:
        entry = self.entry(player)
        was_wrong = entry.tries and not entry.solved
        return max(entry.at + LOCK_OUT - self.elapsed, timedelta()) if was_wrong else timedelta()

    def refusal(self, player: int) -> Refusal | None:
        if (wait := self.locked_out_for(player)) and not is_computer(player):
            return Illegal(
                Plural(
                    "Not yet! Try again in {n} second.",
                    "Not yet! Try again in {n} seconds.",
                    math.ceil(wait.total_seconds()),
                )
            )
        return super().refusal(player)

    def answers_as_of(self, player: int) -> timedelta:
        """A computer's answer is to an older board, so it is not held to the letters since."""
        return timedelta() if is_computer(player) else self.elapsed

    def next_computer_move(self, player: int, skill: Skill, rng: Random) -> timedelta:
        """It looks again at each new letter, and after the last as often as it may answer."""
        free_at = self.elapsed + self.locked_out_for(player)
        looks = (
            at + self.reactions[skill]
            for at in self.turning_times
            if self.hidden_share(at) <= 1 - self.fewest_shown_to_try
        )
        look = next((at for at in looks if at > free_at), self.elapsed + LOCK_OUT)
        return look + timedelta(seconds=rng.randint(0, 2))

    def looked_at(self, computer: int, skill: Skill) -> timedelta:
        """The time of the board that it is about to answer."""
        return self.computer_moves.get(computer, self.elapsed) - self.reactions[skill]
