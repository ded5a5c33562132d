"""Places by points."""

from collections.abc import Mapping
from typing import NamedTuple


class Standing(NamedTuple):
    rank: int
    player: int
    points: int


def ranked(points: Mapping[int, int]) -> list[Standing]:
    """Best first. Players who tie share a rank, and keep the order given."""
    standings: list[Standing] = []
    for place, player in enumerate(sorted(points, key=lambda p: -points[p]), start=1):
        is_tied = standings and standings[-1].points == points[player]
        standings.append(Standing(standings[-1].rank if is_tied else place, player, points[player]))
    return standings
