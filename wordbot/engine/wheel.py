"""Classic Wheel: call letters, and keep the turn until you miss."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from wordbot.engine.actions import Guess, Hint, Move, Solve
from wordbot.engine.board import Board
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, Happening
from wordbot.engine.guessers.positions import WheelPosition
from wordbot.engine.puzzles import letters_of
from wordbot.engine.refusals import Illegal
from wordbot.engine.seating import Seating
from wordbot.engine.secret import SecretWord
from wordbot.engine.typed import read_letter, read_solution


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

    def history(self) -> list[tuple[int, WheelPosition, str]]:
        """Each letter or solution with its player and the position that they faced."""
        board, moves = Board(self.board.secret), []
        for call in self.calls:
            if call.how != "hint":
                moves.append((call.player, board.position, letters_of(call.text)))
            board = call.on(board)
        return moves

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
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
                return Call(player, read_letter(text))
            case Solve(player, text):
                return Call(player, read_solution(text, context.lexicon, self.answer), "solution")
            case Hint(player) if self.can_hint:
                return Call(player, context.rng.choice(sorted(self.board.hidden)), "hint")
            case Hint():
                raise Illegal("No more hints: the last letter is yours to find.")
            case _:
                raise Illegal("Classic rules have no spinning. Guess a letter or solve.")


def _events(call: Call, board: Board) -> tuple[Event, ...]:
    if call.how == "hint":
        return (Event(Happening.HINTED, call.player, call.text),)
    if call.how == "solution":
        return () if board.done else (Event(Happening.WRONG_SOLUTION, call.player, call.text),)
    count = len(board.secret.match(call.text))
    return (Event(Happening.HIT if count else Happening.MISSED, call.player, call.text, count),)
