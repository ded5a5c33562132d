"""What each player has done over a party's rounds, and the awards that come of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.races.race import Race
from wordbot.engine.seats.seating import is_computer


@dataclass(frozen=True)
class Tally:
    points: int = 0
    solves: int = 0
    fastest: timedelta | None = None
    fewest_guesses: int | None = None
    best_climb: int = 0
    """The most places gained in one round."""

    def after(self, race: Race, player: int, points: int, climb: int) -> "Tally":
        tally = replace(self, points=self.points + points, best_climb=max(self.best_climb, climb))
        entry = race.entry(player)
        if not entry.solved:
            return tally
        fastest = entry.at if self.fastest is None else min(self.fastest, entry.at)
        tally = replace(tally, solves=self.solves + 1, fastest=fastest)
        if not isinstance(race, LingoRace):
            return tally
        guesses = len(entry.tries)
        return replace(tally, fewest_guesses=min(self.fewest_guesses or guesses, guesses))


class Feat(StrEnum):
    FASTEST_SOLVE = auto()
    FEWEST_GUESSES = auto()
    MOST_SOLVES = auto()
    BIGGEST_CLIMB = auto()


class Award(NamedTuple):
    feat: Feat
    players: tuple[int, ...]
    figure: float


_FIGURES: dict[Feat, tuple[Callable[[Tally], float | None], Callable[..., float]]] = {
    Feat.FASTEST_SOLVE: (lambda t: None if t.fastest is None else t.fastest.total_seconds(), min),
    Feat.FEWEST_GUESSES: (lambda t: t.fewest_guesses, min),
    Feat.MOST_SOLVES: (lambda t: t.solves or None, max),
    Feat.BIGGEST_CLIMB: (lambda t: t.best_climb or None, max),
}
_MOST_SHARING = 2


def awards(tallies: Mapping[int, Tally]) -> list[Award]:
    """For people only. A feat that many share sets nobody apart, so it has no award."""
    found = []
    for feat, (figure_of, best_of) in _FIGURES.items():
        figures = {p: figure_of(tally) for p, tally in tallies.items() if not is_computer(p)}
        if known := [figure for figure in figures.values() if figure is not None]:
            best = best_of(known)
            players = tuple(player for player, figure in figures.items() if figure == best)
            found += [Award(feat, players, best)] * (len(players) <= _MOST_SHARING)
    return found
