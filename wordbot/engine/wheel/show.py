"""The Wheel show: several rounds for money, any tie-break, then a bonus round for the leader."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import ClassVar, Literal, Self

from wordbot.engine.actions import Guess, Move, Pass, Solve, Spin
from wordbot.engine.contest import Context, Ending, Outcome, Result, Step
from wordbot.engine.definition import Definition
from wordbot.engine.events import SPINS, Event, EventKind
from wordbot.engine.option_types import Number
from wordbot.engine.options import BOTS, PACE, PACK, PICKER, RULES, SKILL, Kind, Options, Rules
from wordbot.engine.prompt import Prompt
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.position import WheelPrompt
from wordbot.engine.wheel.round import ShowCall, Stage, WheelRound
from wordbot.engine.wheel.wedges import MAX_ROUNDS
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import Message

MINIMUM_BANK = 1000
SPARE_PUZZLES = 2
"""One for a tie-break and one for the bonus round."""
BONUS_PRIZE = 25_000

_USUAL_ROUNDS = 3
_ROUNDS: Number[int] = Number(
    "rounds",
    Message("Rounds"),
    Message("Rounds in the show (default: {usual})", usual=_USUAL_ROUNDS),
    1,
    MAX_ROUNDS,
    default=_USUAL_ROUNDS,
    picker_default=1,
)
_PURSE_WORTH_BANKING = 3000
"""With less, the best computer spins on even when it has an answer, since money wins the show."""


@dataclass(frozen=True)
class PlayedPuzzle:
    board: Board
    calls: tuple[ShowCall, ...]


@dataclass(frozen=True)
class WheelShow(WheelRound):
    puzzles: tuple[Puzzle, ...]
    """All are drawn at the start, so that a stored game needs no puzzle list."""
    rounds: int
    banks: Mapping[int, int] = field(default_factory=dict)
    opener: int | None = None
    before_opener: tuple[int, ...] = ()
    """Who sat before the round's opener. It marks their place, should they leave."""
    type: Literal["wheel_show"] = "wheel_show"
    past: tuple[PlayedPuzzle, ...] = ()
    """The puzzles before this one. Its analysis says if the first are missing."""

    @classmethod
    def new(cls, puzzles: Sequence[Puzzle], rounds: int) -> Self:
        return cls(tuple(puzzles), rounds, board=Board(SecretWord(puzzles[0].phrase)))

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.round - 1]

    @property
    def secrets_to_come(self) -> tuple[SecretWord, ...]:
        return tuple(SecretWord(puzzle.phrase) for puzzle in self.puzzles[self.round :])

    @property
    def previous(self) -> Board | None:
        return self.past[-1].board if self.past else None

    @property
    def played(self) -> tuple[PlayedPuzzle, ...]:
        """Those that are past, and this one so far."""
        return (*self.past, PlayedPuzzle(self.board, self.calls))

    @property
    def in_tie_break(self) -> bool:
        return self.round > self.rounds and not self.in_bonus

    def begin(self, seating: Seating, context: Context) -> Step[Self]:
        return self._open_round(seating)

    def _open_round(self, seating: Seating) -> Step[Self]:
        opener = self._next_opener(seating)
        before = tuple(takewhile(lambda player: player != opener, seating.players))
        return Step(replace(self, opener=opener, before_opener=before), seating.give_turn(opener))

    def _next_opener(self, seating: Seating, among: Container[int] | None = None) -> int | None:
        passed = [player for player in (*self.before_opener, self.opener) if player in seating]
        return seating.after(passed[-1] if passed else None, among)

    def _end_round(self, seating: Seating, solver: int | None = None) -> Step[Self]:
        if self.in_bonus:
            return self._finish(seating)
        if solver is None:
            lost = Event(EventKind.ROUND_LOST, text=self.puzzle.phrase)
            return self._next_round(seating).following(lost)
        amount = max(MINIMUM_BANK, self.purses.get(solver, 0))
        won = Event(EventKind.ROUND_WON, solver, self.puzzle.phrase, amount=amount)
        return self._bank(solver, amount)._next_round(seating).following(won)

    def _next_round(self, seating: Seating) -> Step[Self]:
        board = Board(SecretWord(self.puzzles[self.round].phrase))
        show = replace(self, board=board, round=self.round + 1, purses={}, stalled=0)
        show = replace(show, past=self.played, calls=())
        if show.round <= self.rounds:
            return show._open_round(seating)

        most = max(self.banks.get(player, 0) for player in seating.players)
        tied = [player for player in seating.players if self.banks.get(player, 0) == most]
        leaders = [player for player in tied if player in seating.active]
        if not leaders:
            # A benched leader still wins, but the bonus round is skipped.
            return Step(self, seating, outcome=Outcome(Ending.WON, tuple(tied)))
        if len(leaders) > 1 and not self.in_tie_break:
            opener = self._next_opener(seating, leaders)
            show = replace(show, contenders=tuple(leaders))
            return Step(show, seating.give_turn(opener), (Event(EventKind.TIE_BREAK),))
        if len(leaders) > 1:
            return Step(self, seating, outcome=Outcome(Ending.WON, tuple(leaders)))
        board = replace(board, guesses=language_named(self.language).bonus_letters)
        show = replace(show, board=board, stage=Stage.BONUS_PICK, contenders=tuple(leaders))
        bonus = Event(EventKind.BONUS_ROUND, leaders[0])
        return Step(show, seating.give_turn(leaders[0]), (bonus,))

    def _finish(self, seating: Seating) -> Step[Self]:
        """The leader wins the show whatever comes of the bonus round."""
        assert self.contenders is not None
        leader, outcome = self.contenders[0], Outcome(Ending.WON, self.contenders)
        if not self.board.done:
            return Step(self, seating, outcome=outcome)
        prize = Event(EventKind.BONUS_WON, leader, amount=BONUS_PRIZE)
        return Step(self._bank(leader, BONUS_PRIZE), seating, (prize,), outcome)

    def _bank(self, player: int, amount: int) -> Self:
        return replace(self, banks={**self.banks, player: self.banks.get(player, 0) + amount})


@dataclass(frozen=True)
class WheelShowPrompt(WheelPrompt):
    stage: Stage
    letters: str
    """Those that may be called now."""
    can_spin: bool
    wants_money: bool


class WheelShowRules(Definition[WheelShow]):
    name = "wheel-show"
    title = Message("Wheel show")
    rules_title = Message("Television show rules")
    kind = Kind.WHEEL
    rules = Rules.SHOW
    contest = WheelShow
    options = (RULES, _ROUNDS, BOTS, SKILL, PICKER, PACE, PACK)
    has_interludes = True
    longer_pauses: ClassVar[Mapping[EventKind, float]] = {
        **Definition.longer_pauses,
        **dict.fromkeys(SPINS, 3),
    }

    def puzzles_needed(self, options: Options) -> int:
        return options[_ROUNDS] + SPARE_PUZZLES

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> WheelShow:
        show = WheelShow.new(puzzles[: self.puzzles_needed(options)], options[_ROUNDS])
        return replace(show, language=options.language)

    def legal_moves(self, contest: WheelShow, player: int) -> set[type[Move]]:
        allowed: dict[type[Move], object] = {
            Guess: contest.callable_letters(player),
            Spin: contest.can_spin,
            Solve: contest.can_solve,
            Pass: contest.can_pass,
        }
        return {move for move, is_allowed in allowed.items() if is_allowed}

    def prompt(self, contest: WheelShow, seating: Seating, player: int, skill: Skill) -> Prompt:
        is_poor = contest.purses.get(player, 0) < _PURSE_WORTH_BANKING
        return WheelShowPrompt(
            player,
            skill,
            contest.board.position,
            contest.can_solve,
            contest.stage,
            contest.callable_letters(player),
            contest.can_spin,
            wants_money=skill is Skill.BEST and is_poor and not contest.in_tie_break,
        )

    def picked_secret(self, contest: WheelShow) -> str:
        return contest.puzzles[0].phrase

    def can_be_analysed(self, contest: WheelShow) -> bool:
        return any(puzzle.calls for puzzle in contest.played)

    def decided(self, contest: WheelShow) -> Outcome | None:
        return Outcome(Ending.WON, contest.contenders or ()) if contest.in_bonus else None

    def leaders(self, contest: WheelShow, seating: Seating) -> tuple[int, ...]:
        banks = {player: bank for player, bank in contest.banks.items() if player in seating}
        return tuple(player for player, bank in banks.items() if bank == max(banks.values()))

    def winnings(self, contest: WheelShow, player: int) -> int:
        return contest.banks.get(player, 0)

    def ranking_score(self, result: Result) -> int:
        return result.winnings
