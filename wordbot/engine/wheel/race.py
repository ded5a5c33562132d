"""The Wheel race: letters turn over by themselves, and anyone may solve at any time."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from random import Random
from typing import Literal, Self

from wordbot.engine.actions import Move, Solve
from wordbot.engine.contest import Context
from wordbot.engine.options import BOTS, PACK, PICKER, RULES, SKILL, Kind, Options
from wordbot.engine.prompt import Prompt
from wordbot.engine.races.race import SOLVE_POINTS, LegalMoves, Race, RaceRules
from wordbot.engine.reading import Reading
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.wheel.reading import read_as_solution
from wordbot.engine.wheel.typos import refuse_typo
from wordbot.engine.words.language import Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.secret import HIDDEN, SecretWord
from wordbot.engine.words.spelling import tiles_of
from wordbot.i18n import Message, Plural

FIRST_LETTER_AT, LAST_LETTER_AT = timedelta(seconds=3), timedelta(seconds=60)
LOCK_OUT = timedelta(seconds=10)
HIDDEN_POINTS = 150

_TIME_TO_THINK = timedelta(seconds=20)
_TIME_TO_TYPE_A_TILE = timedelta(seconds=0.6)
_REACTION = {
    Skill.EASY: timedelta(seconds=14),
    Skill.NORMAL: timedelta(seconds=5.25),
    Skill.BEST: timedelta(seconds=2),
}
"""A computer answers the board of this long ago, as if it had to read and type.

Knowing no sayings, it needs more letters than a person does, so it has to be quicker.
"""
_FEWEST_SHOWN_TO_TRY = 0.3


@dataclass(frozen=True)
class WheelRacePrompt(Prompt):
    position: WheelPosition
    is_last_look: bool


@dataclass(frozen=True, kw_only=True)
class WheelRace(Race):
    category: str
    order: str = field(repr=False)
    """The letters that will turn over. One of the phrase's never does."""
    type: Literal["wheel_race"] = "wheel_race"

    @classmethod
    def new(cls, puzzle: Puzzle, rng: Random) -> Self:
        tiles = tiles_of(puzzle.phrase)
        letters = sorted(set(tiles))
        return cls(
            secret=SecretWord(puzzle.phrase),
            category=puzzle.category,
            order="".join(rng.sample(letters, len(letters) - 1)),
            length=LAST_LETTER_AT + _TIME_TO_THINK + _TIME_TO_TYPE_A_TILE * len(tiles),
        )

    @cached_property
    def turning_times(self) -> list[timedelta]:
        gap = (LAST_LETTER_AT - FIRST_LETTER_AT) / max(len(self.order) - 1, 1)
        return [FIRST_LETTER_AT + gap * number for number in range(len(self.order))]

    @property
    def shown_to_all(self) -> Board:
        return self.board

    def moments(self) -> list[timedelta]:
        return self.turning_times

    def board_at(self, when: timedelta) -> Board:
        return Board(self.secret, self.order[: bisect_right(self.turning_times, when)])

    @property
    def board(self) -> Board:
        """What everyone sees."""
        return self.board_at(self.elapsed)

    def hidden_share(self, when: timedelta) -> float:
        return self.board_at(when).pattern.count(HIDDEN) / len(tiles_of(self.secret.text))

    def points_at(self, when: timedelta) -> int:
        return SOLVE_POINTS + round(HIDDEN_POINTS * self.hidden_share(when))

    def earned(self, player: int) -> int:
        entry = self.entry(player)
        return self.points_at(entry.at) if entry.solved else 0

    def place_for_sale(self, player: int) -> int | None:
        """That of the letter which never turns over, so that it is never bought in vain."""
        text = self.secret.text
        return next((at for at, c in enumerate(text) if c.isalpha() and c not in self.order), None)

    def board_of(self, player: int) -> Board:
        """What they see, with any letter that they have bought."""
        return self._board_of(player, self.elapsed)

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

    def legal_moves(self, player: int) -> LegalMoves:
        return {Solve}

    def _board_of(self, player: int, when: timedelta) -> Board:
        letters = self.bought(player).replace(HIDDEN, "") + self.board_at(when).guesses
        return Board(self.secret, letters, self.entry(player).tries)

    def read(self, player: int, text: str, language: Language) -> Reading:
        return read_as_solution(self.board, player, text, language)

    def read_try(self, move: Move, lexicon: Lexicon) -> str:
        if not isinstance(move, Solve):
            raise Illegal(
                "In a Wheel race the letters turn by themselves. Answer with the whole solution."
            )
        # A computer's answer is to an older board, so it is not held to the letters since.
        seen_at = timedelta() if is_computer(move.player) else self.elapsed
        board = self._board_of(move.player, seen_at)
        solution = board.read_solution(move.text, lexicon)
        board.solve(solution)  # refuses one that they have tried
        board.require_no_extra_hits(solution)
        refuse_typo(board, move.player, solution, lexicon)
        return solution

    def next_computer_move(self, player: int, skill: Skill, rng: Random) -> timedelta:
        """It looks again at each new letter, and after the last as often as it may answer."""
        free_at = self.elapsed + self.locked_out_for(player)
        looks = (
            at + _REACTION[skill]
            for at in self.turning_times
            if self.hidden_share(at) <= 1 - _FEWEST_SHOWN_TO_TRY
        )
        look = next((at for at in looks if at > free_at), self.elapsed + LOCK_OUT)
        return look + timedelta(seconds=rng.randint(0, 2))

    def prompt(self, player: int, skill: Skill) -> Prompt:
        seen_at = self.computer_moves.get(player, self.elapsed) - _REACTION[skill]
        position = self._board_of(player, seen_at).position
        return WheelRacePrompt(player, skill, position, position.guessed == self.order)


class WheelRaceRules(RaceRules[WheelRace]):
    name = "wheel-race"
    title = Message("Wheel race")
    rules_title = Message("Race: everyone plays at once")
    kind = Kind.WHEEL
    contest = WheelRace
    options = (RULES, BOTS, SKILL, PICKER, PACK)

    def puzzles_needed(self, options: Options) -> int:
        return 1

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> WheelRace:
        return WheelRace.new(puzzles[0], context.rng)
