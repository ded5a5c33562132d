"""The Lingo race: one word, and a private board for each player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from random import Random
from typing import Literal

from wordbot.engine.actions import Guess, Move
from wordbot.engine.contest import Context
from wordbot.engine.lingo.classic import FIRST_LETTER, HARD, LINGO_LENGTH, Attempt, Lingo
from wordbot.engine.lingo.position import LingoPrompt
from wordbot.engine.options import BOTS, PACE, PACK, PICKER, RULES, SKILL, Kind, Options, Pace
from wordbot.engine.prompt import Prompt
from wordbot.engine.races.race import SOLVE_POINTS, LegalMoves, Race, RaceRules
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.skill import Skill
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.picking import pick_words
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.secret import HIDDEN, SecretWord
from wordbot.i18n import Message

ATTEMPTS = 6
LENGTHS = {Pace.LIVE: timedelta(minutes=3), Pace.SLOW: timedelta(hours=12)}
PATIENCE = timedelta(minutes=1)
SPARE_ATTEMPT_POINTS = 20
SPEED_POINTS = 50
PLACED_POINTS = 50

_CHECKPOINTS = 12
"""After a crash the clock goes back to its last change, so a quiet race notes the time too."""
_OPENING_SECONDS = (6, 14)
_THINKING_SECONDS = {Skill.EASY: (26, 42), Skill.NORMAL: (17, 31), Skill.BEST: (14, 26)}


@dataclass(frozen=True, kw_only=True)
class LingoRace(Race):
    length: timedelta = LENGTHS[Pace.LIVE]
    hard: bool = False
    first_letter: bool = False
    type: Literal["lingo_race"] = "lingo_race"

    @property
    def scores_speed(self) -> bool:
        return self.length <= LENGTHS[Pace.LIVE]

    @property
    def patience(self) -> timedelta:
        return PATIENCE if self.scores_speed else self.length

    def board_of(self, player: int) -> Lingo:
        """Their own game, as if nobody else were playing."""
        word, tries = self.secret.text, self.entry(player).tries
        given = Lingo.new(word, first_letter=self.first_letter).given
        attempts = tuple(Attempt(player, tried, given) for tried in tries)
        return Lingo(self.secret, given, attempts, ATTEMPTS, self.hard)

    def is_done(self, player: int) -> bool:
        entry = self.entries.get(player)
        return entry is not None and (entry.solved or len(entry.tries) == ATTEMPTS)

    def refusal(self, player: int) -> Refusal | None:
        if self.is_done(player) and not self.entries[player].solved:
            return Illegal("You're out of guesses. The word is shown when the others are done.")
        return super().refusal(player)

    def legal_moves(self, player: int) -> LegalMoves:
        return {Guess}

    def read_try(self, move: Move, lexicon: Lexicon) -> str:
        if not isinstance(move, Guess):
            raise Illegal("This is a Lingo race, so tap Guess and type a whole word.")
        return self.board_of(move.player).guess(move.player, move.text, lexicon).attempts[-1].word

    def points(self, player: int) -> int:
        entry = self.entry(player)
        if entry.solved:
            speed = round(SPEED_POINTS * (1 - entry.at / self.length)) if self.scores_speed else 0
            return SOLVE_POINTS + SPARE_ATTEMPT_POINTS * (ATTEMPTS - len(entry.tries)) + speed
        board = self.board_of(player)
        to_find = board.given.count(HIDDEN)
        return PLACED_POINTS * (to_find - board.placed.count(HIDDEN)) // to_find

    def moments(self) -> Iterable[timedelta]:
        return (self.length * n / _CHECKPOINTS for n in range(1, _CHECKPOINTS))

    def next_computer_move(self, player: int, skill: Skill, rng: Random) -> timedelta:
        seconds = _THINKING_SECONDS[skill] if self.entry(player).tries else _OPENING_SECONDS
        return self.elapsed + timedelta(seconds=rng.randint(*seconds))

    def prompt(self, player: int, skill: Skill) -> Prompt:
        return LingoPrompt(player, skill, self.board_of(player).position)


class LingoRaceRules(RaceRules[LingoRace]):
    name = "lingo-race"
    title = Message("Lingo race")
    kind = Kind.LINGO
    contest = LingoRace
    options = (LINGO_LENGTH, HARD, FIRST_LETTER, RULES, PICKER, PACE, BOTS, SKILL, PACK)

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> LingoRace:
        word = word or pick_words(options, context.lexicon, context.rng, drawn=puzzles)[0]
        return LingoRace(
            secret=SecretWord(word),
            length=LENGTHS[options.pace],
            hard=options[HARD],
            first_letter=options[FIRST_LETTER],
        )
