"""Plays a guesser against every secret of a list, and totals what that cost."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter

from wordbot.engine.guessers import LingoGuesser, WheelGuesser
from wordbot.engine.lingo.scoring import Clue, score
from wordbot.engine.wheel.board import Board, masked
from wordbot.engine.words.secret import HIDDEN, SecretWord


@dataclass(frozen=True)
class Costs:
    """A game costs its guesses in Lingo, and its misses in Wheel."""

    games_by_cost: dict[int, int]
    seconds: float

    @property
    def games(self) -> int:
        return sum(self.games_by_cost.values())

    @property
    def total(self) -> int:
        return sum(cost * games for cost, games in self.games_by_cost.items())

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def worst(self) -> int:
        return max(self.games_by_cost)


def play_out(
    guesser: LingoGuesser | WheelGuesser,
    secrets: Sequence[str],
    on_game: Callable[[], object] = lambda: None,
    *,
    unlisted: bool = False,
) -> Costs:
    """One game for each secret. Games that reach the same position share one move.

    `unlisted` tells a Wheel guesser that its list lacks them.
    """
    started, costs = perf_counter(), Counter[int]()
    games = (
        _lingo(guesser, secrets)
        if isinstance(guesser, LingoGuesser)
        else _wheel(partial(guesser.guess, unlisted=unlisted), secrets)
    )
    for cost in games:
        costs[cost] += 1
        on_game()
    return Costs(dict(sorted(costs.items())), perf_counter() - started)


def _lingo(
    guesser: LingoGuesser, secrets: Sequence[str], clues: tuple[Clue, ...] = ()
) -> Iterator[int]:
    guess = guesser.guess(clues)
    for status, group in _grouped(secrets, lambda secret: score(secret, guess)):
        if status == guess.upper():
            yield from (len(clues) + 1 for _ in group)
        else:
            yield from _lingo(guesser, group, (*clues, Clue(guess, status)))


def _wheel(
    guess: Callable[[str, str], str], secrets: Sequence[str], guessed: str = ""
) -> Iterator[int]:
    for pattern, group in _grouped(secrets, lambda secret: masked(secret, guessed)):
        if HIDDEN in pattern:
            yield from _wheel(guess, group, guessed + guess(pattern, guessed))
        else:
            yield from (Board(SecretWord(secret), guessed).miss_count for secret in group)


def _grouped(secrets: Sequence[str], key: Callable[[str], str]) -> Iterable[tuple[str, list[str]]]:
    groups = defaultdict(list)
    for secret in secrets:
        groups[key(secret)].append(secret)
    return groups.items()
