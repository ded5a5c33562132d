"""A model of a casual player, and whole games between it and the computer, on the real engine.

It is a model, not a measurement of real players, and shares no setting with the computer's skills.

- At Lingo half of its guesses are familiar words that fit every clue. The others keep the exact
  letters and overlook much of the rest, though less with each turn.
- At Wheel it sees each answer once a share of the letters is up. The share is drawn for each
  puzzle, around 70%. Until then it calls one of the four commonest letters left or, as the board
  fills, more and more often one that it can tell is there. In the show it buys a vowel on half of
  the moves when it can.
- In a Lingo race its first guess takes 6 to 14 seconds, and each of the others 15 to 35.
- In a Wheel race it takes 2 to 6 seconds to react, and 0.3 to type each letter. If its share never
  shows, it does not solve.
- At the puzzle word it does the same, but its share is drawn around 40%.

Where players take turns, a Wheel move counts as 10 seconds and a Lingo guess as 25.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import groupby
from random import Random

import numpy as np

from tests.harness.tables import near_miss
from wordbot.content import load_lexicon
from wordbot.content.bundled import load_openings
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.actions import Action, Begin, Guess, Move, Pass, Solve, Spin, Tick
from wordbot.engine.contest import Context
from wordbot.engine.events import EventKind
from wordbot.engine.game import Game
from wordbot.engine.guessers.lingo.search import some_candidates
from wordbot.engine.guessers.players.casual import nearest_to_solved
from wordbot.engine.guessers.players.moves import choose_move
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.guessers.words.vocabulary import FAMILIAR
from wordbot.engine.lingo.boards import Boards
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.lingo.scoring import placed_letters
from wordbot.engine.lingo.show import LingoShow
from wordbot.engine.options import Kind, Options
from wordbot.engine.play import play
from wordbot.engine.puzzle_word.race import PuzzleWordRace
from wordbot.engine.races.revealing import RevealingRace
from wordbot.engine.refusals import Offensive, UnknownWord
from wordbot.engine.setup import new_game, puzzles_needed
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.wheel.round import Stage
from wordbot.engine.wheel.show import WheelShow
from wordbot.engine.words.puzzles import letters_of

PERSON = 1
START = datetime(2026, 1, 1, tzinfo=UTC)
SECONDS_A_MOVE = {Kind.WHEEL: 10, Kind.LINGO: 25}
BY_FREQUENCY = "etaoinsrhldcumfpgwybvkxjqz"
TURNS_TO_FOCUS = 12

LEXICON = load_lexicon()
OPPONENT = Opponent(LEXICON, load_openings())


@dataclass
class CasualPerson:
    rng: Random
    sees_at: dict[int, float] = field(default_factory=dict)

    def move(self, game: Game) -> Move:
        match contest := game.contest:
            case Lingo() | LingoShow():
                return self._lingo_guess(contest.position)
            case LingoRace():
                return self._boards_guess(contest.boards_of(PERSON))
            case Boards():
                return self._boards_guess(contest)
            case WheelShow():
                return self._show_move(contest)
            case Wheel() if not self._sees(contest.board):
                fresh = [letter for letter in BY_FREQUENCY if letter not in contest.board.guesses]
                return self._call(contest.board, fresh)
        return Solve(PERSON, contest.answer.text)

    def next_move_at(self, game: Game, now: datetime) -> datetime | None:
        """In a race, from its start or from the last move. None is never."""
        race = game.contest
        if isinstance(race, LingoRace) and not race.is_done(PERSON):
            seconds = (15, 35) if race.entry(PERSON).tries else (6, 14)
            return now + timedelta(seconds=self.rng.uniform(*seconds))
        if isinstance(race, RevealingRace) and not race.is_done(PERSON):
            typing = self.rng.uniform(2, 6) + 0.3 * len(letters_of(race.answer.text))
            is_scrambled = isinstance(race, PuzzleWordRace)
            needed = self.rng.gauss(0.4, 0.2) if is_scrambled else self._share_needed()
            for at in (timedelta(), *race.turning_times):
                if 1 - race.hidden_share(at) >= needed:
                    return now + at + timedelta(seconds=typing)
        return None

    def _boards_guess(self, contest: Boards) -> Guess:
        positions = [board.position for board in contest.unsolved]
        pool = OPPONENT.vocabulary.pool(len(positions[0].given))
        return self._lingo_guess(nearest_to_solved(pool, positions))

    def _lingo_guess(self, position: LingoPosition) -> Guess:
        pool = OPPONENT.vocabulary.pool(len(position.given))
        attention = len(position.clues) / TURNS_TO_FOCUS
        if self.rng.random() < 0.5 or attention >= 1:
            ids = some_candidates(pool, position)
        else:
            fits = pool.showing(placed_letters(position.given, position.clues))
            for guess, status in position.clues:
                fits &= ~pool.showing(guess)
                for place, (letter, mark) in enumerate(zip(guess, status, strict=True)):
                    if not mark.isupper() and self.rng.random() < attention:
                        fits &= pool.letters[place] != pool.index_of(letter)
                        fits &= (pool.places[pool.index_of(letter)] != 0) == (
                            letter in status.lower()
                        )
            ids = np.flatnonzero(fits)
        ids = ids[pool.weights[ids] >= FAMILIAR]
        running = pool.weights[ids].cumsum()
        return Guess(PERSON, pool.word(ids[running.searchsorted(self.rng.random() * running[-1])]))

    def _sees(self, board: Board, puzzle: int = 1) -> bool:
        return _showing(board) >= self._share_needed(puzzle)

    def _share_needed(self, puzzle: int = 1) -> float:
        if puzzle not in self.sees_at:
            self.sees_at[puzzle] = min(0.92, self.rng.gauss(0.7, 0.12))
        return self.sees_at[puzzle]

    def _show_move(self, show: WheelShow) -> Move:
        if show.can_solve and self._sees(show.board, show.round):
            return Solve(PERSON, show.answer.text)
        if show.stage is Stage.BONUS_SOLVE:
            return Solve(PERSON, near_miss(show.board))
        letters = sorted(show.callable_letters(PERSON), key=BY_FREQUENCY.index)
        if show.can_spin and (not letters or self.rng.random() < 0.5):
            return Spin(PERSON)
        return self._call(show.board, letters) if letters else Pass(PERSON)

    def _call(self, board: Board, letters: list[str]) -> Guess:
        hidden = board.hidden
        present = [letter for letter in letters if letter in hidden]
        can_tell = present and self.rng.random() < _showing(board)
        return Guess(PERSON, self.rng.choice(present if can_tell else letters[:4]))


def _showing(board: Board) -> float:
    pattern = board.pattern
    shown = sum(map(str.isalpha, pattern))
    return shown / (shown + pattern.count("_"))


@dataclass
class Match:
    states: list[Game]
    """From the first turn to the end."""

    @property
    def person_won(self) -> bool:
        outcome = self.states[-1].outcome
        return outcome is not None and PERSON in outcome.winners

    @property
    def minutes(self) -> float:
        return sum(map(_seconds, self.states[:-1])) / 60

    @property
    def longest_wait(self) -> float:
        """The most seconds in a row that the person spent watching."""
        runs = groupby(self.states[:-1], lambda game: game.computer_to_move)
        return max((sum(map(_seconds, run)) for watching, run in runs if watching), default=0)

    @property
    def shut_out(self) -> bool:
        """Whether some player never had a turn."""
        return not {game.current for game in self.states} >= {*self.states[0].seating.players}

    def count(self, what: EventKind, *, by_computer: bool = False) -> int:
        events = (event for game in self.states for event in game.latest)
        return sum(e.what is what and not (by_computer and e.player == PERSON) for e in events)


def _seconds(game: Game) -> float:
    if game.computer_to_move and game.turn_length:
        return game.turn_length.total_seconds()
    return SECONDS_A_MOVE[game.options.kind]


def matches(options: Options, games: int) -> Iterator[Match]:
    """The person starts each game, and so moves first."""
    for seed in range(games):
        rng = Random(seed)
        context = Context(LEXICON, START, rng)
        puzzles = rng.sample(load_puzzles(), puzzles_needed(options))
        game = new_game(options, PERSON, context, puzzles=puzzles)
        game = game if game.begun else play(game, Begin(PERSON), context)
        states = _race if game.flow.has_own_boards else _in_turns
        yield Match([game, *states(game, CasualPerson(rng), rng)])


def _in_turns(game: Game, person: CasualPerson, rng: Random) -> Iterator[Game]:
    context = Context(LEXICON, START, rng)
    while not game.outcome:
        thinks = game.computer_to_move
        move = choose_move(OPPONENT, game.prompt(), rng) if thinks else person.move(game)
        try:
            game = play(game, move, context)
        except (UnknownWord, Offensive):  # such a near miss is free, and gets corrected
            game = play(game, Solve(PERSON, game.contest.answer.text), context)
        yield game


def _race(game: Game, person: CasualPerson, rng: Random) -> Iterator[Game]:
    moves_at = person.next_move_at(game, START)
    action: Action
    while not game.outcome:
        assert game.due is not None
        if moves_at and moves_at < game.due:
            game = play(game, person.move(game), Context(LEXICON, moves_at, rng))
            moves_at = person.next_move_at(game, moves_at)
        else:
            action = choose_move(OPPONENT, game.prompt(), rng) if game.computer_to_move else Tick()
            game = play(game, action, Context(LEXICON, game.due, rng))
        yield game
