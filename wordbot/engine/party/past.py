"""What a party keeps of a round that has ended.

A party's state is written on every guess, so it keeps nothing here for each player. Their tries are
in the game's log of moves, and only need sharing out among the rounds again.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.races.race import Entry
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.secret import SecretWord

_LONG_OVER = timedelta(hours=1)


class PastRound(NamedTuple):
    """A tuple, since that is stored without its fields' names."""

    answer: str
    tries: tuple[int, ...]
    """How many were made before the first letter turned over, and then after each letter."""
    turned: str | None
    """The letters that turned over, or None at Lingo."""

    @classmethod
    def of(cls, race: LingoRace | WheelRace) -> "PastRound":
        starts = _starts(race)
        times = (at for entry in race.entries.values() for at in entry.times)
        made = Counter(bisect_right(starts, at) - 1 for at in times)
        counts = tuple(made[stage] for stage in range(max(made, default=-1) + 1))
        turned = race.board.guesses if isinstance(race, WheelRace) else None
        return cls(race.secret.text, counts, turned)

    def with_tries(self, tries: Iterable[tuple[int | None, str]]) -> LingoRace | WheelRace:
        """Given all of its tries in order, each with its player, or None to leave it out.

        It has only what an analysis needs. A try's time tells no more than which letters showed.
        """
        race = self._race()
        stages = zip(_starts(race), self.tries, strict=False)
        times = (start for start, count in stages for _ in range(count))
        entries: dict[int, Entry] = {}
        for (player, text), at in zip(tries, times, strict=True):
            if player is not None:
                old, solved = entries.get(player, Entry()), race.secret.is_spelt(text)
                entries[player] = Entry((*old.tries, text), at, solved, times=(*old.times, at))
        return replace(race, entries=entries)

    def _race(self) -> LingoRace | WheelRace:
        secret = SecretWord(self.answer)
        if self.turned is None:
            return LingoRace(secret=secret)
        return WheelRace(
            secret=secret, category="", order=self.turned, length=_LONG_OVER, elapsed=_LONG_OVER
        )


def _starts(race: LingoRace | WheelRace) -> list[timedelta]:
    """When each board that everyone shares was first shown."""
    return [timedelta(), *(race.turning_times if isinstance(race, WheelRace) else ())]
