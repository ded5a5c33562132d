"""What a party keeps of a round that has ended.

A party's state is written on every guess, so it keeps nothing here for each player. Their moves are
in the game's log, and only need sharing out among the rounds again.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from wordbot.engine.party.rounds import Outline, Round, set_up, sort_of, stages
from wordbot.engine.races.entry import Entry


class PastRound(NamedTuple):
    """An `Outline` and its count of moves. A tuple, since that is stored without field names."""

    answer: str
    tries: tuple[int, ...]
    """How many moves were made before the first letter turned over, and then after each letter."""
    turned: str | None
    form: str = ""

    @classmethod
    def of(cls, race: Round) -> "PastRound":
        starts, (answer, turned, form) = stages(race), sort_of(race).outline(race)
        made = Counter(bisect_right(starts, at) - 1 for at in race.move_times)
        counts = tuple(made[stage] for stage in range(max(made, default=-1) + 1))
        return cls(answer, counts, turned, form)

    def with_tries(self, tries: Iterable[tuple[int | None, str]]) -> Round:
        """Given all of its moves in order, each with its player, or None to leave it out.

        It has only what an analysis needs. A try's time tells no more than which letters showed.
        """
        race = set_up(Outline(self.answer, self.turned, self.form))
        counts = zip(stages(race), self.tries, strict=False)
        times = (start for start, count in counts for _ in range(count))
        entries: dict[int, Entry] = {}
        for (player, said), at in zip(tries, times, strict=True):
            if player is not None:
                entries[player] = race.entry_after(entries.get(player, Entry()), said, at)
        return replace(race, entries=entries)
