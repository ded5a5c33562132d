"""Lingo on several boards: each has its own secret, and a guess is played on all the unsolved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from wordbot.engine.actions import Guess, Hint, MeaningHint, Move
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event, EventKind
from wordbot.engine.lingo.classic import (
    ATTEMPT_LIMIT,
    FIRST_LETTER,
    HARD,
    Attempt,
    ClassicLingo,
    Lingo,
)
from wordbot.engine.lingo.position import BoardsPrompt
from wordbot.engine.options import Kind, Options, Picker
from wordbot.engine.prompt import Prompt
from wordbot.engine.refusals import Illegal, NoMoreHints
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.picking import deal_words
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.secret import HIDDEN, SecretWord
from wordbot.engine.words.spelling import without_stops
from wordbot.i18n import N_, Message


@dataclass(frozen=True)
class Boards(Contest):
    boards: tuple[Lingo, ...]
    """Each has the guesses up to the one that solved it."""
    type: Literal["lingo_boards"] = "lingo_boards"

    @property
    def secrets(self) -> tuple[SecretWord, ...]:
        return tuple(board.secret for board in self.boards)

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return max((board.attempts for board in self.boards), key=len)

    @property
    def unsolved(self) -> list[Lingo]:
        return [board for board in self.boards if not board.solved]

    @property
    def limit(self) -> int | None:
        return self.boards[0].limit

    @property
    def solvers(self) -> Counter[int]:
        """How many boards each has solved."""
        return Counter(board.attempts[-1].player for board in self.boards if board.solved)

    @property
    def board_to_hint(self) -> int | None:
        """The one with most left to find."""
        hidden = {n: b.placed.count(HIDDEN) for n, b in enumerate(self.boards) if b.can_hint}
        return max(hidden, key=hidden.__getitem__, default=None)

    def read_guess(self, text: str, lexicon: Lexicon) -> str:
        unsolved, typed = self.unsolved, lexicon.language.fold(without_stops(text))
        # A secret's own board accepts it even if the word list has changed under the game.
        judge = next((board for board in unsolved if board.secret.text == typed), unsolved[0])
        if len(unsolved) == 1:
            return judge.read_guess(text, lexicon)
        word = replace(judge, hard=False).read_guess(text, lexicon)
        if judge.hard and all(board.hard_mode_fault(word) for board in unsolved):
            raise Illegal("Hard mode: your guess must use all the letters found on one board.")
        return word

    def prompt(self, player: int, skill: Skill, rivals: int = 0) -> Prompt:
        positions = (replace(board.position, rivals=rivals) for board in self.unsolved)
        return BoardsPrompt(player, skill, tuple(positions))

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        if isinstance(move, MeaningHint):
            raise Illegal("On several boards, a hint is a letter and never a meaning.")
        if isinstance(move, Hint):
            return self._hint(seating, move, context)
        if not isinstance(move, Guess):
            raise Illegal("In Lingo, a move is a whole word.")
        player, word = move.player, self.read_guess(move.text, context.lexicon)
        boards = (b if b.solved else b.with_attempt(player, word) for b in self.boards)
        after = replace(self, boards=tuple(boards))
        events = [Event(EventKind.GUESSED, player, word)]
        if len(after.unsolved) < len(self.unsolved):
            events.append(Event(EventKind.ROUND_WON, player, word))
        if outcome := after._outcome(seating):
            return Step(after, seating, tuple(events), outcome)
        return Step(after, seating.pass_turn(), tuple(events))

    def _hint(self, seating: Seating, hint: Hint, context: Context) -> Step[Self]:
        if (number := self.board_to_hint) is None:
            raise NoMoreHints
        step = self.boards[number].play(seating, hint, context)
        boards = (*self.boards[:number], step.contest, *self.boards[number + 1 :])
        return Step(replace(self, boards=boards), seating, step.events)

    def _outcome(self, seating: Seating) -> Outcome | None:
        if self.unsolved:
            return Outcome(Ending.OUT_OF_TRIES) if len(self.attempts) == self.limit else None
        solved = {player: count for player, count in self.solvers.items() if player in seating}
        most = max(solved.values())
        return Outcome(Ending.WON, tuple(player for player in solved if solved[player] == most))


class TooFewWords(Illegal):
    def __init__(self, boards: int) -> None:
        super().__init__(
            N_(
                "{boards} boards need {boards} words of one length, and there are too few. "
                "Try fewer `boards`, or another `length` or `pack`."
            ),
            boards=boards,
        )


class SeveralBoards:
    """Mixed in before a definition, to make it the one that `boards` of two or more leads to."""

    has_several_boards = True

    def check(self, options: Options) -> None:
        if options.picker is Picker.ME:
            raise Illegal("A picker sets one word, so leave out `picker` or `boards`.")
        if (options[ATTEMPT_LIMIT] or options.boards) < options.boards:
            raise Illegal("{boards} boards need at least {boards} attempts.", boards=options.boards)

    def secrets_needed(self, options: Options) -> int:
        """From a pack of mixed lengths, so many that one length must have enough."""
        limits = options.length_limits
        lengths = limits.most - limits.least + 1 if options.pack and not options.length else 1
        return (options.boards - 1) * lengths + 1

    def words(self, options: Options, context: Context, drawn: Sequence[Puzzle]) -> list[str]:
        """Different, and of one length."""
        count, by_length = self.secrets_needed(options), dict[int, list[str]]()
        for word in dict.fromkeys(deal_words(options, context, count, drawn)):
            alike = by_length.setdefault(len(word), [])
            alike.append(word)
            if len(alike) == options.boards:
                return alike
        raise TooFewWords(options.boards)


class BoardsRules(SeveralBoards, Definition[Boards]):
    name = "lingo-boards"
    title = Message("Several boards")
    kind = Kind.LINGO
    contest = Boards
    options = ClassicLingo.options
    has_lobby = False
    lets_newcomers_cut_in = True

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> Boards:
        first_letter, limit, hard = options[FIRST_LETTER], options[ATTEMPT_LIMIT], options[HARD]
        return Boards(
            tuple(
                Lingo.new(secret, first_letter=first_letter, limit=limit, hard=hard)
                for secret in self.words(options, context, puzzles)
            )
        )

    def legal_moves(self, contest: Boards, player: int) -> set[type[Move]]:
        return {Guess} if contest.board_to_hint is None else {Guess, Hint}

    def prompt(self, contest: Boards, seating: Seating, player: int, skill: Skill) -> Prompt:
        return contest.prompt(player, skill, rivals=len(seating.active) - 1)

    def leaders(self, contest: Boards, seating: Seating) -> tuple[int, ...]:
        """Whoever has more than half of the boards."""
        solvers, half = contest.solvers, len(contest.boards) / 2
        return tuple(player for player in seating.players if solvers[player] > half)

    def can_be_analysed(self, contest: Boards) -> bool:
        return bool(contest.attempts)

    def effort(self, contest: Boards) -> int:
        return len(contest.attempts)
