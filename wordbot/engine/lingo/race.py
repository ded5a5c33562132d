"""The Lingo race: the same words for all, and private boards for each player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from random import Random
from typing import Literal, Self

from wordbot.engine.actions import Guess, Move
from wordbot.engine.contest import Context
from wordbot.engine.lingo.boards import Boards, SeveralBoards
from wordbot.engine.lingo.classic import (
    FIRST_LETTER,
    HARD,
    Attempt,
    LetterHint,
    Lingo,
)
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.lingo.position import LingoPrompt
from wordbot.engine.options import (
    BOARDS,
    BOTS,
    PACE,
    PACK,
    PICKER,
    RULES,
    SKILL,
    Kind,
    Options,
    Pace,
)
from wordbot.engine.prompt import Prompt
from wordbot.engine.races.race import LETTER_PRICE, SOLVE_POINTS, LegalMoves, Race
from wordbot.engine.races.rules import RaceRules
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.skill import Skill
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.picking import deal_words
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.secret import HIDDEN, SecretWord
from wordbot.i18n import Message

SPARE_ATTEMPTS = 5
"""Beyond one for each board."""
ATTEMPTS = 1 + SPARE_ATTEMPTS
LENGTHS = {Pace.LIVE: timedelta(minutes=3), Pace.SLOW: timedelta(hours=12)}
TIME_FOR_ANOTHER_BOARD = timedelta(minutes=1)
PATIENCE = timedelta(minutes=1)
SPARE_ATTEMPT_POINTS = 20
SPEED_POINTS = 50
PLACED_POINTS = 50

_FEWEST_LETTERS_TO_SELL = 4
"""With fewer, one is worth more than any price at which a solve still outscores a failure."""
_CHECKPOINTS = 12
"""After a crash the clock goes back to its last change, so a quiet race notes the time too."""
_OPENING_SECONDS = (6, 14)
_THINKING_SECONDS = {Skill.EASY: (26, 42), Skill.NORMAL: (17, 31), Skill.BEST: (14, 26)}


@dataclass(frozen=True, kw_only=True)
class LingoRace(Race):
    length: timedelta = LENGTHS[Pace.LIVE]
    hard: bool = False
    first_letter: bool = False
    other_secrets: tuple[SecretWord, ...] = ()
    """Those of any boards after the first."""
    type: Literal["lingo_race"] = "lingo_race"

    @classmethod
    def new(
        cls,
        words: Sequence[str],
        pace: Pace = Pace.LIVE,
        *,
        hard: bool = False,
        first_letter: bool = False,
    ) -> Self:
        """With a board for each of the words, which differ and are of one length."""
        secret, *others = map(SecretWord, words)
        longer = TIME_FOR_ANOTHER_BOARD * (len(others) if pace is Pace.LIVE else 0)
        return cls(
            secret=secret,
            other_secrets=tuple(others),
            length=LENGTHS[pace] + longer,
            hard=hard,
            first_letter=first_letter,
        )

    @property
    def secrets(self) -> tuple[SecretWord, ...]:
        return (self.secret, *self.other_secrets)

    @property
    def attempts(self) -> int:
        return ATTEMPTS + len(self.other_secrets)

    @property
    def scores_speed(self) -> bool:
        return self.length < LENGTHS[Pace.SLOW]

    @property
    def patience(self) -> timedelta:
        return PATIENCE if self.scores_speed else self.length

    def boards_of(self, player: int) -> Boards:
        """Their own game, as if nobody else were playing."""
        return Boards(tuple(self.board_of(player, n) for n in range(len(self.secrets))))

    def board_of(self, player: int, number: int = 0) -> Lingo:
        secret, entry = self.secrets[number], self.entry(player)
        word, tries = secret.text, entry.tries
        tries = tries[: tries.index(word) + 1] if word in tries else tries
        start = given = word[: self.first_letter].ljust(len(word), HIDDEN)
        hints: list[tuple[int, LetterHint]] = []
        for purchase in entry.bought:
            board, place = divmod(purchase.place, len(word))
            if board == number:
                given = given[:place] + word[place] + given[place + 1 :]
                hints.append((purchase.tries, LetterHint(player, given, after_meaning=False)))
        attempts = (
            Attempt(player, tried, next((h.given for at, h in hints[::-1] if at <= made), start))
            for made, tried in enumerate(tries)
        )
        bought = tuple(hint for _tries, hint in hints)
        return Lingo(secret, given, tuple(attempts), self.attempts, self.hard, hints=bought)

    def is_solved_by(self, tries: Sequence[str]) -> bool:
        return all(secret.text in tries for secret in self.secrets)

    def is_done(self, player: int) -> bool:
        entry = self.entries.get(player)
        return entry is not None and (entry.solved or len(entry.tries) == self.attempts)

    def refusal(self, player: int) -> Refusal | None:
        if not self.is_done(player) or self.entries[player].solved:
            return super().refusal(player)
        if self.other_secrets:
            return Illegal("You're out of guesses. The words are shown when the others are done.")
        return Illegal("You're out of guesses. The word is shown when the others are done.")

    def legal_moves(self, player: int) -> LegalMoves:
        return {Guess}

    def read_try(self, move: Move, lexicon: Lexicon) -> str:
        if not isinstance(move, Guess):
            raise Illegal("This is a Lingo race, so guess a whole word.")
        return self.boards_of(move.player).read_guess(move.text, lexicon)

    @property
    def letter_price(self) -> int:
        """A letter saves about one attempt, or two if there are very few letters to find."""
        return LETTER_PRICE if self._letters == _FEWEST_LETTERS_TO_SELL else SPARE_ATTEMPT_POINTS

    @property
    def _letters(self) -> int:
        return len(self.secret) * len(self.secrets)

    def place_for_sale(self, player: int) -> int | None:
        own = self.boards_of(player)
        if self._letters < _FEWEST_LETTERS_TO_SELL or (number := own.board_to_hint) is None:
            return None
        return number * len(self.secret) + own.boards[number].placed.index(HIDDEN)

    def earned(self, player: int) -> int:
        """As much on several boards as on one, so that a party's rounds count alike."""
        entry = self.entry(player)
        if entry.solved:
            speed = round(SPEED_POINTS * (1 - entry.at / self.length)) if self.scores_speed else 0
            return SOLVE_POINTS + SPARE_ATTEMPT_POINTS * (self.attempts - len(entry.tries)) + speed
        boards = self.boards_of(player).boards
        return sum(map(_part_points, boards)) // len(boards)

    def moments(self) -> Iterable[timedelta]:
        return (self.length * n / _CHECKPOINTS for n in range(1, _CHECKPOINTS))

    def next_computer_move(self, player: int, skill: Skill, rng: Random) -> timedelta:
        seconds = _THINKING_SECONDS[skill] if self.entry(player).tries else _OPENING_SECONDS
        return self.elapsed + timedelta(seconds=rng.randint(*seconds))

    def prompt(self, player: int, skill: Skill) -> Prompt:
        if self.other_secrets:
            return self.boards_of(player).prompt(player, skill)
        return LingoPrompt(player, skill, self.board_of(player).position)


def _part_points(board: Lingo) -> int:
    to_find = board.given.count(HIDDEN)
    return PLACED_POINTS * (to_find - board.placed.count(HIDDEN)) // to_find


class LingoRaceRules(RaceRules[LingoRace]):
    name = "lingo-race"
    title = Message("Lingo race")
    kind = Kind.LINGO
    contest = LingoRace
    options = (LINGO_LENGTH, BOARDS, HARD, FIRST_LETTER, RULES, PICKER, PACE, BOTS, SKILL, PACK)

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> LingoRace:
        word = word or deal_words(options, context, drawn=puzzles)[0]
        return _race([word], options)


class BoardsRaceRules(SeveralBoards, LingoRaceRules):
    name = "lingo-boards-race"
    title = Message("Several boards race")

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> LingoRace:
        return _race(self.words(options, context, puzzles), options)


def _race(words: Sequence[str], options: Options) -> LingoRace:
    hard, first_letter = options[HARD], options[FIRST_LETTER]
    return LingoRace.new(words, options.pace, hard=hard, first_letter=first_letter)
