"""One puzzle of the Wheel show: what a player may do on their turn, and what it pays."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum, auto
from typing import Self

from wordbot.engine.actions import Guess, Move, Pass, Solve, Spin
from wordbot.engine.contest import Contest, Context, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.reading import Reading, is_word_for
from wordbot.engine.refusals import AlreadyGuessed, Illegal
from wordbot.engine.seats.seating import Seating
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.reading import is_list_of_letters, read_at_board
from wordbot.engine.wheel.typos import refuse_typo
from wordbot.engine.wheel.wedges import Penalty, wheel
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.parsing import read_letter
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import Message, money

VOWEL_PRICE = 250
STALLED_LAPS = 2
"""With nothing left to spin for, this many fruitless laps of the table earn a free vowel."""

BONUS_CONSONANTS, BONUS_VOWELS = 3, 1
BONUS_TIME = timedelta(seconds=60)


def bonus_picks(language: Language) -> dict[str, int]:
    """How many of its consonants, and of its vowels, are picked in the bonus round."""
    return {language.consonants: BONUS_CONSONANTS, language.vowels: BONUS_VOWELS}


class Stage(StrEnum):
    CHOOSE = auto()
    """Spin, buy a vowel or solve."""
    CALL = auto()
    """The wheel has stopped on cash, and a consonant is due."""
    BONUS_PICK = auto()
    BONUS_SOLVE = auto()


@dataclass(frozen=True)
class ShowCall:
    """A letter, the bonus round's picks, or a solution."""

    player: int
    text: str
    after: int
    """How many letters had been called or handed out by then."""
    is_solution: bool = False


@dataclass(frozen=True, kw_only=True)
class WheelRound(Contest):
    board: Board
    round: int = 1
    stage: Stage = Stage.CHOOSE
    stake: int = 0
    purses: Mapping[int, int] = field(default_factory=dict)
    contenders: tuple[int, ...] | None = None
    """Who plays a tie-break or the bonus round. None in the rounds that all play."""
    stalled: int = 0
    picks: str = ""
    language: str = ENGLISH.code
    calls: tuple[ShowCall, ...] = ()
    """On this puzzle."""

    @property
    def vowels(self) -> str:
        return language_named(self.language).vowels

    @property
    def consonants(self) -> str:
        return language_named(self.language).consonants

    @abstractmethod
    def _end_round(self, seating: Seating, solver: int | None = None) -> Step[Self]:
        """Go on from this puzzle, which `solver` has solved or else nobody has."""

    @property
    def answer(self) -> SecretWord:
        return self.board.secret

    @property
    def number(self) -> int:
        return self.round

    @property
    def in_bonus(self) -> bool:
        return self.stage in (Stage.BONUS_PICK, Stage.BONUS_SOLVE)

    @property
    def time_limit(self) -> timedelta | None:
        return BONUS_TIME if self.stage is Stage.BONUS_SOLVE else None

    @property
    def vowels_remain(self) -> bool:
        return not self.board.hidden.isdisjoint(self.vowels)

    @property
    def consonants_remain(self) -> bool:
        return not self.board.hidden.isdisjoint(self.consonants)

    @property
    def can_spin(self) -> bool:
        return self.stage is Stage.CHOOSE and self.consonants_remain

    @property
    def can_pass(self) -> bool:
        return self.stage is Stage.CHOOSE and not self.consonants_remain

    @property
    def can_solve(self) -> bool:
        return self.stage in (Stage.CHOOSE, Stage.BONUS_SOLVE)

    def picks_left(self, group: str) -> int:
        return bonus_picks(language_named(self.language))[group] - sum(
            letter in group for letter in self.picks
        )

    def callable_letters(self, player: int) -> str:
        language, called = language_named(self.language), self.board.guesses + self.picks
        fresh = [letter for letter in language.letters if letter not in called]
        is_open = {is_vowel: not self._objection(player, is_vowel) for is_vowel in (False, True)}
        return "".join(letter for letter in fresh if is_open[letter in language.vowels])

    def read(self, player: int, text: str, language: Language) -> Reading:
        if is_word_for("spin", text):
            return Reading(Spin(player), True)
        if is_word_for("pass", text):
            return Reading(Pass(player), True)
        if len(self._picks_in(text)) > 1:
            return Reading(Guess(player, text), is_list_of_letters(text, language))
        return read_at_board(self.board, player, text, language)

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        match move:
            case Guess(player, text) if len(picks := self._picks_in(text)) > 1:
                step = Step(self, seating)
                for pick in picks:
                    after = step.contest.play(step.seating, Guess(player, pick), context)
                    step = after.following(*step.events)
                return step
            case Guess(player, text):
                letter = read_letter(text, language_named(self.language))
                if letter in self.board.guesses + self.picks:
                    raise AlreadyGuessed(letter)
                if objection := self._objection(player, letter in self.vowels):
                    raise Illegal(objection)
                if self.stage is Stage.BONUS_PICK:
                    return self._pick(seating, player, letter)
                return self._call(seating, player, letter, context)
            case Spin(player) if self.can_spin:
                return self._spin(seating, player, context)
            case Solve(player, text) if self.can_solve:
                solution = self.board.read_solution(text, context.lexicon)
                refuse_typo(self.board, player, solution, context.lexicon)
                return self._solve(seating, player, solution, context)
            case Pass(player) if self.can_pass:
                return self.lose_turn(seating, context).following(Event(EventKind.PASSED, player))
        raise Illegal(self._what_is_due())

    def lose_turn(self, seating: Seating, context: Context) -> Step[Self]:
        if self.in_bonus:
            return self._end_round(seating)
        show = replace(self, stage=Stage.CHOOSE, stake=0)
        seating = seating.pass_turn(self.contenders)
        if seating.current is None and self.contenders:
            return show._end_round(seating)
        if self.consonants_remain:
            return Step(show, seating)
        if self.stalled + 1 < STALLED_LAPS * len(self.contenders or seating.active):
            return Step(replace(show, stalled=self.stalled + 1), seating)
        if len(self.board.hidden) == 1:
            return show._end_round(seating)
        vowel = context.rng.choice(sorted(self.board.hidden))
        show = replace(show, board=self.board.guess(vowel), stalled=0)
        return Step(show, seating, (Event(EventKind.FREE_LETTER, text=vowel),))

    def _what_is_due(self) -> Message:
        match self.stage:
            case Stage.CALL:
                return Message("You spun {stake}. Call a consonant.", stake=money(self.stake))
            case Stage.BONUS_PICK:
                return Message("First pick three consonants and a vowel.")
            case Stage.BONUS_SOLVE:
                return Message("No more letters. Solve the puzzle!")
            case _ if self.consonants_remain:
                return Message("Spin, buy a vowel or solve.")
        return Message("There are no more consonants. Buy a vowel, solve or pass.")

    def _objection(self, player: int, is_vowel: bool) -> Message | None:
        """Why `player` cannot call a vowel, or a consonant, now. None if they can."""
        if self.stage is Stage.BONUS_PICK:
            if self.picks_left(self.vowels if is_vowel else self.consonants):
                return None
            return Message("Now pick a consonant.") if is_vowel else Message("Now pick a vowel.")
        if self.stage is Stage.CALL and not is_vowel:
            return None
        if self.can_spin and not is_vowel:
            return Message("Spin first, then call a consonant.")
        if self.stage is not Stage.CHOOSE or not is_vowel:
            return self._what_is_due()
        if not self.vowels_remain:
            return Message("There are no more vowels. Spin or solve.")
        if (purse := self.purses.get(player, 0)) < VOWEL_PRICE:
            return Message(
                "A vowel costs {price}, and you have {purse} this round.",
                price=money(VOWEL_PRICE),
                purse=money(purse),
            )
        return None

    def _spin(self, seating: Seating, player: int, context: Context) -> Step[Self]:
        wedges = wheel(self.round)
        place = context.rng.randrange(len(wedges))
        wedge = wedges[place]
        if isinstance(wedge, int):
            spun = Event(EventKind.SPUN, player, count=place, amount=wedge)
            return Step(replace(self, stage=Stage.CALL, stake=wedge), seating, (spun,))
        lost = self.purses.get(player, 0) if wedge is Penalty.BANKRUPT else 0
        what = EventKind.BANKRUPT if wedge is Penalty.BANKRUPT else EventKind.LOST_A_TURN
        step = self._pay(player, -lost).lose_turn(seating, context)
        return step.following(Event(what, player, count=place, amount=lost))

    def _call(self, seating: Seating, player: int, letter: str, context: Context) -> Step[Self]:
        count = len(self.board.secret.match(letter))
        amount = -VOWEL_PRICE if letter in self.vowels else self.stake * count
        event = Event(EventKind.HIT if count else EventKind.MISSED, player, letter, count, amount)
        show = replace(
            self._pay(player, amount)._note(player, letter),
            board=self.board.guess(letter),
            stage=Stage.CHOOSE,
            stake=0,
        )
        if show.board.done:
            return show._end_round(seating, player).following(event)
        if count:
            return Step(replace(show, stalled=0), seating, (event,))
        return show.lose_turn(seating, context).following(event)

    def _solve(self, seating: Seating, player: int, solution: str, context: Context) -> Step[Self]:
        show = replace(
            self._note(player, solution, is_solution=True), board=self.board.solve(solution)
        )
        if not show.board.done:
            wrong = Event(EventKind.WRONG_SOLUTION, player, solution)
            return show.lose_turn(seating, context).following(wrong)
        return show._end_round(seating, player)

    def _picks_in(self, text: str) -> str:
        """The bonus round's letters may come several at a time."""
        if self.stage is not Stage.BONUS_PICK:
            return ""
        language = language_named(self.language)
        letters = language.read_letter(text) or language.letters_of(text)
        return letters if len(self.picks + letters) <= BONUS_CONSONANTS + BONUS_VOWELS else ""

    def _pick(self, seating: Seating, player: int, letter: str) -> Step[Self]:
        show = replace(self, picks=self.picks + letter)
        if len(show.picks) == BONUS_CONSONANTS + BONUS_VOWELS:
            board = replace(self.board, guesses=self.board.guesses + show.picks)
            show = replace(show._note(player, show.picks), board=board, stage=Stage.BONUS_SOLVE)
        done = show.stage is Stage.BONUS_SOLVE and show.board.done
        step = show._end_round(seating, player) if done else Step(show, seating)
        return step.following(Event(EventKind.BONUS_LETTER, player, letter))

    def _note(self, player: int, text: str, *, is_solution: bool = False) -> Self:
        call = ShowCall(player, text, len(self.board.guesses), is_solution)
        return replace(self, calls=(*self.calls, call))

    def _pay(self, player: int, amount: int) -> Self:
        return replace(self, purses={**self.purses, player: self.purses.get(player, 0) + amount})
