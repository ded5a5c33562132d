"""The score over games that one table has played in a row."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Series:
    games: int = 0
    wins: Mapping[int, int] = field(default_factory=dict)
    """By player. A winner who sits a game out keeps their wins."""
    team_wins: Mapping[int, int] = field(default_factory=dict)
    """By team, for games that have more than one."""

    def with_game(self, winners: Collection[int], teams: Collection[int] = ()) -> "Series":
        return Series(
            self.games + 1,
            dict(Counter(self.wins) + Counter(winners)),
            dict(Counter(self.team_wins) + Counter(teams)),
        )

    def without(self, players: Collection[int]) -> "Series":
        return replace(self, wins={p: wins for p, wins in self.wins.items() if p not in players})
