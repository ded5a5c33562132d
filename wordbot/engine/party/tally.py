"""What each player has done over a party's rounds."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import NamedTuple

from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.lingo.scoring import Mark, marks, score
from wordbot.engine.races.race import Race
from wordbot.engine.words.secret import HIDDEN


class Opening(NamedTuple):
    """What a first guess at Lingo found, of the letters that had not been given."""

    found: int = 0
    placed: int = 0
    of: int = 1

    @property
    def luck(self) -> tuple[float, float]:
        return self.found / self.of, self.placed / self.of


class Evening(NamedTuple):
    """A tuple, since that is stored without its fields' names, and on every guess."""

    rounds: int = 0
    """Those that they were there for."""
    points: int = 0
    """In those rounds, before any doubling."""
    luckiest: Opening = Opening()
    upset: int = 0
    """The last round in which they outscored whoever had the most points."""

    @property
    def average(self) -> float:
        return self.points / max(self.rounds, 1)


@dataclass(frozen=True)
class Tally:
    points: int = 0
    solves: int = 0
    fastest: timedelta | None = None
    fewest_guesses: int | None = None
    best_climb: int = 0
    """The most places gained in one round."""
    evening: Evening = field(default_factory=Evening)

    @property
    def fastest_seconds(self) -> int | None:
        return None if self.fastest is None else round(self.fastest.total_seconds())

    def after(self, race: Race, player: int, points: int, climb: int, upset: int) -> "Tally":
        """`upset` is the round's number if they outscored the leader in it, or else 0."""
        entry, old = race.entry(player), self.evening
        luckiest = max(old.luckiest, _opening(race, player), key=lambda opening: opening.luck)
        evening = old._replace(luckiest=luckiest)
        if not race.skipped:  # which says nothing of anyone's form
            earned = old.points + race.points(player)
            evening = Evening(old.rounds + 1, earned, luckiest, upset or old.upset)
        best_climb = max(self.best_climb, climb)
        tally = replace(self, points=self.points + points, best_climb=best_climb, evening=evening)
        if not entry.solved:
            return tally
        fastest = entry.at if self.fastest is None else min(self.fastest, entry.at)
        tally = replace(tally, solves=self.solves + 1, fastest=fastest)
        if not isinstance(race, LingoRace) or race.secrets[1:]:
            return tally
        guesses = len(entry.tries)
        return replace(tally, fewest_guesses=min(self.fewest_guesses or guesses, guesses))


def _opening(race: Race, player: int) -> Opening:
    if not isinstance(race, LingoRace) or race.secrets[1:] or not race.has_tried(player):
        return Opening()
    first = race.board_of(player).attempts[0]
    status = marks(score(race.secret.text, first.word))
    blind = [mark for mark, given in zip(status, first.given, strict=True) if given == HIDDEN]
    return Opening(len(blind) - blind.count(Mark.ABSENT), blind.count(Mark.EXACT), len(blind))
