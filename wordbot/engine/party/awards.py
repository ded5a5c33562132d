"""A party's awards, which are for people only.

Some go to the best of the evening. Others measure a player against their own record, or against
nobody, so that anyone can win one. Each is a plain fact about what was played.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from wordbot.engine.party.career import Career
from wordbot.engine.party.tally import Tally
from wordbot.engine.seats.seating import is_computer

_MOST_SHARING = 2
_ROUNDS_TO_COMPARE = 2
_LEAST_IMPROVEMENT = 10
"""In percent."""


class Feat(StrEnum):
    """Its value is what an award is kept under, so it never changes."""

    FASTEST_SOLVE = auto()
    FEWEST_GUESSES = auto()
    MOST_SOLVES = auto()
    BIGGEST_CLIMB = auto()
    LUCKIEST_GUESS = auto()
    MOST_IMPROVED = auto()
    CONSOLATION = auto()
    BEST_SCORE = auto()
    BEST_TIME = auto()
    GIANT_KILLER = auto()
    ON_FORM = auto()


class Award(NamedTuple):
    feat: Feat
    players: tuple[int, ...]
    figure: float
    of: int = 0
    """The letters that a lucky guess could have found, or the record that a best has beaten."""


def awards(
    tallies: Mapping[int, Tally], careers: Mapping[int, Career], others: Sequence[Award] = ()
) -> list[Award]:
    """With `others`, which the format gives. `tallies` has the best placed first."""
    people = {player: tally for player, tally in tallies.items() if not is_computer(player)}
    gains = {p: _improvement(tally, careers.get(p, Career())) for p, tally in people.items()}
    found = [*others, *_of_the_evening(people, gains)]
    honoured = {player for award in found for player in award.players}
    # The lowest placed come first, so that a card with little room names those who have least.
    from_last = list(reversed(people))
    for player in sorted(from_last, key=honoured.__contains__):
        own = list(_personal_bests(player, people[player], careers.get(player, Career())))
        if not (own or player in honoured):
            own = list(_moments(player, people[player], gains[player]))[:1]
        found += own
    return found


def _of_the_evening(people: Mapping[int, Tally], gains: Mapping[int, int]) -> Iterator[Award]:
    def best(figure: Callable[[int], Any], pick: Callable[..., Any] = max) -> tuple[int, ...]:
        """A feat that many share sets nobody apart, so it has no award."""
        figures = {p: known for p in people if (known := figure(p)) is not None}
        top = pick(figures.values(), default=None)
        players = tuple(player for player, known in figures.items() if known == top)
        return players if len(players) <= _MOST_SHARING else ()

    feats: dict[Feat, tuple[Callable[[int], float | None], Callable[..., Any]]] = {
        Feat.FASTEST_SOLVE: (lambda p: _seconds(people[p]), min),
        Feat.FEWEST_GUESSES: (lambda p: people[p].fewest_guesses, min),
        Feat.MOST_SOLVES: (lambda p: people[p].solves or None, max),
        Feat.BIGGEST_CLIMB: (lambda p: people[p].best_climb or None, max),
        Feat.MOST_IMPROVED: (lambda p: gains[p] or None, max),
    }
    for feat, (figure, pick) in feats.items():
        if players := best(figure, pick):
            yield Award(feat, players, figure(players[0]) or 0)
    openings = {player: tally.evening.luckiest for player, tally in people.items()}
    lucky = best(lambda p: openings[p].luck if 2 * openings[p].found >= openings[p].of else None)
    for opening in dict.fromkeys(openings[player] for player in lucky):
        players = tuple(player for player in lucky if openings[player] == opening)
        yield Award(Feat.LUCKIEST_GUESS, players, opening.found, opening.of)


def _seconds(tally: Tally) -> float | None:
    return None if tally.fastest is None else tally.fastest.total_seconds()


def _improvement(tally: Tally, career: Career) -> int:
    """By what percentage their points a round beat their own average, if that is worth saying."""
    if min(tally.evening.rounds, career.rounds) < _ROUNDS_TO_COMPARE or not career.points:
        return 0
    percent = round(100 * (tally.evening.average / career.average - 1))
    return percent if percent >= _LEAST_IMPROVEMENT else 0


def _personal_bests(player: int, tally: Tally, career: Career) -> Iterator[Award]:
    """A first score or time beats nothing."""
    if tally.points > career.best > 0:
        yield Award(Feat.BEST_SCORE, (player,), tally.points, career.best)
    seconds = tally.fastest_seconds
    if seconds is not None and career.fastest is not None and seconds < career.fastest:
        yield Award(Feat.BEST_TIME, (player,), seconds, career.fastest)


def _moments(player: int, tally: Tally, improvement: int) -> Iterator[Award]:
    """For someone who would otherwise go home with nothing."""
    if tally.evening.upset:
        yield Award(Feat.GIANT_KILLER, (player,), tally.evening.upset)
    if improvement:
        yield Award(Feat.ON_FORM, (player,), improvement)
