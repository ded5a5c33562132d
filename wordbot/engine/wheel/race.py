"""The Wheel race: letters turn over by themselves, and anyone may solve at any time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random
from typing import ClassVar, Literal, Self

from wordbot.engine.actions import Move, Solve
from wordbot.engine.contest import Context
from wordbot.engine.options import BOTS, PACK, PICKER, RULES, SKILL, Kind, Options
from wordbot.engine.prompt import Prompt
from wordbot.engine.races.race import LegalMoves
from wordbot.engine.races.revealing import RevealingRace, time_for
from wordbot.engine.races.rules import RaceRules
from wordbot.engine.reading import Reading
from wordbot.engine.refusals import Illegal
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
from wordbot.i18n import Message


@dataclass(frozen=True)
class WheelRacePrompt(Prompt):
    position: WheelPosition
    is_last_look: bool


@dataclass(frozen=True, kw_only=True)
class WheelRace(RevealingRace):
    category: str
    order: str = field(repr=False)
    """The letters that will turn over. One of the phrase's never does."""
    type: Literal["wheel_race"] = "wheel_race"

    # Knowing no sayings, a computer needs more letters than a person, so it has to be quicker.
    reactions: ClassVar[Mapping[Skill, timedelta]] = {
        Skill.EASY: timedelta(seconds=14),
        Skill.NORMAL: timedelta(seconds=5.25),
        Skill.BEST: timedelta(seconds=2),
    }
    fewest_shown_to_try: ClassVar[float] = 0.3

    @classmethod
    def new(cls, puzzle: Puzzle, rng: Random, tempo: float = 1) -> Self:
        tiles = tiles_of(puzzle.phrase)
        letters = sorted(set(tiles))
        return cls(
            secret=SecretWord(puzzle.phrase),
            category=puzzle.category,
            order="".join(rng.sample(letters, len(letters) - 1)),
            length=time_for(len(tiles), tempo),
            tempo=tempo,
        )

    @property
    def steps(self) -> int:
        return len(self.order)

    @property
    def shown_to_all(self) -> Board:
        return self.board

    def board_at(self, when: timedelta) -> Board:
        return Board(self.secret, self.order[: self.steps_by(when)])

    @property
    def board(self) -> Board:
        """What everyone sees."""
        return self.board_at(self.elapsed)

    def hidden_share(self, when: timedelta) -> float:
        return self.board_at(when).pattern.count(HIDDEN) / len(tiles_of(self.secret.text))

    def place_for_sale(self, player: int) -> int | None:
        """That of the letter which never turns over, so that it is never bought in vain."""
        text = self.secret.text
        return next((at for at, c in enumerate(text) if c.isalpha() and c not in self.order), None)

    def board_of(self, player: int) -> Board:
        """What they see, with any letter that they have bought."""
        return self._board_of(player, self.elapsed)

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
        board = self._board_of(move.player, self.answers_as_of(move.player))
        solution = board.read_solution(move.text, lexicon)
        board.solve(solution)  # refuses one that they have tried
        board.require_no_extra_hits(solution)
        refuse_typo(board, move.player, solution, lexicon)
        return solution

    def prompt(self, player: int, skill: Skill) -> Prompt:
        position = self._board_of(player, self.looked_at(player, skill)).position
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
