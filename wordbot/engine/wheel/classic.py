"""Classic Wheel: call letters, and keep the turn until you miss."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from wordbot.engine.actions import Guess, Hint, MeaningHint, Move, Solve
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event, EventKind
from wordbot.engine.meaning_hint import ShownMeaning, can_show_meaning, masked_meaning
from wordbot.engine.option_types import Option, TryLimit
from wordbot.engine.options import BOTS, LENGTH, PACE, PACK, PICKER, RULES, SKILL, Kind, Options
from wordbot.engine.prompt import Prompt
from wordbot.engine.reading import Reading
from wordbot.engine.refusals import Illegal, NoMoreHints
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.position import WheelPosition, WheelPrompt
from wordbot.engine.wheel.reading import read_at_board
from wordbot.engine.wheel.typos import refuse_typo
from wordbot.engine.words.language import Language
from wordbot.engine.words.parsing import read_letter
from wordbot.engine.words.picking import deal_words
from wordbot.engine.words.puzzles import WORD_CATEGORY, Puzzle
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import Message

_MISSES = TryLimit(
    "misses", Message("Misses"), Message("Misses allowed in all (default: 0, unlimited)"), 0, 26
)


@dataclass(frozen=True)
class Call:
    player: int
    text: str
    how: Literal["letter", "solution", "hint"] = "letter"

    def on(self, board: Board) -> Board:
        return board.solve(self.text) if self.how == "solution" else board.guess(self.text)


@dataclass(frozen=True)
class Wheel(Contest):
    board: Board
    calls: tuple[Call, ...] = ()
    limit: int | None = None
    """The misses that lose the game, counted over all players."""
    type: Literal["wheel"] = "wheel"
    category: str = ""
    """The clue that came with a pack's phrase."""
    meaning: ShownMeaning | None = None
    always_listed: bool = False
    """Whether its secret had to be a dictionary word, as a pack's need not."""

    @classmethod
    def new(cls, word: str, *, limit: int | None = None) -> Self:
        return cls(Board(SecretWord(word)), limit=limit)

    @property
    def answer(self) -> SecretWord:
        return self.board.secret

    @property
    def can_hint(self) -> bool:
        """The last hidden letter is never handed out."""
        return len(self.board.hidden) > 1

    @property
    def position(self) -> WheelPosition:
        return self.board.position

    @property
    def moves(self) -> list[Call]:
        """The calls that players made themselves."""
        return [call for call in self.calls if call.how != "hint"]

    def read(self, player: int, text: str, language: Language) -> Reading:
        return read_at_board(self.board, player, text, language)

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        if isinstance(move, MeaningHint):
            masked = masked_meaning(self.answer, self.meaning, context.lexicon)
            wheel = replace(self, meaning=ShownMeaning(move.player, masked, len(self.calls)))
            return Step(wheel, seating, (Event(EventKind.HINTED, move.player),))
        call = self._read(move, context)
        board = call.on(self.board)
        wheel = replace(self, board=board, calls=(*self.calls, call))
        events = _events(call, board)
        if board.done:
            return Step(wheel, seating, events, Outcome(Ending.WON, (move.player,)))
        if board.miss_count == self.limit:
            return Step(wheel, seating, events, Outcome(Ending.OUT_OF_TRIES))
        missed = board.miss_count > self.board.miss_count
        return Step(wheel, seating.pass_turn() if missed else seating, events)

    def _read(self, move: Move, context: Context) -> Call:
        match move:
            case Guess(player, text):
                return Call(player, read_letter(text, context.lexicon.language))
            case Solve(player, text):
                board, lexicon = self.board, context.lexicon
                solution = board.read_solution(text, lexicon)
                refuse_typo(board, player, solution, lexicon, always_listed=self.always_listed)
                return Call(player, solution, "solution")
            case Hint(player) if self.can_hint:
                return Call(player, context.rng.choice(sorted(self.board.hidden)), "hint")
            case Hint():
                raise NoMoreHints
            case _:
                raise Illegal("Classic rules have no spinning. Guess a letter or solve.")


class ClassicWheel(Definition[Wheel]):
    name = "wheel"
    title = Message("Wheel")
    description = Message("Guess a letter at a time, or spin for money with --rules show.")
    rules_title = Message("Classic rules")
    kind = Kind.WHEEL
    contest = Wheel
    options: tuple[Option[Any], ...] = (RULES, LENGTH, _MISSES, BOTS, SKILL, PICKER, PACE, PACK)
    takes_unlisted_words = True

    def takes_phrases(self, options: Options) -> bool:
        return True

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> Wheel:
        word = word or deal_words(options, context, drawn=puzzles)[0]
        wheel = Wheel.new(word, limit=options[_MISSES])
        clues = (p.category for p in puzzles if p.phrase == word and p.category != WORD_CATEGORY)
        return replace(wheel, category=next(clues, ""), always_listed=options.pack is None)

    def legal_moves(self, contest: Wheel, player: int) -> set[type[Move]]:
        return {Guess, Solve, Hint} if contest.can_hint else {Guess, Solve}

    def offers_meaning(self, contest: Wheel) -> bool:
        return can_show_meaning(contest.answer, contest.meaning)

    def prompt(self, contest: Wheel, seating: Seating, player: int, skill: Skill) -> Prompt:
        return WheelPrompt(player, skill, contest.position, may_solve=True)

    def can_be_analysed(self, contest: Wheel) -> bool:
        return bool(contest.moves)

    def effort(self, contest: Wheel) -> int:
        return contest.board.miss_count


def _events(call: Call, board: Board) -> tuple[Event, ...]:
    if call.how == "hint":
        return (Event(EventKind.HINTED, call.player, call.text),)
    if call.how == "solution":
        return () if board.done else (Event(EventKind.WRONG_SOLUTION, call.player, call.text),)
    count = len(board.secret.match(call.text))
    return (Event(EventKind.HIT if count else EventKind.MISSED, call.player, call.text, count),)
