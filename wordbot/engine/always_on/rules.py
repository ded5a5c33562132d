"""Classic Lingo and Wheel as an always-on channel plays them."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import TypeVar

from wordbot.engine.actions import Guess, Hint, Move, Solve
from wordbot.engine.always_on.points import Award, lingo_awards, wheel_awards
from wordbot.engine.contest import Context, Ending, Outcome, Step
from wordbot.engine.definition import Carries, Definition
from wordbot.engine.events import Event, EventKind
from wordbot.engine.lingo.classic import ClassicLingo, Lingo
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.options import LENGTH, PACK, Kind, Mode, Options
from wordbot.engine.refusals import Illegal
from wordbot.engine.seats.seating import Seating
from wordbot.engine.wheel.classic import Call, ClassicWheel, Wheel
from wordbot.engine.words.puzzles import Puzzle
from wordbot.i18n import Message

C = TypeVar("C", Lingo, Wheel)

NOBODY = 0
"""The starter of a game that no member started."""
STUCK = 3
"""This many moves in a row that find nothing earn a free letter."""
LAST_TRIES = 6
"""The last letter is never given. After this many more, the word is lost."""
LEADERBOARD = "always-on"


class AlwaysOn(Definition[C]):
    mode = Mode.ALWAYS_ON
    flow = "no_seats"
    has_lobby = False
    carries = Carries.NOTHING
    scores_each_move = True

    @property
    def leaderboard(self) -> str:
        return LEADERBOARD

    @abstractmethod
    def awards(self, contest: C) -> list[Award]:
        """One for each move so far."""

    @abstractmethod
    def _give_letter(self, contest: C, rng: Random) -> tuple[C, str]: ...

    @abstractmethod
    def _moves_before_gift(self, contest: C) -> int:
        """Before the latest letter that was given, or 0 if none has been."""

    def play(self, contest: C, seating: Seating, move: Move, context: Context) -> Step[C]:
        if isinstance(move, Hint):
            raise Illegal("There are no hints here. Keep guessing, and I'll give a letter.")
        step: Step[C] = contest.play(seating, move, context)
        if step.contest.can_hint and self._fruitless(step.contest) >= STUCK:
            helped, letter = self._give_letter(step.contest, context.rng)
            gift = Event(EventKind.FREE_LETTER, text=letter)
            return replace(step, contest=helped, events=(*step.events, gift))
        is_lost = self.tries_left(step.contest) == 0
        return replace(step, outcome=Outcome(Ending.OUT_OF_TRIES)) if is_lost else step

    def tries_left(self, contest: C) -> int | None:
        """None while there is still a letter to give."""
        return None if contest.can_hint else max(0, LAST_TRIES - self._fruitless(contest))

    def _fruitless(self, contest: C) -> int:
        """How many moves in a row have found nothing, since any letter was last given."""
        awards = reversed(self.awards(contest)[self._moves_before_gift(contest) :])
        return sum(1 for _ in takewhile(lambda award: not award.points, awards))


class AlwaysOnLingo(AlwaysOn[Lingo]):
    name = LEADERBOARD
    title = Message("Always-on Lingo")
    kind = Kind.LINGO
    contest = Lingo
    options = (LINGO_LENGTH, PACK)

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> Lingo:
        return ClassicLingo().deal(options, context, word, puzzles)

    def legal_moves(self, contest: Lingo, player: int) -> set[type[Move]]:
        return {Guess}

    def awards(self, contest: Lingo) -> list[Award]:
        return list(lingo_awards(contest))

    def _give_letter(self, contest: Lingo, rng: Random) -> tuple[Lingo, str]:
        return contest.hand_out_letter()

    def _moves_before_gift(self, contest: Lingo) -> int:
        return sum(attempt.given != contest.given for attempt in contest.attempts)


class AlwaysOnWheel(AlwaysOn[Wheel]):
    name = "always-on-wheel"
    title = Message("Always-on Wheel")
    kind = Kind.WHEEL
    contest = Wheel
    options = (LENGTH, PACK)

    def takes_phrases(self, options: Options) -> bool:
        return True

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> Wheel:
        return ClassicWheel().deal(options, context, word, puzzles)

    def legal_moves(self, contest: Wheel, player: int) -> set[type[Move]]:
        return {Guess, Solve}

    def awards(self, contest: Wheel) -> list[Award]:
        return list(wheel_awards(contest))

    def _give_letter(self, contest: Wheel, rng: Random) -> tuple[Wheel, str]:
        gift = Call(NOBODY, rng.choice(sorted(contest.board.hidden)), "hint")
        calls = (*contest.calls, gift)
        return replace(contest, board=gift.on(contest.board), calls=calls), gift.text

    def _moves_before_gift(self, contest: Wheel) -> int:
        gifts = [at for at, call in enumerate(contest.calls) if call.how == "hint"]
        return gifts[-1] + 1 - len(gifts) if gifts else 0
