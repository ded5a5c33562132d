"""How long the two shows last, and how a casual person fares against the computer.

    python -m benchmarks.shows [wheel] [lingo] [--games N]

The person is a model, not a measurement of real players:

- At the Wheel show they see each answer once a share of its letters is up. The share is drawn for
  each puzzle, around 70%. Until then they call one of the four commonest letters left or, as the
  board fills, more and more often one that they can tell is there. They buy a vowel on half of
  the moves when they can.
- At the Lingo show half of their guesses are familiar words that fit every clue. The others keep
  the exact letters and overlook much of the rest.

Minutes allow the person 10 seconds a Wheel move and 25 a Lingo guess. Computers take their pauses.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby
from random import Random
from statistics import mean, quantiles

from tests.harness.tables import near_miss
from wordbot.content import load_lexicon
from wordbot.content.openings import load_openings
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.actions import Begin, Guess, Move, Pass, Solve, Spin
from wordbot.engine.contest import Context
from wordbot.engine.events import Happening
from wordbot.engine.game import Game
from wordbot.engine.guessers import Opponent, Skill
from wordbot.engine.guessers.moves import choose_move
from wordbot.engine.lingo.show import LingoShow
from wordbot.engine.options import Kind, Options, Rules
from wordbot.engine.play import play
from wordbot.engine.setup import new_game, puzzles_needed
from wordbot.engine.wheel.round import Stage
from wordbot.engine.wheel.show import WheelShow
from wordbot.engine.words.puzzles import letters_of

PERSON = 1
SECONDS_A_MOVE = {Kind.WHEEL: 10, Kind.LINGO: 25}
BY_FREQUENCY = "etaoinsrhldcumfpgwybvkxjqz"

LEXICON = load_lexicon()
OPPONENT = Opponent(LEXICON, load_openings())


@dataclass
class CasualPerson:
    rng: Random
    sees_at: dict[int, float] = field(default_factory=dict)

    def move(self, game: Game) -> Move:
        show = game.contest
        if isinstance(show, WheelShow):
            return self._wheel_move(show)
        assert isinstance(show, LingoShow)
        care = self.rng.choice([Skill.EASY, Skill.NORMAL])
        return Guess(PERSON, OPPONENT.lingo_guess(show.position, care, self.rng))

    def _wheel_move(self, show: WheelShow) -> Move:
        needed = self.sees_at.setdefault(show.round, min(0.92, self.rng.gauss(0.7, 0.12)))
        showing = len(letters_of(show.board.pattern)) / len(letters_of(show.answer.text))
        if show.can_solve and showing >= needed:
            return Solve(PERSON, show.answer.text)
        if show.stage is Stage.BONUS_SOLVE:
            return Solve(PERSON, near_miss(show.board))
        letters = [letter for letter in BY_FREQUENCY if letter in show.callable_letters(PERSON)]
        if show.can_spin and (not letters or self.rng.random() < 0.5):
            return Spin(PERSON)
        if not letters:
            return Pass(PERSON)
        present = [letter for letter in letters if letter in show.board.hidden]
        can_tell = present and self.rng.random() < showing
        return Guess(PERSON, self.rng.choice(present if can_tell else letters[:4]))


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

    def count(self, what: Happening, *, by_computer: bool = False) -> int:
        events = (event for game in self.states for event in game.latest)
        return sum(e.what is what and not (by_computer and e.player == PERSON) for e in events)


def _seconds(game: Game) -> float:
    if game.computer_to_move and game.turn_length:
        return game.turn_length.total_seconds()
    return SECONDS_A_MOVE[game.options.kind]


def matches(options: Options, games: int) -> Iterator[Match]:
    for seed in range(games):
        rng = Random(seed)
        context, person = Context(LEXICON, datetime(2026, 1, 1, tzinfo=UTC), rng), CasualPerson(rng)
        puzzles = rng.sample(load_puzzles(), puzzles_needed(options))
        states = [play(new_game(options, PERSON, context, puzzles=puzzles), Begin(PERSON), context)]
        while not (game := states[-1]).outcome:
            if game.computer_to_move:
                states.append(play(game, choose_move(OPPONENT, game.prompt(), rng), context))
            else:
                states.append(play(game, person.move(game), context))
        yield Match(states)


Column = Callable[[list[Match]], str]


def share(test: Callable[[Match], object]) -> Column:
    return lambda played: f"{mean(bool(test(match)) for match in played):.0%}"


def spread(measure: Callable[[Match], float]) -> Column:
    """The mean, and in brackets the 95th percentile."""

    def column(played: list[Match]) -> str:
        values = list(map(measure, played))
        return f"{mean(values):.1f} ({quantiles(values, n=20)[-1]:.0f})"

    return column


_SHARED = {
    "person wins": share(lambda match: match.person_won),
    "minutes": spread(lambda match: match.minutes),
    "longest wait, s": spread(lambda match: match.longest_wait),
}
COLUMNS = {
    Kind.WHEEL: {
        **_SHARED,
        "moves": spread(lambda match: len(match.states) - 1),
        "computers' wrong solutions": spread(
            lambda match: match.count(Happening.WRONG_SOLUTION, by_computer=True)
        ),
        "a puzzle unsolved": share(lambda match: match.count(Happening.ROUND_LOST)),
    },
    Kind.LINGO: {
        **_SHARED,
        "words": spread(lambda m: m.count(Happening.ROUND_WON) + m.count(Happening.ROUND_LOST)),
        "ends in a Lingo": share(lambda match: _has_line(match.states[-1])),
        "a team never plays": share(lambda match: match.shut_out),
    },
}


def _has_line(game: Game) -> bool:
    assert isinstance(game.contest, LingoShow)
    return any(card.balls_needed == 0 for card in game.contest.cards)


def report(kind: Kind, games: int) -> None:
    bots, columns = 2 if kind is Kind.WHEEL else 1, COLUMNS[kind]
    print(f"\n{kind.title()} show, {games} games a row: mean (95th percentile)\n")
    print(f"| computers | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for skill in Skill:
        played = list(matches(Options(kind, Rules.SHOW, bots=bots, skill=skill), games))
        cells = " | ".join(column(played) for column in columns.values())
        print(f"| {bots} {skill} | {cells} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Simulate the two shows.")
    parser.add_argument("kinds", nargs="*", type=Kind, metavar="wheel|lingo")
    parser.add_argument("--games", type=int, default=300)
    arguments = parser.parse_args()
    for kind in arguments.kinds or Kind:
        report(kind, arguments.games)
